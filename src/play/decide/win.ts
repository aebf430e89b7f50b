import type { Look } from '../observe/look.js';
import { afterWin } from './pacing.js';
import { after, type PlayState, type Step, stopWith } from './state.js';
import { sameRows } from './streak.js';

/** Counts the level in hand, if there is one, as won. Then stops, or goes on with `next`. */
export function countWin(state: PlayState, look: Look, next: (state: PlayState) => Step): Step {
  const { level, lastWon, config } = state;
  if (!level || level.strokes === 0) return next(state);
  const { rows, path, solveMs, strokes, strokeMs } = level;
  const repeats = lastWon && sameRows(lastWon.rows, rows) ? lastWon.repeats + 1 : 0;
  const pacing = afterWin(state.pacing, strokes === 1, state.ladder.rung > 0);
  const earnedBack = pacing.onTrial && pacing.cleanLevels === 0;
  const won: PlayState = {
    ...state,
    phase: { name: 'looking' },
    level: undefined,
    wins: state.wins + 1,
    lastWinAtMs: look.nowMs,
    lastWon: { rows, repeats },
    pacing,
    ladder: earnedBack ? { ...state.ladder, rung: 0 } : state.ladder,
  };
  const totalMs = look.nowMs - state.lastWinAtMs;
  return after(
    [{ event: 'level', level: won.wins, board: rows, path, solveMs, strokes, strokeMs, totalMs }],
    won.wins >= (config.levels ?? Number.POSITIVE_INFINITY) ? stopWith(won, { reason: 'levels' }) : next(won),
  );
}
