import type { Board } from '../board.js';

/** The most rows, and the most columns, that an input may have. */
export const MAX_SIDE = 300;

/** Counted from 1, as an editor shows it. */
export interface TextPosition {
  readonly line: number;
  readonly column: number;
}

/** Why an input is not a board. */
export type BoardProblem = { readonly at?: TextPosition } & (
  | { readonly code: 'empty' | 'not-text' | 'no-rows' | 'no-start' | 'several-ends' }
  | { readonly code: 'several-starts' | 'empty-cell' | 'uneven-spacing' | 'uneven-indent' | 'unclear-title' }
  | { readonly code: 'unknown-symbol'; readonly symbol: string }
  | { readonly code: 'ragged'; readonly cells: number; readonly expected: number }
  | { readonly code: 'too-large'; readonly rows: number; readonly columns: number }
  | { readonly code: 'bad-size' | 'bad-cell' | 'bad-start' | 'start-on-hole'; readonly text: string }
  | { readonly code: 'off-board'; readonly text: string; readonly rows: number; readonly columns: number }
);

export type BoardOrProblem = { readonly board: Board } | { readonly problem: BoardProblem };

export function sizeProblem(rows: number, columns: number): BoardProblem | undefined {
  return Math.max(rows, columns) > MAX_SIDE ? { code: 'too-large', rows, columns } : undefined;
}
