import type { Rgb, ScreenBox, ScreenPoint, Size } from '../device/frame.js';
import { scaled } from '../pixels/boxes.js';
import type { ColourTest } from '../pixels/colour.js';
import { Flood } from '../pixels/flood.js';
import { type DesignView, GRAIN } from './design-view.js';

/** A connected stretch of one colour in a `DesignView`, in design pixels. */
export interface Patch {
  readonly box: ScreenBox;
  readonly colour: Rgb;
  /** In thumbnail pixels. */
  readonly pixelCount: number;
  /** For each thumbnail row from the top, its first and last column. Writing on it lies between the two. */
  readonly spans: readonly (readonly [first: number, last: number])[];
}

/** Finds the patches of one colour, each of them once, and none larger than `most`. */
export class PatchFinder {
  readonly #view: DesignView;
  readonly #flood: Flood;

  constructor(view: DesignView, test: ColourTest, most?: Size) {
    let [lastColour, lastVerdict] = [-1, false];
    const belongs = (index: number): boolean => {
      const colour = view.packedAt(index);
      // Neighbours mostly have the very same colour.
      if (colour !== lastColour) lastVerdict = test(colour & 255, (colour >> 8) & 255, colour >> 16);
      lastColour = colour;
      return lastVerdict;
    };
    const largest = most && { width: most.width / GRAIN, height: most.height / GRAIN };
    this.#view = view;
    this.#flood = new Flood({ width: view.columns, height: view.rows }, belongs, largest);
  }

  /** The patch at a thumbnail pixel, unless it has another colour, is too large or was found before. */
  at(seed: number): Patch | undefined {
    const found = this.#flood.at(seed);
    if (!found) return undefined;
    const { runs, box, area } = found;
    const spans: [number, number][] = [];
    const sum = [0, 0, 0];
    for (const { y, from, to } of runs) {
      spans[y - box.top] = [spans[y - box.top]?.[0] ?? from, to - 1];
      for (let x = from; x < to; x++) {
        const colour = this.#view.packedAt(y * this.#view.columns + x);
        sum[0] += colour & 255;
        sum[1] += (colour >> 8) & 255;
        sum[2] += colour >> 16;
      }
    }
    const [red, green, blue] = sum.map((total) => Math.round(total / area));
    return { box: scaled(box, GRAIN), colour: [red, green, blue], pixelCount: area, spans };
  }
}

/** The share of its bounding box that a patch fills, with whatever is written on it. */
export function fillOf({ box, spans }: Patch): number {
  const filled = spans.reduce((sum, [first, last]) => sum + last - first + 1, 0);
  return (filled * GRAIN * GRAIN) / (box.width * box.height);
}

export function patchCovers({ box, spans }: Patch, { x, y }: ScreenPoint): boolean {
  const span = spans[Math.floor((y - box.top) / GRAIN)];
  return span !== undefined && x >= span[0] * GRAIN && x <= (span[1] + 1) * GRAIN;
}
