import { isRepetitive, knownShare, type SymbolGrid, symbolsIn } from '../grid.js';
import type { Legend } from '../legend.js';
import { toPlainSymbols } from '../plain-symbols.js';
import { MAX_BRACKETED_VALUES } from '../problem.js';
import { type Candidate, listGrids } from './list-grids.js';
import { parseLists } from './lists.js';
import { tokenise } from './tokens.js';

interface BracketGrids {
  /** In the order of their lines. */
  readonly grids: readonly SymbolGrid[];
  /** Whether none is more like a board than like any other list, so that plain rows come first. */
  readonly doubtful: boolean;
}

/** Names under which programs list cells, not rows. */
const CELL_LIST = /hole|obstacle|block|wall|path|drawn|point|start|end$/i;

function isNumbers(symbols: readonly string[]): boolean {
  return symbols.every((symbol) => /^-?\d+$/.test(symbol));
}

/** Programs keep paths, moves and flags beside their boards; those are at best `doubtful`. */
function likeness({ rows, flat, kind, rules }: Candidate, legend: Legend): 'board' | 'doubtful' | 'other' {
  if (rules) return 'board';
  const symbols = symbolsIn(rows);
  const isSlashed = rows.every((row) => row.symbols.includes('/'));
  const known = knownShare(symbols, legend);
  const isPairs = isNumbers(symbols) && rows.every((row) => row.symbols.length <= 2);
  if ((isPairs || flat) && isNumbers(symbols) && CELL_LIST.test(kind)) return 'other';
  if (symbols.length < (flat && (known < 1 || isNumbers(symbols)) ? 4 : 2)) return 'other';
  if (known < 0.5 && !isRepetitive(symbols)) return isNumbers(symbols) && !flat ? 'doubtful' : 'other';
  return (flat && !isSlashed) || isPairs || new Set(symbols).size === 1 ? 'doubtful' : 'board';
}

/** The boards that a program wrote as lists or strings. */
export function bracketGrids(text: string, legend: Legend): BracketGrids {
  const plain = /[[({=`［（｛＝]|"""|'''/.test(text) ? toPlainSymbols(text) : '';
  const lists = parseLists(tokenise(plain), MAX_BRACKETED_VALUES);
  if (!lists) return { grids: [{ rows: [], line: 1, flaw: { code: 'too-many-values' } }], doubtful: false };
  const judged = lists.flatMap((list) =>
    listGrids(list, legend).map((grid) => ({ grid, list, likeness: likeness(grid, legend) })),
  );
  const possible = judged.filter(({ likeness }) => likeness !== 'other');
  const kinds = new Set(possible.filter(({ likeness }) => likeness === 'board').map(({ grid }) => grid.kind));
  const chosen = possible.filter(({ grid }) => kinds.size === 0 || kinds.has(grid.kind));
  const grids = chosen
    .filter(({ list }) => list.closed)
    .map(
      ({ grid }): SymbolGrid =>
        grid.flat ? { ...grid, flaw: { code: 'flat-list', at: grid.rows[0].at(0) } } : grid,
    );
  grids.sort((a, b) => a.line - b.line || a.rows[0].at(0).column - b.rows[0].at(0).column);
  // Rows may be missing after a bracket that is never closed, so what it holds is not read.
  const unclosed = lists.find(({ closed, open }) => !closed && open?.text !== '(')?.open;
  const isCut = chosen.some(({ list }) => !list.closed) || (unclosed && chosen.length > 0);
  const at = (unclosed ?? lists.find(({ closed }) => !closed)?.open)?.at;
  if (isCut && at) grids.push({ rows: [], line: at.line, flaw: { code: 'unclosed-bracket', at } });
  return { grids, doubtful: kinds.size === 0 };
}
