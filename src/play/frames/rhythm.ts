import type { Awaited } from './source.js';

/** When to ask for a frame, so that one capture catches what follows a touch just as it appears. */
interface LookTiming {
  /** After the end of the touch. */
  readonly aimMs: number;
  /** How far the aim moves next. It halves each time, which finds the moment in a few levels. */
  readonly stepMs: number;
  /** How long the frame that showed it took. A result screen is a much larger picture than a level. */
  readonly lookMs?: number;
  /** It takes a second frame to be sure of. */
  readonly twice?: boolean;
}

const LEAST_STEP_MS = 1.5;
/** With the least step this makes one look in 16 come too early, or fewer where a look costs more. */
const BACK_OFF = { leastMs: 24, shareOfLook: 0.07 };
/** Timers are never exact, so a look this near the aim was the aimed one. */
const ON_AIM_MS = 20;
/** Anything later was a stall or a pop-up, not the game's rhythm. */
const LONGEST_WAIT_MS = 6000;
/** Just over what the loop wants between two like looks. */
const SECOND_LOOK_MS = 110;
/** A result's button may be announced for 0.6 s of the 1.3 s that it takes. One early frame catches that. */
const EARLY = { leastMs: 150, mostShare: 0.38, slowestLookMs: 420 };

/** `missedMs` is the last look that did not show it, and `seenMs` the first that did. */
export function learnTiming(timing: LookTiming | undefined, missedMs: number, seenMs: number): LookTiming {
  if (!timing || seenMs < timing.aimMs - ON_AIM_MS)
    return { aimMs: (missedMs + seenMs) / 2, stepMs: Math.max(LEAST_STEP_MS, (seenMs - missedMs) / 4) };
  const stepMs = Math.max(LEAST_STEP_MS, timing.stepMs / 2);
  if (missedMs < timing.aimMs - ON_AIM_MS)
    return { aimMs: Math.max(0, timing.aimMs - timing.stepMs), stepMs };
  // Looks that missed well after the aim say that the game has slowed.
  const backOffMs = Math.max(BACK_OFF.leastMs, (timing.lookMs ?? 0) * BACK_OFF.shareOfLook, timing.stepMs);
  return { aimMs: Math.max(timing.aimMs + backOffMs, (timing.aimMs + missedMs) / 2), stepMs };
}

/** Learns how long the game takes after a touch. It only times frames: a touch always waits for what one has shown. */
export class Rhythm {
  readonly #timings: Partial<Record<Awaited, LookTiming>> = {};
  #touchedAtMs = 0;
  #awaited?: Awaited;
  /** Since the touch. */
  #frames: { readonly atMs: number; readonly tookMs: number }[] = [];

  begin(touchedAtMs: number): void {
    [this.#touchedAtMs, this.#awaited, this.#frames] = [touchedAtMs, undefined, []];
  }

  /** When to ask for the next frame, and for the one after it if that is sure to be wanted. */
  plan(earliestMs: number, awaits?: Awaited): { atMs: number; againAtMs?: number; touchMayFollow?: boolean } {
    this.#awaited ??= awaits;
    const timing = this.#awaited && this.#timings[this.#awaited];
    if (!awaits || !timing) return { atMs: earliestMs, touchMayFollow: timing && this.#frames.length > 0 };
    const { aimMs, twice, lookMs = 0 } = timing;
    const aimedAtMs = this.#touchedAtMs + aimMs;
    const earlyAtMs =
      aimedAtMs - Math.max(EARLY.leastMs, Math.min(lookMs + 2 * ON_AIM_MS, aimMs * EARLY.mostShare));
    if (
      awaits === 'win' &&
      lookMs < EARLY.slowestLookMs &&
      earliestMs <= aimedAtMs - EARLY.leastMs &&
      (this.#frames.at(-1)?.atMs ?? 0) < earlyAtMs - ON_AIM_MS
    )
      return { atMs: Math.max(earliestMs, earlyAtMs), againAtMs: aimedAtMs };
    const atMs = Math.max(earliestMs, aimedAtMs);
    return twice ? { atMs, againAtMs: atMs + SECOND_LOOK_MS } : { atMs, touchMayFollow: true };
  }

  noteFrame(atMs: number, arrivedAtMs: number): void {
    if (atMs - this.#touchedAtMs <= LONGEST_WAIT_MS) this.#frames.push({ atMs, tookMs: arrivedAtMs - atMs });
  }

  learn(seenAtMs: number): void {
    const [awaited, frames, fromMs] = [this.#awaited, this.#frames, this.#touchedAtMs];
    const at = frames.findIndex(({ atMs }) => atMs === seenAtMs);
    if (!awaited || at < 0) return;
    const timing = this.#timings[awaited];
    this.#timings[awaited] = {
      ...learnTiming(timing, (frames[at - 1]?.atMs ?? fromMs) - fromMs, seenAtMs - fromMs),
      lookMs: Math.min(frames[at].tookMs, (timing?.lookMs ?? Number.POSITIVE_INFINITY) * 1.1),
      twice: at < frames.length - 1,
    };
    this.#awaited = undefined;
  }
}
