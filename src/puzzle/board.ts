/** Counted from 0, from the top left. */
export type Cell = readonly [row: number, column: number];

export interface Board {
  readonly rows: number;
  readonly columns: number;
  /** Row by row; true where there is a tile, the start included. */
  readonly tiles: readonly boolean[];
  readonly start: Cell;
  /** The tile on which the line must finish. Without one it may finish anywhere. */
  readonly end?: Cell;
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

export function isFixedEnd({ end }: Board, cell: Cell): boolean {
  return end !== undefined && sameCell(cell, end);
}

/** One string a row: `#` a tile, `.` no tile, `S` the start, `E` a fixed end. */
export function boardToRows(board: Board): string[] {
  const symbol = (cell: Cell): string => {
    if (sameCell(cell, board.start)) return 'S';
    if (isFixedEnd(board, cell)) return 'E';
    return isTile(board, cell) ? '#' : '.';
  };
  return Array.from({ length: board.rows }, (_, row) =>
    Array.from({ length: board.columns }, (_, column) => symbol([row, column])).join(''),
  );
}

/** The inverse of `boardToRows`, for rows that are known to be well formed. */
export function boardFromRows(rows: readonly string[]): Board {
  const columns = rows[0].length;
  const symbols = rows.join('');
  const cellAt = (index: number): Cell => [Math.floor(index / columns), index % columns];
  return {
    rows: rows.length,
    columns,
    tiles: Array.from(symbols, (symbol) => symbol !== '.'),
    start: cellAt(symbols.indexOf('S')),
    ...(symbols.includes('E') && { end: cellAt(symbols.indexOf('E')) }),
  };
}

export function areNeighbours(a: Cell, b: Cell): boolean {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
}
