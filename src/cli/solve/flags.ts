import { numberedBoard } from '../../puzzle/input/numbered-board.js';
import type { BoardOrProblem } from '../../puzzle/input/problem.js';
import { DEFAULT_TIMEOUT_MS } from '../../puzzle/solve.js';
import { PATH_FORMATS, type PathFormat } from './path-formats.js';
import { usageError } from './wording.js';

export interface SolveFlags {
  readonly rows?: string;
  readonly cols?: string;
  readonly start?: string;
  readonly holes?: string;
  readonly format?: string;
  readonly out?: string;
  readonly timeout?: string;
}

export function readFormat({ format = 'board' }: SolveFlags): PathFormat {
  const name = format.toLowerCase();
  if (Object.hasOwn(PATH_FORMATS, name)) return PATH_FORMATS[name];
  throw usageError('bad-format', (text) => text.badFormat(format, Object.keys(PATH_FORMATS).join(', ')));
}

export function readTimeoutMs({ timeout }: SolveFlags): number {
  if (timeout === undefined) return DEFAULT_TIMEOUT_MS;
  const match = /^(\d*\.?\d+) ?(ms|s)?$/.exec(timeout.normalize('NFKC').trim().toLowerCase());
  const timeoutMs = Number(match?.[1]) * (match?.[2] === 'ms' ? 1 : 1000);
  if (timeoutMs > 0) return timeoutMs;
  throw usageError('bad-timeout', (text) => text.badTimeout(timeout));
}

/** The board that the flags describe by numbers, if they describe one. */
export function readNumberedBoard({ rows, cols, start, holes }: SolveFlags): BoardOrProblem | undefined {
  if (rows !== undefined && cols !== undefined && start !== undefined) {
    return numberedBoard(`${rows}×${cols}`, start, holes ?? '');
  }
  const needed = Object.entries({ '--rows': rows, '--cols': cols, '--start': start });
  const missing = needed.filter(([, value]) => value === undefined).map(([flag]) => flag);
  if (missing.length === needed.length && holes === undefined) return undefined;
  throw usageError('missing-flags', (text) => text.missingFlags(missing.join(', ')));
}
