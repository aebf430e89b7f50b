import type { TextPosition } from '../problem.js';

export interface Token {
  readonly kind: 'open' | 'close' | 'assign' | 'semicolon' | 'word' | 'string';
  /** For a string, what is between its quotes. */
  readonly text: string;
  readonly at: TextPosition;
  /** Whether it touches a word or a closing bracket before it, as in `map[8]` or `array(`. */
  readonly attached: boolean;
}

// Every quote is a double one by now. A string or comment that is not closed runs out with its line or file.
const TOKEN = new RegExp(
  [
    /"""(?<long>.*?)(?:"""|$)/s,
    /(?<=[=:,([]\s{0,80})`(?<template>[^`]+)`/,
    /"(?<short>[^"\\\n]*(?:\\[^\n][^"\\\n]*)*)"?/,
    /(?<comment>\/\*.*?(?:\*\/|$)|\/\/[^\n]*)/s,
    /(?<open>[[({])|(?<close>[\])}])|(?<assign>[=:])|(?<semicolon>;)/,
    /(?<word>[^\s[\](){}=:;,"`]+)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gs',
);

/** A `#` is a tile in `[S, #, #]`, and begins a comment before words, a bracket or a string. */
const HASH_COMMENT = /^#+ *["[({]|^[^\n\])}]*(?:[a-z]{2}|\p{Script=Han})/u;

function isHashComment(text: string, offset: number, previous: Token | undefined, line: number): boolean {
  const endsRow = previous?.kind === 'close' && previous.at.line === line;
  const apart = previous?.kind === 'string' && /^#+ /.test(text.slice(offset, offset + 8));
  return endsRow || apart || HASH_COMMENT.test(text.slice(offset, offset + 80));
}

/** What JSON, Python, JavaScript and their kin have in common, without commas and comments. */
export function* tokenise(text: string): Generator<Token> {
  const pattern = new RegExp(TOKEN);
  let [line, lineStart, lineEnd] = [0, 0, -1];
  let previous: Token | undefined;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { long, template, short, comment, open, close, assign, word } = match.groups ?? {};
    for (; lineEnd < match.index; line++) {
      lineStart = lineEnd + 1;
      lineEnd = text.indexOf('\n', lineStart);
      if (lineEnd < 0) lineEnd = text.length;
    }
    if (comment) continue;
    if (word?.startsWith('#') && isHashComment(text, match.index, previous, line)) {
      pattern.lastIndex = lineEnd;
      continue;
    }
    const quoted = long ?? template ?? short;
    const mark = open ? 'open' : close ? 'close' : assign ? 'assign' : 'semicolon';
    const quoteLength = long === undefined ? Number(quoted !== undefined) : 3;
    previous = {
      kind: quoted === undefined ? (word ? 'word' : mark) : 'string',
      text: quoted ?? match[0],
      at: { line, column: match.index - lineStart + quoteLength + 1 },
      attached: open !== undefined && /[\w\]!>]/.test(text[match.index - 1] ?? ''),
    };
    yield previous;
  }
}
