import { distance } from '../colour.js';
import type { Picture } from '../picture.js';

/** A coarse net over a picture. Its links check every pixel they pass, so no hairline slips through. */
export interface Mesh {
  readonly picture: Picture;
  /** Pixels from one node to the next. */
  readonly step: number;
  /** How many pixels back a link looks. */
  readonly span: number;
  readonly columns: number;
  readonly rows: number;
  /** For each node, the largest change of colour on the way from the node to its left. */
  readonly fromLeft: Uint8Array;
  /** The same from the node above. */
  readonly fromAbove: Uint8Array;
}

/** A phone's screen gets about 240 nodes across, which leaves a dozen for a tile of a 20-column board. */
const MOST_NODES = 130_000;
/** A blurred edge changes little from one pixel to the next. */
const MIN_SPAN = 3;

export function meshOf(picture: Picture): Mesh {
  const { width, height, pixels } = picture;
  const step = Math.max(1, Math.ceil(Math.sqrt((width * height) / MOST_NODES)));
  const [columns, rows] = [Math.ceil(width / step), Math.ceil(height / step)];
  const fromLeft = new Uint8Array(columns * rows);
  const fromAbove = new Uint8Array(columns * rows);
  const span = Math.max(step, MIN_SPAN);
  for (let row = 0; row < rows; row++) {
    for (let column = 0, node = row * columns; column < columns; column++, node++) {
      const at = (row * width + column) * step;
      fromLeft[node] = changeBefore(pixels, at, 1, Math.min(span, column * step));
      fromAbove[node] = changeBefore(pixels, at, width, Math.min(span, row * step));
    }
  }
  return { picture, step, span, columns, rows, fromLeft, fromAbove };
}

function changeBefore(pixels: Int32Array, at: number, stride: number, span: number): number {
  const colour = pixels[at];
  let change = 0;
  for (let back = 1, other = at - stride, last = colour; back <= span; back++, other -= stride) {
    if (pixels[other] === last) continue;
    last = pixels[other];
    change = Math.max(change, distance(colour, last));
  }
  return change;
}
