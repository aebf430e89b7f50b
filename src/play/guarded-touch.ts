import type { Stroke } from '../device/device.js';
import type { ScreenPoint } from '../device/frame.js';
import type { Touched } from './decide/observation.js';
import { sameRows } from './decide/streak.js';
import { holdIn, isTarget } from './guard.js';
import type { Look } from './observe/look.js';
import type { Observer, Snapshot } from './observe/observer.js';

/** The phone is asked what is in front this long before a touch is due, which is about what asking takes. */
const ASK_AHEAD_MS = 40;

function showsTheSame({ scene: before }: Look, { scene: now }: Look): boolean {
  if (before.kind === 'board') return now.kind === 'board' && sameRows(before.rows, now.rows);
  return before.kind === 'screen'
    ? now.kind === 'screen' && before.name === now.name
    : before.kind === now.kind;
}

/**
 * The only way to the phone's screen. Before each finger-down: the frame is fresh, it shows a target
 * at the point, and the phone says once more that the game is in front, lit and unlocked.
 */
export async function guardedTouch(
  observer: Observer,
  snapshot: Snapshot,
  stroke: Stroke,
  atMs: number = 0,
): Promise<Touched> {
  const { device, clock, signal } = observer;
  const { scene } = snapshot.look;
  const hints = scene.kind === 'board' ? { ...snapshot.hints, known: scene } : snapshot.hints;
  let { look } = snapshot;
  let startedAtMs: number | undefined;
  const permit = async (point: ScreenPoint): Promise<boolean> => {
    await clock.sleep(atMs - ASK_AHEAD_MS - clock.now(), signal);
    if (!observer.isFresh(look)) look = (await observer.look(hints)).look;
    if (!showsTheSame(snapshot.look, look) || !isTarget(look, point, observer.games)) return false;
    const status = await device.status();
    // A system window that was there at the look has been seen not to be in the way; a new one has not.
    const newlyCovered = status.foreground.coveredBy && !snapshot.status.foreground.coveredBy;
    if (newlyCovered || holdIn(status, observer.games)) return false;
    await clock.sleep(atMs - clock.now(), signal);
    if (observer.paused || !observer.isFresh(look)) return false;
    startedAtMs ??= clock.now();
    return true;
  };
  const complete = await device.stroke(stroke, permit, signal);
  return {
    kind: 'touched',
    complete,
    began: startedAtMs !== undefined,
    startedAtMs: startedAtMs ?? clock.now(),
    nowMs: clock.now(),
  };
}
