import { type Row, wholeNumber } from './grid.js';
import type { Legend } from './legend.js';
import type { TextPosition } from './problem.js';

const FIELD = /[^ \t,;]+/g;
const CHARACTER = /[^ \t,;]/gu;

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
  return rowOf(text.match(legend.touchingSymbol) ?? [], legend.touchingSymbol, text, origin);
}

/** A row whose cells either all touch or are all separated; only separated ones can be words or numbers. */
export function splitRow(text: string, origin: TextPosition, legend: Legend): Row {
  if (legend.knows(' ') && !/[\t,;]/.test(text)) return touchingRow(text, origin, legend);
  const fields = text.match(FIELD) ?? [];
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
    ...rowOf(text.match(CHARACTER) ?? [], CHARACTER, text, origin),
    flaw: { code: 'uneven-spacing', at: gap },
  };
}
