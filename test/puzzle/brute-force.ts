import { type Board, countTiles } from '../../src/puzzle/board.js';

/** Tries every line, with no pruning at all. */
export function hasPath(board: Board): boolean {
  const free = [...board.tiles];
  const walk = (row: number, column: number, left: number): boolean => {
    const index = row * board.columns + column;
    if (column < 0 || column >= board.columns || !free[index]) return false;
    if (left === 1) return !board.end || (row === board.end[0] && column === board.end[1]);
    free[index] = false;
    const found =
      walk(row, column + 1, left - 1) ||
      walk(row + 1, column, left - 1) ||
      walk(row, column - 1, left - 1) ||
      walk(row - 1, column, left - 1);
    free[index] = true;
    return found;
  };
  return walk(...board.start, countTiles(board));
}
