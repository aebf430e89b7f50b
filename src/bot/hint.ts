import type { Frame, ScreenPoint } from '../device/frame.js';
import type { Board, Cell } from '../puzzle/board.js';
import { type Solution, solve, solveFrom } from '../puzzle/solve.js';
import { cellCentre } from '../vision/lattice.js';
import { readBoard } from '../vision/read-board.js';
import type { Refusal } from '../vision/reading.js';

/** Short, since a phone may be playing in the same process. */
const SOLVE_OPTIONS = { timeoutMs: 2000 };

export interface Hint {
  readonly board: Board;
  readonly solution: Solution;
  /** How many tiles of the path the player has drawn already, the start included. */
  readonly drawnTiles: number;
  /** The line that was drawn can't be finished, so the path begins afresh. */
  readonly deadEnd: boolean;
}

export function hintFor(board: Board, drawn: readonly Cell[] = []): Hint {
  const onward = solveFrom(board, drawn, SOLVE_OPTIONS);
  if (onward.status === 'solved' || drawn.length <= 1)
    return { board, solution: onward, drawnTiles: Math.max(1, drawn.length), deadEnd: false };
  return { board, solution: solve(board, SOLVE_OPTIONS), drawnTiles: 1, deadEnd: true };
}

/** `centres` says, row by row, where each cell lies in the picture. */
export function hintInPicture(frame: Frame): { hint: Hint; centres: ScreenPoint[][] } | { refusal: Refusal } {
  const reading = readBoard(frame);
  if (reading.kind === 'none') return { refusal: reading.reason };
  const { board, lattice, drawn } = reading;
  const centres = Array.from({ length: board.rows }, (_, row) =>
    Array.from({ length: board.columns }, (_, column) => cellCentre(lattice, [row, column])),
  );
  return { hint: hintFor(board, drawn), centres };
}
