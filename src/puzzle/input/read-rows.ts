import { boardFromRows } from '../board.js';
import { type BoardOrProblem, type BoardProblem, sizeProblem, type TextPosition } from './problem.js';
import type { TextLine } from './text-line.js';
import { isUnclearTitle } from './titles.js';

function position(line: TextLine, index: number): TextPosition {
  return { line: line.number, column: index + 1 };
}

function indentOf({ text }: TextLine): number {
  return text.search(/[^ \t,;]/);
}

function symbolProblem(line: TextLine): BoardProblem | undefined {
  const unknown = /[^#.01SsEe \t,;]/u.exec(line.text);
  return unknown
    ? { code: 'unknown-symbol', symbol: unknown[0], at: position(line, unknown.index) }
    : undefined;
}

/** A gap among the cells may have been meant as a hole, and we do not guess. */
function gapProblem(line: TextLine): BoardProblem | undefined {
  const indent = indentOf(line);
  const body = line.text.slice(indent);
  const empty = body.search(/[,;][ \t]*[,;]|\t *\t/);
  if (empty >= 0) return { code: 'empty-cell', at: position(line, indent + empty + 1) };
  const gap = body.search(/[ \t,;]/);
  const someCellsTouch = /[^ \t,;]{2}/.test(body);
  return gap >= 0 && someCellsTouch
    ? { code: 'uneven-spacing', at: position(line, indent + gap) }
    : undefined;
}

/** How far a row is pushed right. Beside commas, semicolons or tabs, spaces are only padding. */
function offsetOf(line: TextLine): number {
  const indent = line.text.slice(0, indentOf(line));
  return /[\t,;]/.test(line.text.slice(indent.length)) ? indent.replaceAll(' ', '').length : indent.length;
}

function commonestWidth(lines: readonly TextLine[]): number {
  const widths = lines.map(({ cells }) => cells.length);
  const votes = (width: number): number => widths.filter((other) => other === width).length;
  return widths.reduce((best, width) => (width !== best && votes(width) > votes(best) ? width : best));
}

function shapeProblem(lines: readonly TextLine[]): BoardProblem | undefined {
  const expected = commonestWidth(lines);
  const ragged = lines.find(({ cells }) => cells.length !== expected);
  if (ragged) {
    return { code: 'ragged', cells: ragged.cells.length, expected, at: position(ragged, ragged.text.length) };
  }
  const shifted = lines.find((line) => offsetOf(line) !== offsetOf(lines[0]));
  if (shifted) return { code: 'uneven-indent', at: position(shifted, indentOf(shifted)) };
  return isUnclearTitle(lines) ? { code: 'unclear-title', at: position(lines[0], 0) } : undefined;
}

function startProblem(lines: readonly TextLine[]): BoardProblem | undefined {
  const [starts, ends] = [/s/gi, /e/gi].map((mark) =>
    lines.flatMap((line) => [...line.text.matchAll(mark)].map(({ index }) => position(line, index))),
  );
  if (starts.length === 0) return { code: 'no-start', at: position(lines[0], 0) };
  if (starts.length > 1) return { code: 'several-starts', at: starts[1] };
  return ends.length > 1 ? { code: 'several-ends', at: ends[1] } : undefined;
}

function lineProblem(lines: readonly TextLine[]): BoardProblem | undefined {
  for (const line of lines) {
    const problem = symbolProblem(line) ?? gapProblem(line);
    if (problem) return problem;
  }
  return undefined;
}

/** The board that these lines draw, or the first thing wrong with them. */
export function readRows(lines: readonly TextLine[]): BoardOrProblem {
  const widest = lines.reduce((width, { cells }) => Math.max(width, cells.length), 0);
  const problem =
    lineProblem(lines) ?? sizeProblem(lines.length, widest) ?? shapeProblem(lines) ?? startProblem(lines);
  if (problem) return { problem };
  return { board: boardFromRows(lines.map(({ cells }) => cells.toUpperCase().replaceAll('0', '.'))) };
}
