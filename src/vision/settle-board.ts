import { type Board, type Cell, countTiles, sameCell } from '../puzzle/board.js';
import { solve } from '../puzzle/solve.js';
import type { CellView } from './cell-view.js';
import { boundsOf, cellsIn } from './cells.js';
import type { Lattice } from './lattice.js';
import type { Direction } from './line-ends.js';
import type { BoardFound, Refusal } from './reading.js';

/** Real levels take well under a millisecond. A board that outlasts this is passed on for the caller to solve. */
const SOLVER_TIMEOUT_MS = 250;

type Settled = Pick<BoardFound, 'board' | 'lattice' | 'drawn'>;

/** Trims the board to its tiles and lets the solver judge it, and the line's direction where that is open. */
export function settleBoard(
  lattice: Lattice,
  views: readonly CellView[],
  { line, evidence }: Direction,
): Settled | Refusal {
  const bounds = boundsOf(views.map(({ cell }) => cell));
  const { top, left } = bounds;
  const tiles = cellsIn(bounds).map((cell) => views.some((view) => sameCell(view.cell, cell)));
  const origin = { x: lattice.origin.x + left * lattice.pitchX, y: lattice.origin.y + top * lattice.pitchY };
  const along = (drawn: Cell[]): Settled => ({
    board: { rows: bounds.bottom - top + 1, columns: bounds.right - left + 1, tiles, start: drawn[0] },
    lattice: { ...lattice, origin },
    drawn,
  });
  const forward = along(line.map(({ cell }): Cell => [cell[0] - top, cell[1] - left]));
  const backward = along(forward.drawn.toReversed());
  if (evidence === 'none') {
    const possible = [forward, backward].filter(({ board }) => mayHavePath(board));
    return possible.length === 1 ? possible[0] : { code: possible.length === 0 ? 'no-path' : 'unclear-line' };
  }
  if (!mayHavePath(forward.board)) return { code: 'no-path' };
  const contradicted =
    evidence === 'likely' && !mayHavePath(remainder(forward)) && mayHavePath(remainder(backward));
  return contradicted ? { code: 'unclear-line' } : forward;
}

function mayHavePath(board: Board): boolean {
  return countTiles(board) === 1 || solve(board, { timeoutMs: SOLVER_TIMEOUT_MS }).status !== 'unsolvable';
}

/** The free tiles, starting from the line's head. */
function remainder({ board, drawn }: Settled): Board {
  const tiles = [...board.tiles];
  for (const [row, column] of drawn.slice(0, -1)) tiles[row * board.columns + column] = false;
  return { ...board, tiles, start: drawn[drawn.length - 1] };
}
