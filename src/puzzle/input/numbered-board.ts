import { type Board, type Cell, sameCell } from '../board.js';
import { toPlainSymbols } from './plain-symbols.js';
import { type BoardOrProblem, type BoardProblem, sizeProblem } from './problem.js';

export type BoardSize = Pick<Board, 'rows' | 'columns'>;
export type Parsed<Value> = { readonly value: Value } | { readonly problem: BoardProblem };

/** `8 6`, `8x6`, `8×6`, `8*6` or `8,6`: rows, then columns. */
export function parseSize(text: string): Parsed<BoardSize> {
  const match = /^(\d+)(?:\s*[x×*,]\s*|\s+)(\d+)$/i.exec(toPlainSymbols(text).trim());
  const [rows, columns] = [Number(match?.[1]), Number(match?.[2])];
  if (!(rows > 0 && columns > 0)) return { problem: { code: 'bad-size', text } };
  const problem = sizeProblem(rows, columns);
  return problem ? { problem } : { value: { rows, columns } };
}

/** Numbers count from 0, row by row; `row:column` pairs count from 1. */
function parseCells(list: string, { rows, columns }: BoardSize): Parsed<Cell[]> {
  const items =
    toPlainSymbols(list)
      .replace(/ ?: ?/g, ':')
      .match(/[^\s,;[\]"]+/g) ?? [];
  const cells: Cell[] = [];
  for (const text of items) {
    if (!/^-?\d+(:-?\d+)?$/.test(text)) return { problem: { code: 'bad-cell', text } };
    const [first, second] = text.split(':').map(Number);
    const [row, column] = text.includes(':')
      ? [first - 1, second - 1]
      : [Math.floor(first / columns), first % columns];
    if (text.includes('-') || !(row >= 0 && row < rows && column >= 0 && column < columns)) {
      return { problem: { code: 'off-board', text, rows, columns } };
    }
    cells.push([row, column]);
  }
  return { value: cells };
}

export function parseStart(text: string, size: BoardSize): Parsed<Cell> {
  const cells = parseCells(text, size);
  if ('problem' in cells) return cells;
  return cells.value.length === 1 ? { value: cells.value[0] } : { problem: { code: 'bad-start', text } };
}

export function boardWithHoles(list: string, size: BoardSize, start: Cell): BoardOrProblem {
  const holes = parseCells(list, size);
  if ('problem' in holes) return holes;
  const index = ([row, column]: Cell): number => row * size.columns + column;
  if (holes.value.some((hole) => sameCell(hole, start))) {
    return { problem: { code: 'start-on-hole', text: `${index(start)} = ${start[0] + 1}:${start[1] + 1}` } };
  }
  const tiles = new Array<boolean>(size.rows * size.columns).fill(true);
  for (const hole of holes.value) tiles[index(hole)] = false;
  return { board: { ...size, tiles, start } };
}

export function numberedBoard(sizeText: string, startText: string, holes: string): BoardOrProblem {
  const size = parseSize(sizeText);
  if ('problem' in size) return size;
  const start = parseStart(startText, size.value);
  return 'problem' in start ? start : boardWithHoles(holes, size.value, start.value);
}
