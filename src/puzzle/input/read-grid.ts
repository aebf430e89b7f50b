import type { Cell } from '../board.js';
import type { DraftBoard } from './draft.js';
import type { Row, SymbolGrid } from './grid.js';
import type { Legend } from './legend.js';
import { type BoardProblem, type Parsed, sizeProblem, type TextPosition } from './problem.js';

export type GridReading = Parsed<DraftBoard> & { readonly grid: SymbolGrid };

export interface Expectations {
  /** The width of every board, which also folds a board that is written as one run of cells. */
  readonly columns?: number;
  /** The start comes from elsewhere, so a board need not mark one. */
  readonly startGiven?: boolean;
}

function rowProblem(rows: readonly Row[], legend: Legend): BoardProblem | undefined {
  for (const { symbols, at } of rows) {
    const index = symbols.findIndex((symbol) => !legend.knows(symbol));
    if (index >= 0) return { code: 'unknown-symbol', symbol: symbols[index], at: at(index) };
  }
  return rows.find(({ flaw }) => flaw)?.flaw;
}

function commonestWidth(rows: readonly Row[]): number {
  const widths = rows.map(({ symbols }) => symbols.length);
  const votes = (width: number): number => widths.filter((other) => other === width).length;
  return widths.reduce((best, width) => (width !== best && votes(width) > votes(best) ? width : best));
}

function shapeProblem({ rows, flaw }: SymbolGrid, columns: number | undefined): BoardProblem | undefined {
  if (rows.length === 0 || flaw?.code === 'flat-list') return flaw;
  const widest = rows.reduce((width, { symbols }) => Math.max(width, symbols.length), 0);
  const tooLarge = sizeProblem(rows.length, widest);
  if (tooLarge) return tooLarge;
  const expected = columns ?? commonestWidth(rows);
  const ragged = rows.find(({ symbols }) => symbols.length !== expected);
  if (!ragged) return flaw;
  return { code: 'ragged', cells: ragged.symbols.length, expected, at: ragged.at(ragged.symbols.length) };
}

/** The board that a grid draws, or the first thing wrong with it. */
export function readGrid(
  grid: SymbolGrid,
  legend: Legend,
  { columns, startGiven }: Expectations,
): Parsed<DraftBoard> {
  const { rows, rules } = grid;
  const problem = rowProblem(rows, legend) ?? shapeProblem(grid, columns);
  if (problem) return { problem };
  if (rules && 'problem' in rules) return rules;
  const { numbers = [], anyStart } = rules?.value ?? {};
  const marked: Record<'start' | 'end', Cell[]> = { start: [], end: [] };
  const tiles: boolean[] = [];
  rows.forEach(({ symbols }, row) => {
    symbols.forEach((symbol, column) => {
      const role = legend.roleOf(symbol);
      if (role === 'start' || role === 'end') marked[role].push([row, column]);
      tiles.push(role !== 'hole');
    });
  });
  const [[start, secondStart], [end, secondEnd]] = [marked.start, marked.end];
  const at = ([row, column]: Cell): TextPosition => rows[row].at(column);
  if (!start && !startGiven && !anyStart && numbers.length === 0)
    return { problem: { code: 'no-start', at: at([0, 0]) } };
  if (secondStart) return { problem: { code: 'several-starts', at: at(secondStart) } };
  if (secondEnd) return { problem: { code: 'several-ends', at: at(secondEnd) } };
  return {
    value: { rows: rows.length, columns: rows[0].symbols.length, tiles, start, end, ...rules?.value },
  };
}
