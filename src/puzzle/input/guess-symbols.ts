import { MOST_SYMBOLS } from './grid.js';
import type { SymbolsByRole } from './problem.js';

const NEVER_A_MARK = /^(-\d+|[0#.xo_ ]|false|true|null|none)$/i;
/** Likeliest first. Any other symbol comes before `1`, which is as often a lone hole. */
const STARTS = ['s', 'start', '@', '*', 'a', '2'];

function startRank(symbol: string): number {
  const rank = STARTS.indexOf(symbol.toLowerCase());
  return rank >= 0 ? rank : STARTS.length + Number(/^[1eg]$/i.test(symbol));
}

/** Some programs store a solution: each tile has its step, from 1. */
function guessSteps(found: readonly string[]): SymbolsByRole | undefined {
  if (!found.includes('1') || !found.every((symbol) => /^(\d{1,5}|-1|\.)$/.test(symbol))) return undefined;
  const last = found.reduce((most, symbol) => Math.max(most, Number(symbol) || 0), 0);
  return { tile: [`2-${last}`], hole: found.filter((symbol) => !(Number(symbol) > 0)), start: ['1'] };
}

/** The likeliest meanings, for a message to offer: marks come once a board, and tiles most often. */
export function guessSymbols(boards: readonly (readonly string[])[]): SymbolsByRole | undefined {
  const counts = new Map<string, number>();
  for (const symbols of boards)
    for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const found = [...counts].sort(([, a], [, b]) => b - a).map(([symbol]) => symbol);
  if (found.length > MOST_SYMBOLS) return guessSteps(found);
  const [tile, ...rest] = found;
  const marks = rest
    .filter((symbol) => !NEVER_A_MARK.test(symbol) && counts.get(symbol) === boards.length)
    .sort((a, b) => startRank(a) - startRank(b));
  const start = marks.slice(0, 1);
  const end = marks.slice(1, 2).filter(([letter]) => rest.length > 2 || /[eg]/i.test(letter));
  return { tile: [tile], hole: rest.filter((symbol) => ![...start, ...end].includes(symbol)), start, end };
}
