import { symbolsIn } from './grid.js';
import { guessSymbols } from './guess-symbols.js';
import type { Legend } from './legend.js';
import type { GridReading } from './read-grid.js';

/** What goes wrong with every board when a file's symbols are not the legend's. */
const SYMBOL_FAULTS = ['unknown-symbol', 'no-start', 'several-starts', 'several-ends', 'uneven-spacing'];

const MOST_SYMBOLS_NAMED = 12;

/** The symbols that the legend lacks, or else the code of a fault that symbols may cause. */
function causesOf(board: GridReading, legend: Legend): string[] {
  if (!('problem' in board) || !SYMBOL_FAULTS.includes(board.problem.code)) return [];
  if (board.problem.code !== 'unknown-symbol') return [board.problem.code];
  return [...new Set(symbolsIn(board.grid.rows))].filter((symbol) => !legend.knows(symbol));
}

/**
 * If most of `boards` fail for one cause that lies in their symbols: the first to do so, with its
 * problem made to speak for the file.
 */
export function sharedFault(boards: readonly GridReading[], legend: Legend): GridReading | undefined {
  const sharing = new Map<string, GridReading[]>();
  for (const board of boards) {
    for (const cause of causesOf(board, legend)) {
      if (!sharing.get(cause)?.push(board)) sharing.set(cause, [board]);
    }
  }
  const faulty = [...sharing.values()].find(({ length }) => 2 * length > boards.length);
  if (!faulty || !('problem' in faulty[0])) return undefined;
  const written = faulty.map(({ grid }) => symbolsIn(grid.rows));
  const found = [...new Set(written.flat())].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const symbols = {
    found: found.length > MOST_SYMBOLS_NAMED ? [...found.slice(0, MOST_SYMBOLS_NAMED), '…'] : found,
    guess: guessSymbols(written),
    severalBoards: faulty.length > 1,
  };
  return { ...faulty[0], problem: { ...faulty[0].problem, symbols } };
}
