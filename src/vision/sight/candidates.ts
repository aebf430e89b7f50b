import { sortedBy } from '../../pixels/statistics.js';
import { type Board, type Cell, indexOfCell, sameCell, type Wall, withNumbers } from '../../puzzle/board.js';
import { boundsOf, minus } from '../cells.js';
import { type Lattice, rebased } from '../lattice.js';
import type { Belief } from './beliefs.js';
import { type Marking, markingsOf } from './markings.js';
import type { Tiling } from './tilings.js';

/** One whole way to read a grid: its tiles, its marks, and the board that they make. */
export interface Candidate extends Marking, Tiling {
  readonly board: Board;
  readonly lattice: Lattice;
  readonly drawn: Cell[];
}

/** What all candidates of a grid share. */
interface Givens {
  readonly lattice: Lattice;
  readonly numbered: readonly Belief[];
  readonly walls: readonly Wall[];
}

function candidateOf(
  { tiles, odds }: Tiling,
  marking: Marking,
  { lattice, numbered, walls }: Givens,
): Candidate {
  const { first, ...size } = boundsOf(tiles.map(({ cell }) => cell));
  const own = ({ cell }: Belief): Cell => minus(cell, first);
  const flags = new Array<boolean>(size.rows * size.columns).fill(false);
  for (const tile of tiles) flags[indexOfCell(size, own(tile))] = true;
  const drawn = marking.line.map(own);
  const between = walls
    .filter((wall) => wall.every((cell) => tiles.some((tile) => sameCell(tile.cell, cell))))
    .map(([a, b]): Wall => [minus(a, first), minus(b, first)]);
  const board: Board = {
    ...size,
    tiles: flags,
    start: drawn[0] ?? own(tiles[0]),
    ...(drawn.length === 0 && { anyStart: true }),
    ...(marking.goal && { end: own(marking.goal) }),
    ...(between.length > 0 && { walls: between }),
  };
  return {
    ...marking,
    tiles,
    odds: odds + marking.odds,
    board: numbered.length > 0 ? withNumbers(board, numbered.map(own)) : board,
    lattice: rebased(lattice, first, 1),
    drawn,
  };
}

/** Likeliest first. */
export function candidatesOf(tilings: readonly Tiling[], givens: Givens): Candidate[] {
  const markings = markingsOf(tilings[0].tiles, givens.numbered);
  const fits = ({ line, goal }: Marking, { tiles }: Tiling): boolean =>
    tiles.length > 1 && [...line, ...givens.numbered, goal].every((tile) => !tile || tiles.includes(tile));
  const candidates = tilings.flatMap((tiling) =>
    markings
      .filter((marking) => fits(marking, tiling))
      .map((marking) => candidateOf(tiling, marking, givens)),
  );
  return sortedBy(candidates, ({ odds }) => -odds);
}
