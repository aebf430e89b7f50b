import { areNeighbours, type Board, type Cell, countTiles, isTile, sameCell } from './board.js';

/** Whether `line` leaves from the start and moves a tile at a time, never to one it has covered. */
export function isLegalLine(board: Board, line: readonly Cell[]): boolean {
  if (line.length === 0 || !sameCell(line[0], board.start)) return false;
  const covered = new Uint8Array(board.tiles.length);
  return line.every((cell, step) => {
    const index = cell[0] * board.columns + cell[1];
    if (!isTile(board, cell) || covered[index] !== 0) return false;
    covered[index] = 1;
    return step === 0 || areNeighbours(line[step - 1], cell);
  });
}

/** The game's rule, stated without any of the solver's machinery. */
export function isSolution(board: Board, path: readonly Cell[]): boolean {
  if (path.length !== countTiles(board) || !isLegalLine(board, path)) return false;
  return board.end === undefined || sameCell(path[path.length - 1], board.end);
}
