import { boardToRows } from '../../src/puzzle/board.js';
import type { BoardOrProblem } from '../../src/puzzle/input/problem.js';
import { parseBoards, type Symbols } from '../../src/puzzle/parse-boards.js';

/** `S#/##`, or a problem's code with its line and column. */
export function brief(parsed: BoardOrProblem) {
  if ('board' in parsed) return boardToRows(parsed.board).join('/');
  const { code, at } = parsed.problem;
  return at ? `${code} ${at.line}:${at.column}` : code;
}

export const read = (input: string | Uint8Array, symbols?: Symbols) => parseBoards(input, symbols).map(brief);
