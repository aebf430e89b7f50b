import { type Row, wholeNumber } from '../grid.js';
import type { Legend } from '../legend.js';
import { splitRow, touchingRow } from '../split-row.js';
import type { Token } from './tokens.js';

/** `wall` or `Start`, as against a row in letters such as `soox`. */
function isName(text: string): boolean {
  return (
    /^[A-Za-z][a-z]{3,}$/.test(text) && /[^sexo]/i.test(text) && new Set(text).size >= 0.75 * text.length
  );
}

/** Whether a value is a whole row, such as `"S##."`, and not one cell. */
export function isRowText({ kind, text }: Token, legend: Legend): boolean {
  if (legend.knows(text) || [...text].length < 2) return false;
  if (kind === 'word') return legend.isRun(text) && !/^\d+\.?\d*$/.test(text);
  return !isName(text) && !/^-\d+$/.test(text);
}

export function rowOfCells(cells: readonly Token[]): Row {
  const last = cells[cells.length - 1];
  return {
    symbols: cells.map(({ text }) => wholeNumber(text) || ' '),
    at: (index) => cells[index]?.at ?? { line: last.at.line, column: last.at.column + last.text.length },
  };
}

/** Quotes show where a row ends, so among cells that touch a space is a symbol like any other. */
export function rowsOfTexts(texts: readonly Token[], legend: Legend): Row[] {
  const bare = texts.map(({ text }) => text.replace(/(\\[rn])+$/, ''));
  const separated = bare.map((text, index) => splitRow(text, texts[index].at, legend));
  const touching = separated.some(({ flaw }, index) => flaw || !/\S[\t ,;]+\S/.test(bare[index]));
  return touching ? bare.map((text, index) => touchingRow(text, texts[index].at, legend)) : separated;
}

/** The rows of a list with no inner brackets, if semicolons or lines of one length mark them. */
export function rowsOfFlatList(tokens: readonly Token[]): Row[] | undefined {
  const bySemicolon = tokens.some(({ kind }) => kind === 'semicolon');
  const rows: Token[][] = [[]];
  for (const [index, token] of tokens.entries()) {
    if (token.kind === 'semicolon' || (!bySemicolon && token.at.line !== tokens[index - 1]?.at.line))
      rows.push([]);
    if (token.kind !== 'semicolon') rows[rows.length - 1].push(token);
  }
  const filled = rows.filter((row) => row.length > 0);
  const even = filled.every((row) => row.length > 1 && row.length === filled[0].length);
  return filled.length > 1 && (bySemicolon || even) ? filled.map(rowOfCells) : undefined;
}
