import { type Board, type Cell, countTiles, sameCell } from '../puzzle/board.js';
import { solve } from '../puzzle/solve.js';
import type { CellView } from './cell-view.js';
import { boundsOf, cellsIn } from './cells.js';
import { cellCentre, type Lattice } from './lattice.js';
import type { Direction } from './line-ends.js';
import type { BoardFound, NoBoard } from './reading.js';

/** Real levels take well under a millisecond. A board that outlasts this is passed on for the caller to solve. */
const SOLVER_TIMEOUT_MS = 250;

type Settled = Pick<BoardFound, 'board' | 'lattice' | 'drawn'>;

const NO_PATH: NoBoard = { kind: 'none', reason: { code: 'no-path' } };

/** Trims the board to its tiles and lets the solver judge it, and the line's direction where that is open. */
export function settleBoard(
  lattice: Lattice,
  views: readonly CellView[],
  { line, evidence }: Direction,
): Settled | NoBoard {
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
    return possible.length === 2 ? undirected(forward) : (possible[0] ?? NO_PATH);
  }
  if (!mayHavePath(forward.board)) return NO_PATH;
  const contradicted =
    evidence === 'likely' && !mayHavePath(remainder(forward)) && mayHavePath(remainder(backward));
  return contradicted ? undirected(forward) : forward;
}

function undirected({ lattice, drawn }: Settled): NoBoard {
  const [width, height] = [lattice.pitchX * lattice.tileShare, lattice.pitchY * lattice.tileShare];
  const lineEnds = [drawn[0], drawn[drawn.length - 1]]
    .map((cell) => cellCentre(lattice, cell))
    .map(({ x, y }) => ({ left: x - width / 2, top: y - height / 2, width, height }));
  return { kind: 'none', reason: { code: 'unclear-line' }, lineEnds };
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
