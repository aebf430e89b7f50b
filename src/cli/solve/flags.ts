import type { CountFrom } from '../../puzzle/input/cell-list.js';
import type { TypedMarks } from '../../puzzle/input/draft.js';
import type { Legend } from '../../puzzle/input/legend.js';
import type { TypedNumbers } from '../../puzzle/input/numbered-board.js';
import { settlesStart } from '../../puzzle/input/place-marks.js';
import { DEFAULT_TIMEOUT_MS } from '../../puzzle/solve.js';
import { PATH_FORMATS, type PathFormat } from './path-formats.js';
import { readLegend } from './symbols-flag.js';
import { usageError } from './wording.js';

export interface SolveFlags extends Omit<TypedMarks, 'countFrom'> {
  readonly rows?: string;
  readonly cols?: string;
  readonly holes?: string;
  readonly countFrom?: string;
  readonly symbols?: string;
  readonly format?: string;
  readonly out?: string;
  readonly timeout?: string;
  readonly configDir?: string;
}

/** What the flags say about every input. */
export interface SolveSettings {
  readonly format: PathFormat;
  readonly timeoutMs: number;
  readonly legend: Legend;
  readonly marks: TypedMarks;
  readonly columns?: number;
  /** Where the boards that the user has shown are kept. */
  readonly configDir?: string;
}

function readFormat({ format = 'board' }: SolveFlags): PathFormat {
  const name = format.toLowerCase();
  if (Object.hasOwn(PATH_FORMATS, name)) return PATH_FORMATS[name];
  throw usageError('bad-format', (text) => text.badFormat(format, Object.keys(PATH_FORMATS).join(', ')));
}

function readTimeoutMs({ timeout }: SolveFlags): number {
  if (timeout === undefined) return DEFAULT_TIMEOUT_MS;
  const match = /^(\d*\.?\d+) ?(ms|s)?$/.exec(timeout.normalize('NFKC').trim().toLowerCase());
  const timeoutMs = Number(match?.[1]) * (match?.[2] === 'ms' ? 1 : 1000);
  if (timeoutMs > 0) return timeoutMs;
  throw usageError('bad-timeout', (text) => text.badTimeout(timeout));
}

function readCountFrom({ countFrom = '0' }: SolveFlags): CountFrom {
  const digit = countFrom.normalize('NFKC').trim();
  if (digit === '0' || digit === '1') return digit === '0' ? 0 : 1;
  throw usageError('bad-count-from', (text) => text.badCountFrom(countFrom));
}

export function readSettings(flags: SolveFlags): SolveSettings {
  const { start, end, anyStart, numbers, walls, symbols, configDir } = flags;
  const format = readFormat(flags);
  const marks = { start, end, anyStart, numbers, walls, countFrom: readCountFrom(flags) };
  const settings = { format, marks, timeoutMs: readTimeoutMs(flags), legend: readLegend(symbols), configDir };
  if (anyStart && start !== undefined) throw usageError('two-starts', (text) => text.twoStarts);
  return settings;
}

/** With files, `--cols` is the width of their boards; the other flags of a board by numbers are mistakes. */
export function readFileColumns({ rows, cols, holes }: SolveFlags): number | undefined {
  if ((rows ?? holes) !== undefined) throw usageError('files-and-numbers', (text) => text.filesAndNumbers);
  if (cols === undefined) return undefined;
  const columns = Number(cols.normalize('NFKC'));
  if (Number.isInteger(columns) && columns > 0) return columns;
  throw usageError('bad-size', (text) => text.badColumns(cols));
}

/** The board that the flags describe by numbers, if they describe one. A start alone may be for a pipe. */
export function readNumbers(
  { rows, cols, holes }: SolveFlags,
  marks: TypedMarks,
  isPiped: boolean,
): TypedNumbers | undefined {
  if (rows !== undefined && cols !== undefined && settlesStart(marks)) {
    return { ...marks, size: `${rows} ${cols}`, holes: holes ?? '' };
  }
  if ((rows ?? cols ?? holes) === undefined && (isPiped || marks.start === undefined)) return undefined;
  const isGiven = {
    '--rows': rows !== undefined,
    '--cols': cols !== undefined,
    '--start': settlesStart(marks),
  };
  const missing = Object.entries(isGiven).flatMap(([flag, given]) => (given ? [] : flag));
  throw usageError('missing-flags', (text) => text.missingFlags(missing.join(', ')));
}
