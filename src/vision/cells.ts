// Sets of cells. A lattice has no edges, so a row or column may be negative.
import { type Board, type BoardSize, type Cell, isTile } from '../puzzle/board.js';

/** Up, down, left and right. Index `way ^ 1` is the opposite of `way`. */
export const SIDES: readonly Cell[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

export const plus = ([row, column]: Cell, [down, across]: Cell): Cell => [row + down, column + across];
export const minus = ([row, column]: Cell, [down, across]: Cell): Cell => [row - down, column - across];
export const neighboursOf = (cell: Cell): Cell[] => SIDES.map((side) => plus(cell, side));

/** Every cell of a board, and of so many rings around it, row by row. */
export function cellsOf({ rows, columns }: BoardSize, rings: number = 0): Cell[] {
  const width = columns + 2 * rings;
  return Array.from({ length: (rows + 2 * rings) * width }, (_, at) => [
    Math.floor(at / width) - rings,
    (at % width) - rings,
  ]);
}

export const tilesOf = (board: Board): Cell[] => cellsOf(board).filter((cell) => isTile(board, cell));

/** The box around some cells, and its top left cell. */
export function boundsOf(cells: readonly Cell[]): BoardSize & { first: Cell } {
  const [rows, columns] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  const first: Cell = [Math.min(...rows), Math.min(...columns)];
  return { first, rows: Math.max(...rows) - first[0] + 1, columns: Math.max(...columns) - first[1] + 1 };
}

/** The cell, and all that can be reached from it over cells that pass the test. Each must pass only once. */
function spreadFrom(seed: Cell, takes: (cell: Cell) => boolean): Cell[] {
  const found = [seed];
  for (const cell of found) found.push(...neighboursOf(cell).filter(takes));
  return found;
}

/** The groups of cells that touch, largest first. */
export function groupsOf(cells: readonly Cell[]): Cell[][] {
  const left = new Set(cells.map(String));
  const groups = cells.flatMap((cell) =>
    left.delete(`${cell}`) ? [spreadFrom(cell, (next) => left.delete(`${next}`))] : [],
  );
  return groups.sort((a, b) => b.length - a.length);
}
