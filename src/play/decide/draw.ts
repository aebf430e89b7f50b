import { cellCentre } from '../../vision/lattice.js';
import type { StepEvent } from '../events.js';
import type { BoardScene, LookAt } from '../observe/look.js';
import { followedTiles } from '../ways-to-clear.js';
import { clearLine, untriedWay } from './clear-line.js';
import { habitsOf, memoryOf } from './habits.js';
import { TEST_PACE_MS } from './pacing.js';
import { after, type Level, methodInUse, type PlayState, type Step, stopWith } from './state.js';
import { sameRows } from './streak.js';
import { paceForLevel } from './tuning.js';

type BoardLook = LookAt<BoardScene>;

const MOST_SETBACKS = 12;
/** Levels do not repeat, but one repeat could be a slip of the game's. */
const MOST_REPEATS = 1;
/** A stroke that only tests is short, as the slowest method takes 0.4 s a tile. */
const TEST_TILES = 3;
/** A finger that rests this long on the last tile shows whether the game waits for the lift. */
const LIFT_TEST_MS = 1500;
/** A board at nearly full contrast has a few frames of fading left; more in a slower game. */
const SETTLE = { leastMs: 80, mostMs: 300, shareOfWait: 0.25 };
/** A retry that always takes the same time can fall in step with whatever hiccup spoiled the last. */
const OUT_OF_STEP_MS = 130;
const SEARCHED = 'search for restart';

function boardEvent({ rows, path, solveMs, lattice }: BoardScene, gameLevel?: number): StepEvent {
  const points = path.map((cell) => cellCentre(lattice, cell)).map(({ x, y }) => [x, y] as const);
  return { event: 'board', board: rows, path, points, solveMs, gameLevel };
}

function beginLevel(state: PlayState, look: BoardLook): Step {
  const { config, lastWon, numbered, presses } = state;
  const { rows, lattice, colours, path, solveMs, drawn, contrast, framed, endsUnsure } = look.scene;
  const gameLevel = numbered && sameRows(numbered.rows, rows) ? numbered.gameLevel : undefined;
  const events = [boardEvent(look.scene, gameLevel)];
  if (config.dryRun || config.toLevel) return after(events, stopWith(state, { reason: 'dry-run' }));
  if (lastWon && lastWon.repeats >= MOST_REPEATS && sameRows(lastWon.rows, rows))
    return stopWith(state, { reason: 'same-board' });
  if (config.until !== undefined) {
    // A level that follows straight from a numbered one has its number read while it is drawn.
    const follows = lastWon?.gameLevel !== undefined && !state.lostCount;
    if (gameLevel === undefined && !follows)
      return { state, action: { kind: 'read', what: 'number' }, events: [] };
    if (gameLevel !== undefined && gameLevel > config.until)
      return stopWith(state, { reason: 'already-past', gameLevel });
  }
  const paceMs = paceForLevel(state);
  const counts = { strokes: 0, strokeMs: 0, setbacks: 0, poorStrokes: 0, firstPaceMs: paceMs, paceMs };
  const level: Level = {
    rows,
    lattice,
    colours,
    path,
    solveMs,
    gameLevel,
    endsUnsure,
    frame: look.frame,
    ...counts,
  };
  const calm = drawn.length === 1 ? { fullContrast: contrast, fullTile: colours?.tile, framed } : {};
  const trusted = [...new Set([...state.trusted, ...Object.keys(presses)])];
  return after(events, draw({ ...state, ...calm, level, trusted, presses: {}, lostCount: undefined }, look));
}

/** Goes on from the head, after taking back a line that leads nowhere. */
export function draw(previous: PlayState, look: BoardLook): Step {
  if (!previous.level) return beginLevel(previous, look);
  if (previous.level.setbacks >= MOST_SETBACKS) return stopWith(previous, { reason: 'stuck-board' });
  const { scene } = look;
  const { lattice, drawn, deadEnd } = scene;
  // The planned path is still good up to where the line left it.
  const path = deadEnd ? previous.level.path : scene.path;
  const level = { ...previous.level, lattice, path, frame: look.frame, finished: false, unwatched: false };
  const state: PlayState = { ...previous, level, lead: undefined, awaited: undefined };
  if (!deadEnd) return stroke({ ...state, presses: {} }, look, level, drawn.length - 1);

  const good = level.strokes > 0 ? followedTiles(drawn, path) : 0;
  const way = untriedWay(state, scene, good);
  if (!way && (!state.config.reads || state.presses[SEARCHED]))
    return stopWith(state, { reason: 'stuck-line' });
  const tried = (name: string): PlayState => ({ ...state, presses: { ...state.presses, [name]: 1 } });
  if (!way) return { state: tried(SEARCHED), action: { kind: 'read', what: 'restart' }, events: [] };
  // Where touching a tile is known to work, the next stroke simply begins there.
  const begins = { cut: good - 1, start: 0 }[way.name];
  const { clearedBy } = habitsOf(state);
  if (begins !== undefined && (clearedBy === way.name || clearedBy === 'cut'))
    return stroke(tried(way.name), look, level, begins);
  return clearLine({ ...state, level: { ...level, couldCut: good > 1 } }, look, way);
}

function stroke(state: PlayState, look: BoardLook, level: Level, first: number): Step {
  const { lattice, drawn } = look.scene;
  const test = state.pacing.unanswered > 0 || level.endsUnsure === true;
  const cells = level.path.slice(first, test ? first + TEST_TILES : undefined);
  const testsLift = memoryOf(state)?.stranger && habitsOf(state).winsOnLift === undefined;
  const waitedMs = look.capturedAtMs - state.touchedAtMs;
  const settleMs =
    level.strokes > 0 ? 0 : Math.min(SETTLE.mostMs, Math.max(SETTLE.leastMs, waitedMs * SETTLE.shareOfWait));
  return {
    state: {
      ...state,
      phase: { name: 'drawing', stroke: { before: drawn, to: first + cells.length, test } },
    },
    action: {
      kind: 'draw',
      atMs: Math.max(
        (state.streak?.sinceMs ?? look.nowMs) + settleMs,
        look.nowMs + level.poorStrokes * OUT_OF_STEP_MS,
      ),
      method: methodInUse(state),
      centres: cells.map((cell) => cellCentre(lattice, cell)),
      paceMs: test ? TEST_PACE_MS : level.paceMs,
      watchMs: test ? TEST_PACE_MS : testsLift ? LIFT_TEST_MS : undefined,
    },
    events: [],
  };
}
