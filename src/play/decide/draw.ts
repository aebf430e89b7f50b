import { cellCentre } from '../../vision/lattice.js';
import type { BoardScene, LookAt } from '../observe/look.js';
import { dataOf, hasAnyStart } from '../observe/puzzle.js';
import { beginAttempt, COST, isSpent, spend } from './attempt.js';
import type { Drawing } from './attempt-kinds.js';
import { clearLine, untriedWay } from './clear.js';
import { followedTiles, needsClearing } from './judge.js';
import { takeLevel } from './level.js';
import { type Action, stopWith, type TouchAction } from './messages.js';
import { TEST_PACE_MS } from './pacing.js';
import { type Level, memoryOf, type Turn } from './state.js';
import { lapOf, methodInUse, oftenMisses } from './tuner.js';
import { holdStill } from './wait.js';

type BoardLook = LookAt<BoardScene>;

/** Levels do not repeat, but one repeat could be a slip of the game's. */
const MOST_REPEATS = 1;
/** A board that is read in two ways by turns would otherwise get a new budget each time. */
const MOST_UNWON = 12;
/** A test is short, as the slowest method takes 0.4 s a tile. */
const TEST_TILES = 3;
/** Boards this small do repeat, so their lines are drawn slowly enough to be watched. */
const TINY_TILES = 4;
/** How long the finger rests on the last tile to learn whether the game waits for the lift, and to see the line. */
const LINGER_MS = { first: 1500, usual: 150 };
/** A board at nearly full contrast has a few frames of fading left; more in a slower game. */
const SETTLE = { leastMs: 80, mostMs: 300, shareOfWait: 0.25 };
/** A retry that always takes the same time can fall in step with whatever hiccup spoiled the last. */
const OUT_OF_STEP_MS = 130;
/** If a game that has taken touches shows nothing, it has more likely frozen, perhaps over a win, than stopped taking them. */
const DEADLINE_MS = { watched: 600, usual: 2000, frozen: 5000 };

/** Tells of a new level. Returns what has to come before its first stroke, if anything. */
function announce(turn: Turn, level: Level, look: BoardLook): Action | undefined {
  const { config, score } = turn;
  const { path, lattice, solveMs, gameLevel } = level;
  const isOnlyLooking = config.dryRun || config.toLevel;
  if (!isOnlyLooking && level.repeats > MOST_REPEATS && path.length > TINY_TILES)
    return holdStill(turn, look, { kind: 'same-board' });
  // A level that follows straight from a numbered one has its number read while it is drawn.
  if (!isOnlyLooking && config.until !== undefined && score.lastNumber === undefined) {
    if (gameLevel === undefined) return { kind: 'read', what: 'number' };
    if (gameLevel > config.until) return stopWith({ reason: 'already-past', gameLevel });
  }
  level.announced = !isOnlyLooking;
  const points = path.map((cell) => cellCentre(lattice, cell)).map(({ x, y }) => [x, y] as const);
  turn.events.push({ event: 'board', ...dataOf(level), path, points, solveMs, gameLevel });
  return isOnlyLooking ? stopWith({ reason: 'dry-run' }) : undefined;
}

/** Goes on from the head, after taking back a line that leads nowhere. */
export function draw(turn: Turn, look: BoardLook): Action {
  const { config, habits } = turn;
  const { scene } = look;
  const level = takeLevel(turn, look);
  const first = level.announced ? undefined : announce(turn, level, look);
  if (first) return first;
  if (isSpent(turn, 'stroke') || level.unwon > MOST_UNWON)
    return holdStill(turn, look, { kind: 'stuck-board' });
  if (!needsClearing(turn, scene))
    return isSpent(turn, 'trial')
      ? stopWith({ reason: 'dry-run' })
      : stroke(turn, look, level, scene.drawn.length - 1, 'stroke');

  const good =
    scene.deadEnd && level.strokes > 0 && !config.trial ? followedTiles(scene.drawn, level.path) : 0;
  const way = untriedWay(turn, scene, good);
  if (way) {
    // Where touching a tile is known to work, the next stroke simply begins there.
    const begins = { cut: good - 1, start: 0 }[way.name];
    const isKnown = !config.trial && (habits.clearedBy === way.name || habits.clearedBy === 'cut');
    return begins !== undefined && isKnown
      ? stroke(turn, look, level, begins, way.name)
      : clearLine(turn, way, good > 1 || !scene.deadEnd);
  }
  if (config.reads && !isSpent(turn, 'search')) {
    spend(turn, 'search', COST.all);
    return { kind: 'read', what: 'restart' };
  }
  if (config.trial) return stopWith({ reason: 'stuck-line' });
  return scene.deadEnd
    ? holdStill(turn, look, { kind: 'stuck-line' })
    : stroke(turn, look, level, scene.drawn.length - 1, 'stroke');
}

/** An unknown game may show a line only under the finger, or hide a whole one as the finger lifts. */
function watchFor(turn: Turn, kind: Drawing['kind'], isSlow: boolean): TouchAction['watch'] {
  const { liftClears, winsOnLift } = turn.habits;
  if (kind === 'trial' && liftClears === false) return undefined;
  if (isSlow || kind === 'trial') return { lingerMs: LINGER_MS.usual, throughout: true };
  if (!memoryOf(turn)?.stranger || winsOnLift === false) return undefined;
  return { lingerMs: winsOnLift ? LINGER_MS.usual : LINGER_MS.first, throughout: false };
}

function stroke(turn: Turn, { scene, nowMs }: BoardLook, level: Level, from: number, target: string): Action {
  const { config, tuner, wait, sighting, habits } = turn;
  const { trial } = config;
  const { path, lattice } = level;
  const isStartUnsure = level.endsUnsure || (hasAnyStart(level) && !habits.anyStart);
  const kind = trial ? 'trial' : tuner.silent > 0 || isStartUnsure ? 'test' : 'stroke';
  // A trial never finishes the level.
  const to = trial
    ? Math.min(trial.tiles, path.length - 1)
    : Math.min(path.length, kind === 'test' ? from + TEST_TILES : path.length);
  const isSlow = kind === 'test' || (!trial && path.length <= TINY_TILES);
  const lap = lapOf(turn);
  const mayBeFrozen = kind === 'stroke' && tuner.worked && !habits.liftClears;
  const movingMs = trial || isStartUnsure ? DEADLINE_MS.watched : DEADLINE_MS.usual;
  const deadline = { movingMs, stillMs: mayBeFrozen ? DEADLINE_MS.frozen : movingMs };
  const sinceMs = sighting?.sinceMs ?? nowMs;
  const settleMs = Math.min(
    SETTLE.mostMs,
    Math.max(SETTLE.leastMs, (sinceMs - wait.touchedAtMs) * SETTLE.shareOfWait),
  );
  level.reach = Math.max(level.reach, to);
  return beginAttempt(
    turn,
    { kind, target, method: methodInUse(turn), deadline, before: scene.drawn, to },
    {
      kind: 'draw',
      atMs: level.strokes === 0 ? sinceMs + settleMs : nowMs + lap.poor * OUT_OF_STEP_MS,
      centres: path.slice(from, to).map((cell) => cellCentre(lattice, cell)),
      paceMs: trial?.paceMs ?? (isSlow ? TEST_PACE_MS : lap.paceMs),
      watch: watchFor(turn, kind, isSlow),
      // Steering costs a round trip every few tiles, so it is kept for games that drop some.
      steers: kind === 'stroke' && !isSlow && oftenMisses(turn),
    },
  );
}
