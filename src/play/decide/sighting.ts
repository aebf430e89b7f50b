// Nothing is touched at first sight: what the looks show is followed until it has settled.
import { boxCentre, distance } from '../../device/frame.js';
import { colourDistance } from '../../pixels/colour.js';
import type { ScreenScene } from '../../screens/match.js';
import type { BoardScene, Look, PlacedBoard, Scene } from '../observe/look.js';
import { samePuzzle } from '../observe/puzzle.js';
import type { PlayState, Sighting } from './state.js';

/** Longer than the few frames for which a game may show something by mistake. */
const STEADY_MS = 100;
/** How long a button that follows another must stand still. */
const STILL_MS = 300;
/** A picture that does not change at all may be a stalled game, in mid-animation. */
const FROZEN_MS = 1200;
const FULL_CONTRAST = 0.95;
/** With looks this slow, waiting out a flash is quicker than looking again. */
const SLOW_LOOK_MS = 400;

export function samePlace(a: PlacedBoard, b: PlacedBoard): boolean {
  const slack = a.lattice.pitchX * 0.05;
  const drift = Math.abs(a.lattice.pitchX - b.lattice.pitchX) * a.rows[0].length;
  return samePuzzle(a, b) && distance(a.lattice.origin, b.lattice.origin) <= slack && drift <= 2 * slack;
}

function sameBoard(a: BoardScene, b: BoardScene): boolean {
  const sameContrast = Math.abs(a.contrast - b.contrast) <= Math.max(2, a.contrast * 0.03);
  return samePlace(a, b) && a.drawn.join() === b.drawn.join() && sameContrast;
}

/** A button may pulse, but not slide or fade. One that follows another press may not move at all. */
function sameButton(a: ScreenScene, b: ScreenScene): boolean {
  const [one, other] = [a.button, b.button];
  const fading = colourDistance(one.colour, other.colour);
  const size = Math.min(one.box.width, one.box.height);
  if (!a.after) return distance(boxCentre(one.box), boxCentre(other.box)) <= size * 0.1 && fading <= 20;
  const edges = ['left', 'top', 'width', 'height'] as const;
  return edges.every((edge) => Math.abs(one.box[edge] - other.box[edge]) <= size * 0.02) && fading <= 4;
}

function sameScene(a: Sighting['scene'], b: Sighting['scene']): boolean {
  if (a.kind === 'board') return b.kind === 'board' && sameBoard(a, b);
  if (a.kind !== 'screen') return a.kind === b.kind;
  return b.kind === 'screen' && a.key === b.key && a.game === b.game && sameButton(a, b);
}

/** A button that changes colour as it gets ready is a new sighting, and stays announced. */
function announcedAt(previous: Sighting | undefined, scene: Scene, nowMs: number): number | undefined {
  if (scene.kind !== 'screen' || previous?.scene.kind !== 'screen') return undefined;
  if (previous.scene.name === scene.announcedBy)
    return sameButton(previous.scene, scene) ? previous.sinceMs : nowMs;
  return previous.scene.name === scene.name && previous.announcedAtMs !== undefined ? nowMs : undefined;
}

export function trackSighting(
  previous: Sighting | undefined,
  { scene, hold, capturedAtMs, fingerprint }: Look,
): Sighting | undefined {
  if (hold || !(scene.kind === 'board' || scene.kind === 'screen' || scene.kind === 'unclear-line'))
    return undefined;
  if (previous && sameScene(previous.scene, scene)) {
    if (fingerprint === previous.fingerprint) return previous;
    return {
      ...previous,
      fingerprint,
      movedAtMs: previous.movedAtMs ?? capturedAtMs,
      lastMovedAtMs: capturedAtMs,
    };
  }
  return {
    scene,
    sinceMs: capturedAtMs,
    fingerprint,
    announcedAtMs: announcedAt(previous, scene, capturedAtMs),
  };
}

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
