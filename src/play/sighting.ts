import type { ScreenPoint } from '../device/frame.js';
import { colourDistance } from '../profiles/colour.js';
import type { BoardSight, PlacedBoard, ScreenSight } from './observation.js';
import type { LookAt, Sighting } from './state.js';

/** Longer than the few frames for which a game may show something by mistake. */
const STEADY_MS = 100;
/** A picture that does not change at all may be a stalled game, in mid-animation. */
const FROZEN_MS = 1200;

const distance = (a: ScreenPoint, b: ScreenPoint): number => Math.hypot(a.x - b.x, a.y - b.y);

export function sameRows(a: readonly string[], b: readonly string[]): boolean {
  return a.join() === b.join();
}

function samePlace(a: PlacedBoard, b: PlacedBoard): boolean {
  const slack = a.lattice.pitchX * 0.05;
  const drift = Math.abs(a.lattice.pitchX - b.lattice.pitchX) * a.rows[0].length;
  return (
    sameRows(a.rows, b.rows) && distance(a.lattice.origin, b.lattice.origin) <= slack && drift <= 2 * slack
  );
}

function sameBoard(a: BoardSight, b: BoardSight): boolean {
  const sameContrast = Math.abs(a.contrast - b.contrast) <= Math.max(1, a.contrast * 0.03);
  return samePlace(a, b) && a.drawn.join() === b.drawn.join() && sameContrast;
}

/** A button may pulse, but not slide or fade. One that follows another press may not move at all. */
function sameScreen(a: ScreenSight, b: ScreenSight): boolean {
  if (a.name !== b.name || a.game !== b.game) return false;
  const [one, other] = [a.button, b.button];
  const fading = one.colour && other.colour ? colourDistance(one.colour, other.colour) : 0;
  const size = Math.min(one.box.width, one.box.height);
  if (!a.after) return distance(one.point, other.point) <= size * 0.1 && fading <= 20;
  const edges = ['left', 'top', 'width', 'height'] as const;
  const still = edges.every((edge) => Math.abs(one.box[edge] - other.box[edge]) <= size * 0.02);
  return still && fading <= 4;
}

/** Extends the run of looks, or begins a new one. */
export function trackSighting(
  previous: Sighting | undefined,
  look: LookAt<BoardSight | ScreenSight>,
): Sighting {
  const { sight, capturedAtMs, fingerprint } = look;
  const before = previous?.sight;
  const same =
    sight.kind === 'board'
      ? before?.kind === 'board' && sameBoard(before, sight)
      : before?.kind === 'screen' && sameScreen(before, sight);
  if (previous && same) {
    const moved = fingerprint !== previous.fingerprint;
    return { ...previous, movedAtMs: previous.movedAtMs ?? (moved ? capturedAtMs : undefined) };
  }
  // A button that changes colour as it gets ready begins a new run, and stays announced.
  const announced =
    sight.kind === 'screen' &&
    before?.kind === 'screen' &&
    (before.name === sight.announcedBy || (before.name === sight.name && previous?.announced === true));
  return { sight, sinceMs: capturedAtMs, fingerprint, announced };
}

/** Seen twice, a moment apart. With `mustMove`, a frozen picture has to last much longer. */
export function isSteady(sighting: Sighting, capturedAtMs: number, mustMove: boolean): boolean {
  const frozen = mustMove && sighting.movedAtMs === undefined;
  return capturedAtMs - sighting.sinceMs >= (frozen ? FROZEN_MS : STEADY_MS);
}
