/**
 * When to look for something that follows a touch, so that one capture catches it just as it
 * appears. The beat only times looks: a touch always waits for what a look has shown.
 */
export interface Beat {
  /** After the end of the touch. */
  readonly aimMs: number;
  /** How far the aim moves next. It halves each time, which finds the moment in a few levels. */
  readonly stepMs: number;
  /** How long the look that saw it took. A result screen is a much larger picture than a level. */
  readonly lookMs?: number;
  /** It takes a second look to be sure of. */
  readonly twice?: boolean;
  /** The earliest that the screen which announces it has been seen. */
  readonly heraldMs?: number;
}

const LEAST_STEP_MS = 1.5;
/** With the least step this makes one look in 16 come too early, or fewer where a look costs more. */
const BACK_OFF = { leastMs: 24, shareOfLook: 0.07 };
/** Timers are never exact, so a look this near the aim was the aimed one. */
const ON_AIM_MS = 20;
/** Anything later was a stall or a pop-up, not the game's rhythm. */
const LONGEST_BEAT_MS = 6000;
/** Any less before the aim, and a herald's look would see the same thing. */
const HERALD_LEAD_MS = 150;

/** In the recording the herald takes 0.6 s of the 1.3 s from the last tile to the button. */
export const HERALD_SHARE = 0.47;

/** `missedMs` is the last look that did not show it, and `seenMs` the first that did. */
export function learnBeat(beat: Beat | undefined, missedMs: number, seenMs: number): Beat | undefined {
  if (seenMs > LONGEST_BEAT_MS) return beat;
  if (!beat || seenMs < beat.aimMs - ON_AIM_MS)
    return {
      ...beat,
      aimMs: (missedMs + seenMs) / 2,
      stepMs: Math.max(LEAST_STEP_MS, (seenMs - missedMs) / 4),
    };
  const stepMs = Math.max(LEAST_STEP_MS, beat.stepMs / 2);
  if (missedMs < beat.aimMs - ON_AIM_MS)
    return { ...beat, aimMs: Math.max(0, beat.aimMs - beat.stepMs), stepMs };
  // Looks that missed well after the aim say that the game has slowed.
  const backOffMs = Math.max(BACK_OFF.leastMs, (beat.lookMs ?? 0) * BACK_OFF.shareOfLook, beat.stepMs);
  const aimMs = Math.max(beat.aimMs + backOffMs, (beat.aimMs + missedMs) / 2);
  return { ...beat, aimMs, stepMs };
}

/**
 * When to take the next look, from the end of the touch, and how soon after it the one after that.
 * A herald's look comes early enough to be out of the aimed one's way, where the game allows.
 */
export function nextLooks(
  beat: Beat,
  elapsedMs: number,
  steadyMs: number,
): { atMs: number; againInMs?: number } {
  const { aimMs, heraldMs, twice, lookMs = 0 } = beat;
  // A slower look has no use for a herald, whose frame would only hold up the link.
  if (heraldMs !== undefined && lookMs < aimMs * HERALD_SHARE) {
    const atMs = Math.min(aimMs - HERALD_LEAD_MS, Math.max(heraldMs, aimMs - lookMs - 2 * ON_AIM_MS));
    if (elapsedMs <= atMs) return { atMs, againInMs: aimMs - atMs };
  }
  return { atMs: Math.max(elapsedMs, aimMs), againInMs: twice ? steadyMs + ON_AIM_MS / 2 : undefined };
}
