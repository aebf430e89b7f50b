import { toPlainSymbols } from './plain-symbols.js';

export interface TextLine {
  /** Counted from 1. */
  readonly number: number;
  readonly original: string;
  /** In plain symbols, with quotes blanked out and no trailing separators. */
  readonly text: string;
  /** `text` without its separators. */
  readonly cells: string;
}

const SEPARATORS = ' \t,;';

function trimSeparators(text: string): string {
  let end = text.length;
  while (end > 0 && SEPARATORS.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

export function splitLines(text: string): TextLine[] {
  // Converting CRLF a second time leaves CR CR LF.
  return text.split(/\r{0,2}\n|[\r\f\v\u0085\u2028\u2029]/).map((original, index) => {
    const text = trimSeparators(toPlainSymbols(original).replaceAll('"', ' '));
    return { number: index + 1, original, text, cells: text.replace(/[ \t,;]/g, '') };
  });
}
