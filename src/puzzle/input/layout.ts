import { type Board, type Cell, countTiles, isTile, sameCell } from '../board.js';
import { type CountFrom, cellNumber, parseCell } from './cell-list.js';
import type { BoardOrProblem, Parsed } from './problem.js';

/** A board that may still lack its start. */
export type Layout = Omit<Board, 'start'> & { readonly start?: Cell };

/** A start and an end as the user typed them. They take the place of any that a layout has. */
export interface TypedMarks {
  readonly start?: string;
  readonly end?: string;
  readonly countFrom?: CountFrom;
}

export function placeMarks(layout: Layout, marks: TypedMarks): BoardOrProblem {
  const { countFrom = 0 } = marks;
  const { rows, columns, tiles } = layout;
  const find = (role: 'start' | 'end'): Parsed<Cell | undefined> => {
    const text = marks[role];
    return text === undefined ? { value: layout[role] } : parseCell(text, role, layout, countFrom);
  };
  const [start, end] = [find('start'), find('end')];
  if ('problem' in start) return start;
  if ('problem' in end) return end;
  if (!start.value) return { problem: { code: 'no-start' } };
  const board: Board = { rows, columns, tiles, start: start.value, ...(end.value && { end: end.value }) };
  const name = (cell: Cell): string =>
    `${cellNumber(cell, board, countFrom)} = ${cell[0] + 1}:${cell[1] + 1}`;
  if (!isTile(board, board.start)) return { problem: { code: 'start-on-hole', text: name(board.start) } };
  if (!board.end) return { board };
  if (!isTile(board, board.end)) return { problem: { code: 'end-on-hole', text: name(board.end) } };
  const loops = sameCell(board.start, board.end) && countTiles(board) > 1;
  return loops ? { problem: { code: 'end-on-start', text: name(board.end) } } : { board };
}

/** Tiles for holes and holes for tiles, but for the start and end that the layout marks. */
export function swapTilesAndHoles(layout: Layout): Layout {
  const marked = [layout.start, layout.end].map((cell) => cell && cellNumber(cell, layout, 0));
  return { ...layout, tiles: layout.tiles.map((tile, index) => !tile || marked.includes(index)) };
}
