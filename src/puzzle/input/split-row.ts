import { type Row, wholeNumber } from './grid.js';
import type { Legend } from './legend.js';
import { MAX_SIDE, type TextPosition } from './problem.js';

const FIELD = /[^ \t,;]+/g;
const CHARACTER = /[^ \t,;]/gu;

/** More than the largest board has on one line, so that a row cut off here is still refused. */
const MOST_SYMBOLS_READ = 2 * MAX_SIDE ** 2;

function matches(text: string, pattern: RegExp): string[] {
  if (text.length <= MOST_SYMBOLS_READ) return text.match(pattern) ?? [];
  const found: string[] = [];
  for (const [symbol] of text.matchAll(pattern)) if (found.push(symbol) === MOST_SYMBOLS_READ) break;
  return found;
}

/** `origin` is where `text` begins. Positions are found again on demand, as only a message needs them. */
function rowOf(symbols: string[], pattern: RegExp, text: string, origin: TextPosition): Row {
  const at = (index: number): TextPosition => {
    let passed = 0;
    for (const match of text.matchAll(pattern)) {
      if (passed++ === index) return { line: origin.line, column: origin.column + match.index };
    }
    return { line: origin.line, column: origin.column + text.length };
  };
  return { symbols, at };
}

/** A row in which every character is a cell, spaces included. */
export function touchingRow(text: string, origin: TextPosition, legend: Legend): Row {
  return rowOf(matches(text, legend.touchingSymbol), legend.touchingSymbol, text, origin);
}

/** A row whose cells either all touch or are all separated; only separated ones can be words or numbers. */
export function splitRow(text: string, origin: TextPosition, legend: Legend): Row {
  if (legend.knows(' ') && !/[\t,;]/.test(text)) return touchingRow(text, origin, legend);
  const fields = matches(text, FIELD);
  if (fields.length < 2) {
    const [field = ''] = fields;
    return touchingRow(field, { line: origin.line, column: origin.column + text.indexOf(field) }, legend);
  }
  const symbols = fields.map(wholeNumber);
  const otherNumbers = symbols.some(
    (symbol) => /^-?\d+$/.test(symbol) && !legend.knows(symbol) && !legend.isRun(symbol),
  );
  if (otherNumbers || !symbols.some((symbol) => legend.isRun(symbol)))
    return rowOf(symbols, FIELD, text, origin);
  // A gap among cells that touch may have been meant as a hole, and we do not guess.
  const gap = { line: origin.line, column: origin.column + text.search(/(?<=[^ \t,;])[ \t,;]/) };
  return {
    ...rowOf(matches(text, CHARACTER), CHARACTER, text, origin),
    flaw: { code: 'uneven-spacing', at: gap },
  };
}
