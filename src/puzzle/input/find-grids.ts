import { bracketGrids } from './brackets/bracket-grids.js';
import { knownShare, type SymbolGrid, symbolsIn } from './grid.js';
import type { Legend } from './legend.js';
import { lineGrids } from './lines/line-grids.js';

/** Whether plain rows are a board although they stand among code. One may have a slip in it. */
function standsOut({ rows }: SymbolGrid, legend: Legend): boolean {
  const symbols = symbolsIn(rows);
  const start = symbols.find((symbol) => legend.roleOf(symbol) === 'start');
  // Indented JSON is full of numbers in a column.
  const isList = symbols.length === rows.length && /^\d/.test(start ?? '');
  return start !== undefined && !isList && knownShare(symbols, legend) >= 0.75;
}

function lastLine({ rows, line }: SymbolGrid): number {
  const last = rows.at(-1);
  return last ? last.at(last.symbols.length).line : line;
}

/** The boards written one line a row that stand clear of those in brackets. */
function* plainAmong(bracketed: readonly SymbolGrid[], text: string, legend: Legend): Generator<SymbolGrid> {
  let next = 0;
  for (const grid of lineGrids(text, legend)) {
    while (next < bracketed.length && lastLine(bracketed[next]) < grid.line) next++;
    const isApart = next === bracketed.length || bracketed[next].line > lastLine(grid);
    if (isApart && standsOut(grid, legend)) yield grid;
  }
}

/** Every board of a text in order, whether it is written in brackets or one line a row. */
export function* findGrids(text: string, legend: Legend): Generator<SymbolGrid> {
  const { grids, doubtful } = bracketGrids(text, legend);
  if (grids.length === 0 || (doubtful && !plainAmong(grids, text, legend).next().done))
    return yield* lineGrids(text, legend);
  const isCut = grids.some(({ rows }) => rows.length === 0);
  let next = 0;
  for (const plain of isCut ? [] : plainAmong(grids, text, legend)) {
    while (next < grids.length && grids[next].line < plain.line) yield grids[next++];
    yield plain;
  }
  yield* grids.slice(next);
}
