// Compares pictures by the mean colours of square blocks, which scaling and compression leave as they are.
import { type Frame, smallestOf } from '../device/frame.js';
import { shortSide } from './boxes.js';

const BLOCKS_ACROSS = 24;
/** Pixels sampled along a block's side. */
const SAMPLES = 15;
/** Of 255. Scaling can move a hard edge across one row of samples, and compression adds a little. */
const TOLERANCE = 255 / SAMPLES + 5;

/** Red, green and blue of each block, row by row. */
export type Blocks = Uint8Array;

export function blocksOf(frame: Frame): Blocks {
  const side = shortSide(frame) / BLOCKS_ACROSS;
  const [columns, rows] = [Math.round(frame.width / side), Math.round(frame.height / side)];
  const { width, height, data } = smallestOf(frame);
  const offsets = new Int32Array(columns * SAMPLES).map((_, at, all) => ((at + 0.5) * width) / all.length);
  const totals = new Uint32Array(columns * rows * 3);
  for (let down = 0; down < rows * SAMPLES; down++) {
    const line = Math.floor(((down + 0.5) * height) / (rows * SAMPLES)) * width;
    let to = Math.floor(down / SAMPLES) * columns * 3;
    for (let across = 0; across < offsets.length; to += 3)
      for (const end = across + SAMPLES; across < end; across++) {
        const from = (line + offsets[across]) * 4;
        totals[to] += data[from];
        totals[to + 1] += data[from + 1];
        totals[to + 2] += data[from + 2];
      }
  }
  return new Uint8Array(totals.map((total) => total / SAMPLES ** 2));
}

export const upsideDown = (blocks: Blocks): Blocks =>
  blocks.map((_, at) => blocks[blocks.length - 3 - at + 2 * (at % 3)]);

/** The blocks of a picture that lie outside the range that some others span there. */
export function blocksOutside(picture: Blocks, others: readonly Blocks[]): number[] {
  const isOutside = (at: number): boolean =>
    others.every((other) => picture[at] < other[at] - TOLERANCE) ||
    others.every((other) => picture[at] > other[at] + TOLERANCE);
  const outside: number[] = [];
  for (let at = 0; at < picture.length; at += 3)
    if (isOutside(at) || isOutside(at + 1) || isOutside(at + 2)) outside.push(at / 3);
  return outside;
}
