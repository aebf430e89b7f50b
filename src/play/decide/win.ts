import type { Look } from '../observe/look.js';
import { after, type PlayState, type Step, stopWith } from './state.js';
import { sameRows } from './streak.js';
import { tune } from './tuning.js';

/** Counts the level in hand, if there is one, as won. Then stops, or goes on with `next`. */
export function countWin(state: PlayState, look: Look, next: (state: PlayState) => Step): Step {
  const { level, lastWon, config } = state;
  if (!level || level.strokes === 0) return next(state);
  const { rows, lattice, colours, path, solveMs, strokes, strokeMs } = level;
  const gameLevel = look.gameLevel ?? level.gameLevel;
  const repeats = lastWon && sameRows(lastWon.rows, rows) ? lastWon.repeats + 1 : 0;
  const tuned = tune(state, level);
  const won: PlayState = {
    ...tuned.state,
    phase: { name: 'looking' },
    level: undefined,
    swapEnds: undefined,
    wins: state.wins + 1,
    lastWinAtMs: look.nowMs,
    lastWon: { rows, lattice, colours, repeats, gameLevel },
  };
  const totalMs = look.nowMs - state.lastWinAtMs;
  const reached = config.until !== undefined && (gameLevel ?? 0) >= config.until;
  const enough = won.wins >= (config.levels ?? Number.POSITIVE_INFINITY);
  return after(
    [
      { event: 'level', level: won.wins, gameLevel, board: rows, path, solveMs, strokes, strokeMs, totalMs },
      ...tuned.events,
    ],
    reached || enough ? stopWith(won, { reason: reached ? 'until' : 'levels' }) : next(won),
  );
}
