import { sameCell } from '../../puzzle/board.js';
import { cellCentre } from '../../vision/lattice.js';
import type { StepEvent } from '../events.js';
import type { BoardScene, LookAt } from '../observe/look.js';
import { clearLine, isClearing, untriedWay } from './clear-line.js';
import { afterAnswer, afterMiss, slowedPace } from './pacing.js';
import {
  after,
  type Level,
  methodInUse,
  type PlayState,
  type Step,
  type StrokeSent,
  stopWith,
  switchMethod,
} from './state.js';
import { isSteady, sameRows, trackStreak } from './streak.js';
import { arrived, lookAgain } from './waiting.js';
import { countWin } from './win.js';

type BoardLook = LookAt<BoardScene>;

/**
 * A lagging game may still be working through a stroke, or have finished it behind a frozen picture,
 * and a touch would then hit the result screen. Silence from a game that has answered before is
 * likelier to be such a freeze than a dead touch method.
 */
const CATCH_UP_MS = { moving: 1000, frozen: 2500, silent: 2000, suddenlySilent: 5000 };
const MOST_STROKES = 12;
/** Levels do not repeat, but one repeat could be a slip of the game's. */
const MOST_REPEATS = 1;
/** A stroke that only tests the touch method is short, as the slowest method takes 0.4 s a tile. */
const TEST_STROKE_TILES = 3;
const FULL_CONTRAST = 0.95;
/** A board at nearly full contrast has a few frames of fading left; more in a slower game. */
const SETTLE = { leastMs: 80, mostMs: 300, shareOfWait: 0.25 };

export function onBoard(previous: PlayState, look: BoardLook): Step {
  const { scene, capturedAtMs } = look;
  const streak = trackStreak(previous.streak, look);
  const contrastShare = scene.contrast / (previous.fullContrast ?? Number.NaN);
  const faint = contrastShare < FULL_CONTRAST;
  const expected = previous.phase.name === 'advancing' && scene.drawn.length === 1 && scene.fadesIn;
  const atOnce = expected && contrastShare >= FULL_CONTRAST;
  const state = { ...(faint ? previous : arrived(previous, 'board', look)), streak };
  if (!atOnce && !isSteady(streak, capturedAtMs, faint)) return lookAgain(state, look);

  const { phase, level } = state;
  if (level && !sameRows(level.rows, scene.rows)) {
    // Some games go straight on to the next level. After a disturbance, the user may have chosen it.
    const won =
      phase.name === 'confirming' && !phase.stroke.disturbed && phase.stroke.to === level.path.length;
    const begin = (next: PlayState): Step => draw({ ...next, level: undefined }, look);
    return won ? countWin(state, look, begin) : begin(state);
  }
  if (phase.name === 'confirming') return judgeStroke(state, look, phase.stroke);
  if (scene.deadEnd && isClearing(state, look)) return lookAgain(state, look);
  return draw(state, look);
}

/** The board is still there after a stroke. */
function judgeStroke(state: PlayState, look: BoardLook, stroke: StrokeSent): Step {
  const { drawn, path, deadEnd } = look.scene;
  const unchanged = drawn.length === stroke.from && sameCell(drawn[drawn.length - 1], stroke.headBefore);
  const followed = !deadEnd && drawn.length === stroke.to;
  if (followed) return draw({ ...state, pacing: afterAnswer(state.pacing) }, look);
  if (look.capturedAtMs - state.touchedAtMs < catchUpMs(state, unchanged)) return lookAgain(state, look);
  if (stroke.disturbed) return draw(state, look);

  const { pacing, ladder } = state;
  // A method that has worked before gets more tries: a frozen game looks just like a dead method.
  const tries = pacing.answered && ladder.rung === 0 ? 3 : 2;
  if (unchanged && pacing.unanswered + 1 >= tries)
    return switchMethod({ ...state, pacing: { ...pacing, unanswered: 1 } }, (next) => draw(next, look));
  const judged = unchanged ? { ...pacing, unanswered: pacing.unanswered + 1 } : afterAnswer(pacing);
  const next = { ...state, pacing: afterMiss(judged) };
  return after(
    [{ event: 'missed', drawn: drawn.length, tiles: path.length, paceMs: paceOf(next) }],
    draw(next, look),
  );
}

