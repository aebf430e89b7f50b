import type { ScreenPoint } from '../../device/frame.js';
import { cellCentre } from '../../vision/lattice.js';
import type { BoardScene, UnclearLineScene } from '../observe/look.js';
import { beginAttempt, isSpent } from './attempt.js';
import type { Action } from './messages.js';
import type { PlayState, Turn } from './state.js';
import { methodInUse } from './tuner.js';

interface WayToClear {
  readonly name: string;
  /** One finger-down, through all of these. */
  readonly points: readonly ScreenPoint[];
}

/** Slow enough for a game that follows only a slow drag. */
const PACE_MS = 150;
const DEADLINE = { movingMs: 2000, stillMs: 2000 };

/**
 * The touches that may take a line back, least costly first: its last good tile, which cuts it there in some
 * games; restart; the start tile; dragging back along it. Where either end could be the start, both are tried.
 */
function waysToClear(scene: BoardScene | UnclearLineScene, goodTiles: number): WayToClear[] {
  const restart = scene.restart ? [{ name: 'restart', points: [scene.restart.point] }] : [];
  if (scene.kind === 'unclear-line')
    return [
      ...restart,
      ...scene.ends.map((point, end) => ({ name: `line-end-${end + 1}`, points: [point] })),
    ];
  const line = scene.drawn.map((cell) => cellCentre(scene.lattice, cell));
  return [
    ...(goodTiles > 1 ? [{ name: 'cut', points: [line[goodTiles - 1]] }] : []),
    ...restart,
    { name: 'start', points: [line[0]] },
    { name: 'retrace', points: line.slice(Math.max(0, goodTiles - 1)).reverse() },
  ];
}

/** What worked last time comes first. */
export function untriedWay(
  state: PlayState,
  scene: BoardScene | UnclearLineScene,
  goodTiles: number = 0,
): WayToClear | undefined {
  const untried = waysToClear(scene, goodTiles).filter(({ name }) => !isSpent(state, name));
  const { clearedBy } = state.habits;
  // The start tile is the last good one of a line that went astray at once.
  const learnt: (string | undefined)[] = clearedBy === 'cut' ? ['cut', 'start'] : [clearedBy];
  return untried.find(({ name }) => learnt.includes(name)) ?? untried[0];
}

export function clearLine(turn: Turn, { name, points }: WayToClear, isCheapest: boolean): Action {
  return beginAttempt(
    turn,
    { kind: 'clear', target: name, method: methodInUse(turn), deadline: DEADLINE, isCheapest },
    { kind: name === 'restart' ? 'press' : 'draw', atMs: turn.nowMs, centres: points, paceMs: PACE_MS },
  );
}
