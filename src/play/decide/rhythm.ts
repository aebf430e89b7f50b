/**
 * When to look for something that follows a touch, so that one capture catches it just as it
 * appears. The beat only times looks: a touch always waits for what a look has shown.
 */
export interface Beat {
  /** After the end of the touch. */
  readonly aimMs: number;
  /** How much earlier to try after a hit. */
  readonly stepMs: number;
  /** How it is made sure of: by one look, by two, or by one after a look at the screen that announces it. */
  readonly proof?: Proof;
}

export type Proof = 'once' | 'twice' | 'herald';

const FIRST_STEP_MS = 64;
const LEAST_STEP_MS = 4;
/** With the least step this makes one look in seven come too early, which costs the least overall. */
const BACK_OFF_MS = 24;
/** Timers are never exact, so a look this near the aim was the aimed one. */
const ON_AIM_MS = 20;
/** Anything later was a stall or a pop-up, not the game's rhythm. */
const LONGEST_BEAT_MS = 6000;

/** `missedMs` is the last look that did not show it, and `seenMs` the first that did. */
export function learnBeat(beat: Beat | undefined, missedMs: number, seenMs: number): Beat | undefined {
  if (seenMs > LONGEST_BEAT_MS) return beat;
  if (!beat || seenMs < beat.aimMs - ON_AIM_MS) {
    return { aimMs: Math.max(missedMs, seenMs - FIRST_STEP_MS), stepMs: FIRST_STEP_MS };
  }
  if (missedMs < beat.aimMs - ON_AIM_MS) return { ...beat, aimMs: Math.max(0, beat.aimMs - beat.stepMs) };
  const aimMs = beat.aimMs + Math.max(BACK_OFF_MS, beat.stepMs);
  return { aimMs, stepMs: Math.max(LEAST_STEP_MS, beat.stepMs / 4) };
}

/** The least time between a herald's look and the aimed one; any less and it would see the same thing. */
const HERALD_LEAD_MS = 250;

/**
 * When to take the next look, from the end of the touch. With `herald`, one look comes just before
 * the aimed one, to see the screen that announces the button.
 */
export function nextLookMs(beat: Beat, elapsedMs: number, lookMs: number, herald: boolean): number {
  const heraldMs = beat.aimMs - Math.max(HERALD_LEAD_MS, lookMs + 2 * ON_AIM_MS);
  return herald && elapsedMs <= heraldMs ? heraldMs : Math.max(elapsedMs, beat.aimMs);
}
