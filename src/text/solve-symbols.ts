import { ROLES } from '../puzzle/input/legend.js';
import type { FileSymbols, SymbolsByRole } from '../puzzle/input/problem.js';
import { catalogue } from './catalogue.js';

const EXAMPLE: SymbolsByRole = { tile: ['0'], hole: ['1'], start: ['2'] };
const LONGEST_SYMBOL_SHOWN = 20;

export function symbolName(symbol: string): string {
  if (symbol === ' ') return 'space';
  return symbol.length > LONGEST_SYMBOL_SHOWN ? `${symbol.slice(0, LONGEST_SYMBOL_SHOWN)}…` : symbol;
}

/** The flag that gives these meanings, ready to paste into a shell. */
export function symbolsFlag(symbols: SymbolsByRole): string {
  const value = ROLES.flatMap((role) =>
    (symbols[role] ?? []).map((symbol) => `${role}=${symbolName(symbol)}`),
  ).join(',');
  if (/[$`!\\]/.test(value)) return `--symbols '${value}'`;
  return /^[\w=,.#+-]+$/.test(value) ? `--symbols ${value}` : `--symbols "${value}"`;
}

function flagsFor({ guess = EXAMPLE }: FileSymbols): string {
  return symbolsFlag(guess) + (guess.start?.length ? '' : ' --start CELL');
}

/** What a file is written in, and how to say what that means. */
export const fileSymbolsText = catalogue(
  (symbols: FileSymbols): string =>
    `${symbols.severalBoards ? 'The same goes for other boards in this file. ' : ''}Symbols found: ${symbols.found.map(symbolName).join(' ')}. If they have other meanings, give those, ${symbols.guess ? 'perhaps' : 'in the form'} ${flagsFor(symbols)}`,
  (symbols) =>
    `${symbols.severalBoards ? '文件中的其他棋盘也是如此。' : ''}找到的符号：${symbols.found.map(symbolName).join(' ')}。如果它们另有含义，请指明，${symbols.guess ? '可能是' : '写法如'} ${flagsFor(symbols)}`,
);
