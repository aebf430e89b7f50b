import type { Frame } from '../device/frame.js';
import { BLOCK, type EdgeScan, type LineScan, linePosition } from './edge-scan.js';
import { type Crossing, isSquarish, measureSquare, type Square } from './measure-square.js';

/** The lowest finds faint tiles in a clean picture, the highest plain tiles in a noisy one. */
const EDGE_THRESHOLDS = [3, 7, 14, 28];
/** Bounds the time that a chequered picture can take; four boards of 15×15 fit. */
const MAX_SQUARES = 1000;

export function findSquares(frame: Frame, scan: EdgeScan): Square[] {
  const squares: Square[] = [];
  const ends = new Int32Array(scan.rows.lines * scan.columns.lines * 4);
  for (const threshold of EDGE_THRESHOLDS) {
    for (const crossing of findCrossings(scan, threshold, ends)) {
      if (squares.length === MAX_SQUARES) return squares;
      const known = squares.findIndex((other) => samePatch(other, crossing));
      // Ringing near an edge stops a run early at a low threshold, so a larger find is measured again.
      if (known >= 0 && crossing.width + crossing.height < squares[known].width + squares[known].height + 2)
        continue;
      const square = measureSquare(frame, crossing, scan.lag);
      if (square) squares[known >= 0 ? known : squares.length] = square;
    }
  }
  return squares;
}

function samePatch(a: Square | Crossing, b: Square | Crossing): boolean {
  const slack = a.width * 0.12;
  return (
    Math.abs(a.x - b.x) < slack && Math.abs(a.y - b.y) < slack && Math.abs(a.width - b.width) < 2 * slack
  );
}

/** `ends` is working space. */
function findCrossings(
  { rows, columns, spacing, lag }: EdgeScan,
  threshold: number,
  ends: Int32Array,
): Crossing[] {
  const shortest = Math.max(7, spacing);
  const crossings: Crossing[] = [];
  const across = ends.subarray(0, ends.length / 2);
  const down = ends.subarray(ends.length / 2);
  findRuns(rows, columns.lines, spacing, threshold, across);
  findRuns(columns, rows.lines, spacing, threshold, down);
  for (let row = 0; row < rows.lines; row++) {
    for (let column = 0; column < columns.lines; column++) {
      const h = (row * columns.lines + column) * 2;
      const v = (column * rows.lines + row) * 2;
      const width = across[h + 1] - across[h] + lag - 1;
      const height = down[v + 1] - down[v] + lag - 1;
      if (width < shortest || height < shortest || !isSquarish(width, height)) continue;
      const x = (across[h] + across[h + 1]) / 2;
      const y = (down[v] + down[v + 1]) / 2;
      const atX = linePosition(spacing, column) + 0.5;
      keepLargest(crossings, { x, y, width, height, atX, atY: linePosition(spacing, row) + 0.5 });
    }
  }
  return crossings;
}

function keepLargest(crossings: Crossing[], crossing: Crossing): void {
  const index = crossings.findLastIndex((other) => samePatch(other, crossing));
  if (index < 0) {
    if (crossings.length < MAX_SQUARES) crossings.push(crossing);
  } else if (crossing.width + crossing.height > crossings[index].width + crossings[index].height) {
    crossings[index] = crossing;
  }
}

/** Writes, for each point where a line meets one of the other direction, the ends of the even run there. */
function findRuns(scan: LineScan, stops: number, spacing: number, threshold: number, ends: Int32Array): void {
  const { lines, length, strength, peaks } = scan;
  for (let line = 0; line < lines; line++) {
    const base = line * length;
    let from = 0;
    let to = 0;
    for (let stop = 0; stop < stops; stop++) {
      const at = linePosition(spacing, stop);
      if (at >= to) {
        from = at;
        to = at;
        while (to < length && strength[base + to] <= threshold) {
          const block = ((base + to) / BLOCK) | 0;
          to = peaks[block] <= threshold ? Math.min(length, (block + 1) * BLOCK - base) : to + 1;
        }
        while (to > at && from > 0 && strength[base + from - 1] <= threshold) from--;
      }
      ends[(line * stops + stop) * 2] = from;
      ends[(line * stops + stop) * 2 + 1] = to;
    }
  }
}
