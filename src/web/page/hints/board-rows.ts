import type { Cell } from '../../../puzzle/board.js';

/** A board as `boardToRows` gives it, except that its start may be missing. */
export type Rows = readonly string[];
export type Tool = 'tile' | 'start' | 'end';

export const SIDES = { least: 1, most: 20 };

export const NEW_BOARD: Rows = ['S####', '#####', '#####', '#####', '#####'];

export const hasStart = (rows: Rows): boolean => rows.some((row) => row.includes('S'));

export function clicked(rows: Rows, [row, column]: Cell, tool: Tool): Rows {
  const was = rows[row][column];
  const symbol = { tile: was === '.' ? '#' : '.', start: 'S', end: was === 'E' ? '#' : 'E' }[tool];
  return rows.map((line, at) => {
    const cleared = symbol === 'S' || symbol === 'E' ? line.replace(symbol, '#') : line;
    return at === row ? cleared.slice(0, column) + symbol + cleared.slice(column + 1) : cleared;
  });
}

/** New cells are tiles. */
export function resized(rows: Rows, height: number, width: number): Rows {
  return Array.from({ length: height }, (_, row) => (rows[row] ?? '').slice(0, width).padEnd(width, '#'));
}
