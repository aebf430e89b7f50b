import { distance } from '../colour.js';
import type { Picture } from '../picture.js';

/** A coarse net over a picture. Its links check every pixel they pass, so no hairline slips through. */
export interface Mesh {
  readonly picture: Picture;
  /** Pixels from one node to the next. */
  readonly step: number;
  readonly columns: number;
  readonly rows: number;
  /** For each node, the largest change of colour on the way from the node to its left. */
  readonly fromLeft: Uint8Array;
  /** The same from the node above. */
  readonly fromAbove: Uint8Array;
}

/** A phone's screen gets about 240 nodes across, which leaves a dozen for a tile of a 20-column board. */
const MOST_NODES = 130_000;

export function meshOf(picture: Picture): Mesh {
  const { width, height, pixels } = picture;
  const step = Math.max(1, Math.ceil(Math.sqrt((width * height) / MOST_NODES)));
  const [columns, rows] = [Math.ceil(width / step), Math.ceil(height / step)];
  const fromLeft = new Uint8Array(columns * rows);
  const fromAbove = new Uint8Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    const [node, pixel] = [row * columns, row * step * width];
    measureLinks(pixels, pixel + step, step, 1, fromLeft.subarray(node + 1, node + columns));
    if (row > 0) measureLinks(pixels, pixel, step, width, fromAbove.subarray(node, node + columns));
  }
  return { picture, step, columns, rows, fromLeft, fromAbove };
}

function measureLinks(
  pixels: Int32Array,
  first: number,
  step: number,
  stride: number,
  links: Uint8Array,
): void {
  for (let link = 0, at = first; link < links.length; link++, at += step) {
    const colour = pixels[at];
    let change = 0;
    for (let back = 1, other = at - stride; back <= step; back++, other -= stride) {
      if (pixels[other] !== colour) change = Math.max(change, distance(colour, pixels[other]));
    }
    links[link] = change;
  }
}
