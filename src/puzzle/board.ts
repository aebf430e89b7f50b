/** Counted from 0, from the top left. */
export type Cell = readonly [row: number, column: number];

/** Two neighbouring cells that the line may not step between, in either order. */
export type Wall = readonly [Cell, Cell];

export interface Board {
  readonly rows: number;
  readonly columns: number;
  /** Row by row; true where there is a tile, the start included. */
  readonly tiles: readonly boolean[];
  /** The tile on which the line must begin. With `anyStart` it is just some tile, and binds nothing. */
  readonly start: Cell;
  /** The line may begin on any tile. A board with `numbers` never has this. */
  readonly anyStart?: boolean;
  /** The tile on which the line must finish. Without one it may finish anywhere. */
  readonly end?: Cell;
  /** The tiles numbered 1, 2, 3…, to be passed in that order. The first is `start` and the last is `end`. */
  readonly numbers?: readonly Cell[];
  readonly walls?: readonly Wall[];
}

/** A whole board as JSON holds it. Fields that do not apply are left out. */
export interface BoardData extends Pick<Board, 'numbers' | 'walls' | 'anyStart'> {
  /** As `boardToRows` gives them. */
  readonly board: readonly string[];
}

export type BoardSize = Pick<Board, 'rows' | 'columns'>;

/** Where a cell is in `tiles`. */
export function indexOfCell({ columns }: BoardSize, [row, column]: Cell): number {
  return row * columns + column;
}

export function cellOfIndex({ columns }: BoardSize, index: number): Cell {
  return [Math.floor(index / columns), index % columns];
}

export function isInside({ rows, columns }: BoardSize, [row, column]: Cell): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

export function isTile(board: Board, cell: Cell): boolean {
  return isInside(board, cell) && board.tiles[indexOfCell(board, cell)] === true;
}

export function countTiles(board: Board): number {
  return board.tiles.reduce((count, tile) => count + Number(tile), 0);
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function areNeighbours(a: Cell, b: Cell): boolean {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
}

export function isFixedEnd({ end }: Board, cell: Cell): boolean {
  return end !== undefined && sameCell(cell, end);
}

/** Gives a test of whether a wall stands between two neighbouring cells. */
export function wallTest(board: Board): (a: Cell, b: Cell) => boolean {
  // The sum of two neighbours is twice the point between them, whichever comes first.
  const between = (a: Cell, b: Cell): number => (a[0] + b[0]) * 2 * board.columns + a[1] + b[1];
  const walls = new Set(board.walls?.map(([a, b]) => between(a, b)));
  return (a, b) => walls.has(between(a, b));
}

/** One string a row: `#` a tile, `.` no tile, `S` a fixed start, `E` a fixed end. See also `boardToData`. */
export function boardToRows(board: Board): string[] {
  const symbol = (cell: Cell): string => {
    if (!board.anyStart && sameCell(cell, board.start)) return 'S';
    if (isFixedEnd(board, cell)) return 'E';
    return isTile(board, cell) ? '#' : '.';
  };
  return Array.from({ length: board.rows }, (_, row) =>
    Array.from({ length: board.columns }, (_, column) => symbol([row, column])).join(''),
  );
}

/** The inverse of `boardToRows`, for rows that are known to be well formed. With no `S`, any tile may start. */
export function boardFromRows(rows: readonly string[]): Board {
  const size = { rows: rows.length, columns: rows[0].length };
  const symbols = rows.join('');
  const anyStart = !symbols.includes('S');
  return {
    ...size,
    tiles: Array.from(symbols, (symbol) => symbol !== '.'),
    start: cellOfIndex(size, symbols.search(anyStart ? /[^.]/ : /S/)),
    ...(anyStart && { anyStart }),
    ...(symbols.includes('E') && { end: cellOfIndex(size, symbols.indexOf('E')) }),
  };
}

export function boardToData(board: Board): BoardData {
  const { numbers = [], walls = [], anyStart } = board;
  return {
    board: boardToRows(board),
    ...(numbers.length > 0 && { numbers }),
    ...(walls.length > 0 && { walls }),
    ...(anyStart && { anyStart }),
  };
}

/** The inverse of `boardToData`, for data that is known to be well formed. Numbers settle the start and end. */
export function boardFromData({ board: rows, numbers = [], walls = [], anyStart }: BoardData): Board {
  const board = { ...boardFromRows(rows), ...(walls.length > 0 && { walls }) };
  return numbers.length > 0 ? withNumbers(board, numbers) : { ...board, ...(anyStart && { anyStart }) };
}

/** The board with these numbered tiles: it starts on the first and, if there are two or more, ends on the last. */
export function withNumbers({ anyStart: _, ...board }: Board, numbers: readonly Cell[]): Board {
  return { ...board, numbers, start: numbers[0], ...(numbers.length > 1 && { end: numbers.at(-1) }) };
}
