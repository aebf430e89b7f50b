import { setTimeout as delay } from 'node:timers/promises';

export interface Clock {
  /** Monotonic milliseconds. */
  now(): number;
  /** Resolves early, without an error, when the signal aborts. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
  /** Hears of work that goes on off the main thread. A virtual clock stands still until that is done. */
  standStillFor?(work: Promise<unknown>): void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  sleep: async (ms, signal) => {
    if (ms > 0) await delay(ms, undefined, { signal }).catch(() => undefined);
  },
};

/** `setTimeout` on a clock. Returns the function that cancels it. */
export function after(clock: Pick<Clock, 'sleep'>, ms: number, run: () => void): () => void {
  const cancelled = new AbortController();
  void clock.sleep(ms, cancelled.signal).then(() => cancelled.signal.aborted || run());
  // With a reason of its own, it makes no costly DOMException.
  return () => cancelled.abort('cancelled');
}

export function offThread<T>(clock: Partial<Clock>, work: Promise<T>): Promise<T> {
  clock.standStillFor?.(work);
  return work;
}