function catchUpMs({ pacing, streak }: PlayState, unchanged: boolean): number {
  const frozen = streak?.movedAtMs === undefined;
  if (!unchanged) return frozen ? CATCH_UP_MS.frozen : CATCH_UP_MS.moving;
  return frozen && pacing.answered && pacing.unanswered === 0
    ? CATCH_UP_MS.suddenlySilent
    : CATCH_UP_MS.silent;
}

function paceOf(state: PlayState): number {
  const { config, pacing, game } = state;
  const method = methodInUse(state);
  // In a game that was not told apart, the slowest pace that any game proved is the safe one.
  const proven = Object.entries(config.provenPaces)
    .filter(([name, { touch }]) => touch === method && (game === undefined || name === game))
    .map(([, { paceMs }]) => paceMs);
  return slowedPace(pacing, proven.length > 0 ? Math.max(...proven) : config.paceMs[method]);
}

function boardEvent({ rows, path, solveMs, lattice }: BoardScene): StepEvent {
  const points = path.map((cell) => cellCentre(lattice, cell)).map(({ x, y }) => [x, y] as const);
  return { event: 'board', board: rows, path, points, solveMs };
}

/** Goes on from the head, or else clears the line: by restart where there is one, or from the start tile. */
function draw(previous: PlayState, look: BoardLook): Step {
  const { scene } = look;
  const { rows, lattice, path, solveMs, drawn, deadEnd } = scene;
  const events = previous.level ? [] : [boardEvent(scene)];
  if (previous.config.dryRun) return after(events, stopWith(previous, { reason: 'dry-run' }));
  const { lastWon, pacing } = previous;
  if (lastWon && lastWon.repeats >= MOST_REPEATS && sameRows(lastWon.rows, rows)) {
    return stopWith(previous, { reason: 'same-board' });
  }
  const level: Level = {
    strokes: 0,
    strokeMs: 0,
    solveMs,
    colours: scene.colours,
    ...previous.level,
    rows,
    lattice,
    path,
  };
  if (level.strokes >= MOST_STROKES) return stopWith(previous, { reason: 'stuck-board' });

  const fresh = level.strokes === 0 && drawn.length === 1;
  const { fullContrast, framed } = fresh ? { fullContrast: scene.contrast, framed: scene.framed } : previous;
  const state: PlayState = {
    ...previous,
    level,
    fullContrast,
    framed,
    lead: undefined,
    awaited: undefined,
  };
  const way = deadEnd ? untriedWay(state, scene) : undefined;
  // Touching the start tile is how the next stroke begins anyway.
  if (way && !way.onTile) return after(events, clearLine(state, look, way));
  const first = deadEnd ? 0 : drawn.length - 1;
  const cells = path.slice(first, pacing.unanswered > 0 ? first + TEST_STROKE_TILES : undefined);
  const stroke = {
    from: drawn.length,
    to: first + cells.length,
    headBefore: drawn[drawn.length - 1],
    disturbed: false,
  };
  const waitedMs = look.capturedAtMs - state.touchedAtMs;
  const settleMs = Math.min(SETTLE.mostMs, Math.max(SETTLE.leastMs, waitedMs * SETTLE.shareOfWait));
  return {
    state: { ...state, phase: { name: 'drawing', stroke }, presses: {} },
    action: {
      kind: 'draw',
      atMs: (state.streak?.sinceMs ?? look.nowMs) + settleMs,
      method: methodInUse(state),
      centres: cells.map((cell) => cellCentre(lattice, cell)),
      paceMs: paceOf(state),
    },
    events,
  };
}
