import { decodeText } from './decode-text.js';
import { findGrids } from './find-grids.js';
import type { Legend } from './legend.js';
import { unfold } from './one-line-boards.js';
import { toPlainSymbols } from './plain-symbols.js';
import type { BoardProblem } from './problem.js';
import { type Expectations, type GridReading, readGrid } from './read-grid.js';
import { sharedFault } from './shared-fault.js';

/** With no grid, the problem is with the input as a whole. */
export type TextBoard = GridReading | { readonly problem: BoardProblem; readonly grid?: undefined };

/** Enough to tell a file in other symbols from one with some slips. */
const BOARDS_SURVEYED = 1000;

// Converting CRLF a second time leaves CR CR LF.
const LINE_BREAK = /\r{1,2}\n|[\r\f\v\u0085\u2028\u2029]/g;

function* readGrids(text: string, legend: Legend, expected: Expectations): Generator<GridReading> {
  for (const written of findGrids(text.replace(LINE_BREAK, '\n'), legend)) {
    for (const grid of unfold(written, legend, expected.columns)) {
      yield { ...readGrid(grid, legend, expected), grid };
    }
  }
}

/** In a file that draws its tiles with our hole, a board with no holes seems to be a start alone. */
function isSound(reading: GridReading): boolean {
  return 'value' in reading && reading.value.tiles.filter(Boolean).length > 1;
}

/**
 * Every board in a text, one at a time and never none. A bad one does not hide the good ones, but a
 * file in other symbols has one problem, not one for each board.
 */
export function* readText(
  input: string | Uint8Array,
  legend: Legend,
  expected: Expectations = {},
): Generator<TextBoard> {
  const text = typeof input === 'string' ? input : decodeText(input);
  if (text === undefined) {
    yield { problem: { code: 'not-text' } };
    return;
  }
  const readings = readGrids(text, legend, expected);
  const surveyed: GridReading[] = [];
  for (let next = readings.next(); !next.done; next = readings.next()) {
    if (surveyed.push(next.value) === BOARDS_SURVEYED) break;
  }
  if (surveyed.length === 0)
    yield { problem: { code: /[^\s,;"]/.test(toPlainSymbols(text)) ? 'no-rows' : 'empty' } };
  const shared = sharedFault(surveyed, legend);
  for (const part of [surveyed, readings]) {
    for (const reading of part) {
      if (reading.grid === shared?.grid) yield shared;
      else if (!shared || isSound(reading)) yield reading;
    }
  }
}
