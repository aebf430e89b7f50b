import type { Streak } from '../decide/state.js';
import { isSteady, trackStreak } from '../decide/streak.js';
import type { Observer, Snapshot } from '../observe/observer.js';

const WAIT_MS = 2500;
const LOOK_GAP_MS = 100;

/** Looks until a board or a button stands still, for a moment at most. Returns the last look, whatever it showed. */
export async function awaitLevel(observer: Observer): Promise<Snapshot> {
  const { clock, signal } = observer;
  let untilMs: number | undefined;
  let streak: Streak | undefined;
  for (;;) {
    const snapshot = await observer.look({});
    const { look, frame, mayKeep } = snapshot;
    const { scene, capturedAtMs, nowMs } = look;
    streak =
      scene.kind === 'board' || scene.kind === 'screen' ? trackStreak(streak, { ...look, scene }) : undefined;
    untilMs ??= nowMs + WAIT_MS;
    if (streak && isSteady(streak, capturedAtMs, false)) return snapshot;
    if (nowMs > untilMs && look.reading !== 'pending') return snapshot;
    if (frame && mayKeep && !streak && !look.reading)
      observer.screens?.consider(frame, { afterWin: false }, nowMs);
    await clock.sleep(LOOK_GAP_MS, signal);
  }
}
