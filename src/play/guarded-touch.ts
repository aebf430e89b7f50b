import type { Clock } from '../device/clock.js';
import type { Device, Stroke } from '../device/device.js';
import type { ScreenPoint } from '../device/frame.js';
import type { Eyes, Seen } from './eyes.js';
import { blockerOf, isTarget } from './guard.js';
import type { Look, Touched } from './observation.js';
import { sameRows } from './sighting.js';

export interface Senses {
  readonly device: Device;
  readonly eyes: Eyes;
  readonly clock: Clock;
  readonly signal?: AbortSignal;
}

/** The phone is asked what is in front this long before a touch is due, which is about what asking takes. */
const ASK_AHEAD_MS = 40;

function showsTheSame({ sight: before }: Look, { sight: now }: Look): boolean {
  if (before.kind === 'board') return now.kind === 'board' && sameRows(before.rows, now.rows);
  return before.kind === 'screen' && now.kind === 'screen' && before.name === now.name;
}

/**
 * The only way to the phone's screen. Before each finger-down: the frame is fresh, it shows a target
 * at the point, and the phone says once more that the game is in front, lit and unlocked.
 */
export async function guardedTouch(
  senses: Senses,
  seen: Seen,
  stroke: Stroke,
  atMs: number = 0,
): Promise<Touched> {
  const { device, eyes, clock, signal } = senses;
  const { sight } = seen.look;
  const hints = sight.kind === 'board' ? { ...seen.hints, known: sight } : seen.hints;
  let { look } = seen;
  let startedAtMs: number | undefined;
  const permit = async (point: ScreenPoint): Promise<boolean> => {
    await clock.sleep(atMs - ASK_AHEAD_MS - clock.now(), signal);
    if (!eyes.isFresh(look)) look = (await eyes.look(hints, signal)).look;
    if (!showsTheSame(seen.look, look) || !isTarget(look, point, eyes.games)) return false;
    const status = await device.status();
    // A system window that was there at the look has been seen not to be in the way; a new one has not.
    const newlyCovered = status.foreground.coveredBy && !seen.status.foreground.coveredBy;
    if (newlyCovered || blockerOf(status, eyes.games)) return false;
    await clock.sleep(atMs - clock.now(), signal);
    if (!eyes.isFresh(look)) return false;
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
