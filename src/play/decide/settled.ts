import type { Look } from '../observe/look.js';
import type { PlayState } from './state.js';

/** Longer than the few frames for which a game may show something by mistake. */
const STEADY_MS = 100;
/** How long a button that follows another must stand still. */
const STILL_MS = 300;
/** A picture that does not change at all may be a stalled game, in mid-animation. */
const FROZEN_MS = 1200;
const FULL_CONTRAST = 0.95;
/** With looks this slow, waiting out a flash is quicker than looking again. */
const SLOW_LOOK_MS = 400;

/** Whether what the look shows has finished arriving, so that it may be judged and touched. */
export function isSettled(
  { sighting, level, previous, wait }: PlayState,
  { capturedAtMs, nowMs }: Look,
): boolean {
  if (!sighting) return false;
  const { scene, sinceMs, movedAtMs, lastMovedAtMs = sinceMs } = sighting;
  const hasStood = (mayBeFrozen: boolean): boolean =>
    capturedAtMs - sinceMs >= (mayBeFrozen && movedAtMs === undefined ? FROZEN_MS : STEADY_MS);
  if (scene.kind === 'unclear-line') return hasStood(false);
  if (scene.kind === 'board') {
    const share = scene.contrast / ((level ?? previous)?.contrast ?? Number.NaN);
    const hasFadedIn =
      wait.awaits === 'level' && scene.fadesIn && scene.drawn.length === 1 && share >= FULL_CONTRAST;
    return hasFadedIn || hasStood(share < FULL_CONTRAST);
  }
  if (scene.after) return lastMovedAtMs - sinceMs >= STILL_MS || capturedAtMs - lastMovedAtMs >= FROZEN_MS;
  if (scene.announcedBy === undefined) return hasStood(false);
  // Unannounced, it may be the last level's button, which flashes as the screen opens.
  const outlastsFlash = wait.awaits === 'win' && nowMs - capturedAtMs >= SLOW_LOOK_MS;
  return sighting.announcedAtMs !== undefined || outlastsFlash || hasStood(true);
}
