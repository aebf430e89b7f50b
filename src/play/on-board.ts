import { sameCell } from '../puzzle/board.js';
import { cellCentre } from '../vision/lattice.js';
import type { PlayEvent } from './events.js';
import type { BoardSight } from './observation.js';
import { afterAnswer, afterMiss, afterSilence, methodOf, slowedPace } from './pacing.js';
import { isSteady, sameRows, trackSighting } from './sighting.js';
import {
  after,
  type Level,
  type LookAt,
  type PlayState,
  type Step,
  type StrokeSent,
  stopUnanswered,
  stopWith,
} from './state.js';
import { arrived, lookAgain } from './waiting.js';
import { countWin } from './win.js';

type BoardLook = LookAt<BoardSight>;

/**
 * A lagging game may still be working through a stroke, or have finished it behind a frozen picture,
 * and a touch would then hit the result screen. Silence from a game that has answered before is
 * likelier to be such a freeze than a dead touch method.
 */
const CATCH_UP_MS = { moving: 1000, frozen: 2500, silent: 2000, suddenlySilent: 5000 };
const RESTART_MS = 2000;
const MOST_STROKES = 12;
/** Levels do not repeat, but one repeat could be a slip of the game's. */
const MOST_REPEATS = 1;
/** A stroke that only tests the touch method is short, as the slowest method takes 0.4 s a tile. */
const TEST_STROKE_TILES = 3;
const FULL_CONTRAST = 0.95;
/** A board at nearly full contrast has a few frames of fading left; more in a slower game. */
const SETTLE = { leastMs: 80, mostMs: 300, shareOfWait: 0.25 };

export function onBoard(previous: PlayState, look: BoardLook): Step {
  const { sight, capturedAtMs } = look;
  const sighting = trackSighting(previous.sighting, look);
  const contrastShare = sight.contrast / (previous.fullContrast ?? Number.NaN);
  const faint = contrastShare < FULL_CONTRAST;
  const expected = previous.phase.name === 'advancing' && sight.drawn.length === 1 && sight.fadesIn;
  const atOnce = expected && contrastShare >= FULL_CONTRAST;
  const state = { ...(faint ? previous : arrived(previous, 'board', look)), sighting };
  if (!atOnce && !isSteady(sighting, capturedAtMs, faint)) return lookAgain(state, look);

  const { phase, level } = state;
  if (level && !sameRows(level.rows, sight.rows)) {
    // Some games go straight on to the next level. After a disturbance, the user may have chosen it.
    const won =
      phase.name === 'confirming' && !phase.stroke.disturbed && phase.stroke.to === level.path.length;
    const begin = (next: PlayState): Step => draw({ ...next, level: undefined }, look);
    return won ? countWin(state, look, begin) : begin(state);
  }
  if (phase.name === 'confirming') return judgeStroke(state, look, phase.stroke);
  if (phase.name === 'restarting' && sight.deadEnd && capturedAtMs - state.touchedAtMs < RESTART_MS) {
    return lookAgain(state, look);
  }
  return draw(state, look);
}

/** The board is still there after a stroke. */
function judgeStroke(state: PlayState, look: BoardLook, stroke: StrokeSent): Step {
  const { drawn, path, deadEnd } = look.sight;
  const unchanged = drawn.length === stroke.from && sameCell(drawn[drawn.length - 1], stroke.headBefore);
  const followed = !deadEnd && drawn.length === stroke.to;
  if (followed) return draw({ ...state, pacing: afterAnswer(state.pacing) }, look);
  if (look.capturedAtMs - state.touchedAtMs < catchUpMs(state, unchanged)) return lookAgain(state, look);
  if (stroke.disturbed) return draw(state, look);

  const pacing = unchanged ? afterSilence(state.pacing) : afterMiss(afterAnswer(state.pacing));
  const method = methodOf(pacing);
  if (!method) return stopUnanswered(state);
  const next = { ...state, pacing };
  const event: PlayEvent =
    method === methodOf(state.pacing)
      ? { event: 'missed', drawn: drawn.length, tiles: path.length, paceMs: paceOf(next) }
      : { event: 'touch-method', method };
  return after([event], draw(next, look));
}

function catchUpMs({ pacing, sighting }: PlayState, unchanged: boolean): number {
  const frozen = sighting?.movedAtMs === undefined;
  if (!unchanged) return frozen ? CATCH_UP_MS.frozen : CATCH_UP_MS.moving;
  return frozen && pacing.answered && pacing.unanswered === 0
    ? CATCH_UP_MS.suddenlySilent
    : CATCH_UP_MS.silent;
}

function paceOf({ config, pacing, game }: PlayState): number {
  const method = methodOf(pacing) ?? 'tap';
  // In a game that was not told apart, the slowest pace that any game proved is the safe one.
  const proven = Object.entries(config.provenPaces)
    .filter(([name, { touch }]) => touch === method && (game === undefined || name === game))
    .map(([, { paceMs }]) => paceMs);
  return slowedPace(pacing, proven.length > 0 ? Math.max(...proven) : config.paceMs[method]);
}

function boardEvent({ rows, path, solveMs, lattice }: BoardSight): PlayEvent {
  const points = path.map((cell) => cellCentre(lattice, cell)).map(({ x, y }) => [x, y] as const);
  return { event: 'board', board: rows, path, points, solveMs };
}

/** Goes on from the head, or else clears the line: by restart where there is one, or from the start tile. */
function draw(previous: PlayState, look: BoardLook): Step {
  const { sight } = look;
  const { rows, lattice, path, solveMs, drawn, deadEnd, restart } = sight;
  const events = previous.level ? [] : [boardEvent(sight)];
  if (previous.config.dryRun) return after(events, stopWith(previous, { reason: 'dry-run' }));
  const { lastWon, pacing } = previous;
  if (lastWon && lastWon.repeats >= MOST_REPEATS && sameRows(lastWon.rows, rows)) {
    return stopWith(previous, { reason: 'same-board' });
  }
  const level: Level = {
    strokes: 0,
    strokeMs: 0,
    restarted: false,
    solveMs,
    colours: sight.colours,
    ...previous.level,
    rows,
    lattice,
    path,
  };
  const method = methodOf(pacing);
  if (!method || level.strokes >= MOST_STROKES) return stopWith(previous, { reason: 'stuck-board' });

  const fresh = level.strokes === 0 && drawn.length === 1;
  const { fullContrast, framed } = fresh ? { fullContrast: sight.contrast, framed: sight.framed } : previous;
  const state: PlayState = {
    ...previous,
    level,
    fullContrast,
    framed,
    presses: {},
    lead: undefined,
    awaited: undefined,
  };
  if (deadEnd && restart && !level.restarted) {
    return {
      state: { ...state, phase: { name: 'restarting' }, level: { ...level, restarted: true } },
      action: { kind: 'press', atMs: look.nowMs, method, point: restart.point },
      events: [...events, { event: 'pressed', screen: 'restart' }],
    };
  }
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
    state: { ...state, phase: { name: 'drawing', stroke }, level: { ...level, restarted: false } },
    action: {
      kind: 'draw',
      atMs: (state.sighting?.sinceMs ?? look.nowMs) + settleMs,
      method,
      centres: cells.map((cell) => cellCentre(lattice, cell)),
      paceMs: paceOf(state),
    },
    events,
  };
}
