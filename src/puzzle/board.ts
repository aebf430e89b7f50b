/** Counted from 0, from the top left. */
export type Cell = readonly [row: number, column: number];

export interface Board {
  readonly rows: number;
  readonly columns: number;
  /** Row by row; true where there is a tile, the start included. */
  readonly tiles: readonly boolean[];
  readonly start: Cell;
}

export function isTile(board: Board, [row, column]: Cell): boolean {
  const inside = row >= 0 && row < board.rows && column >= 0 && column < board.columns;
  return inside && board.tiles[row * board.columns + column] === true;
}

export function countTiles(board: Board): number {
  return board.tiles.reduce((count, tile) => count + Number(tile), 0);
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** One string a row: `#` a tile, `.` no tile, `S` the start. */
export function boardToRows(board: Board): string[] {
  const symbol = (cell: Cell): string =>
    sameCell(cell, board.start) ? 'S' : isTile(board, cell) ? '#' : '.';
  return Array.from({ length: board.rows }, (_, row) =>
    Array.from({ length: board.columns }, (_, column) => symbol([row, column])).join(''),
  );
}

/** The inverse of `boardToRows`, for rows that are known to be well formed. */
export function boardFromRows(rows: readonly string[]): Board {
  const columns = rows[0].length;
  const symbols = rows.join('');
  const start = symbols.indexOf('S');
  return {
    rows: rows.length,
    columns,
    tiles: Array.from(symbols, (symbol) => symbol !== '.'),
    start: [Math.floor(start / columns), start % columns],
  };
}

export function areNeighbours(a: Cell, b: Cell): boolean {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
}
