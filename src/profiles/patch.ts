import type { Rgb, ScreenBox, ScreenPoint } from '../device/frame.js';
import type { ColourTest } from './colour.js';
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

/** Finds the patches of one colour, each of them once. */
export class PatchFinder {
  readonly #view: DesignView;
  readonly #test: ColourTest;
  readonly #seen: Uint8Array;

  constructor(view: DesignView, test: ColourTest) {
    this.#view = view;
    this.#test = test;
    this.#seen = new Uint8Array(view.columns * view.rows);
  }

  /** The patch at a thumbnail pixel, unless it has another colour or was found before. */
  at(seed: number): Patch | undefined {
    if (!this.#take(seed)) return undefined;
    const { columns, rows, pixels } = this.#view;
    const spanOfRow: [number, number][] = [];
    const sum = [0, 0, 0];
    let top = rows;
    let pixelCount = 0;
    const open = [seed];
    for (let index = open.pop(); index !== undefined; index = open.pop()) {
      const column = index % columns;
      const row = (index - column) / columns;
      spanOfRow[row] ??= [column, column];
      const span = spanOfRow[row];
      span[0] = Math.min(span[0], column);
      span[1] = Math.max(span[1], column);
      top = Math.min(top, row);
      pixelCount++;
      for (let channel = 0; channel < 3; channel++) sum[channel] += pixels[index * 3 + channel];
      // Diagonal neighbours count, or a thin cross would fall apart.
      for (let y = Math.max(0, row - 1); y <= Math.min(rows - 1, row + 1); y++) {
        for (let x = Math.max(0, column - 1); x <= Math.min(columns - 1, column + 1); x++) {
          if (this.#take(y * columns + x)) open.push(y * columns + x);
        }
      }
    }
    const spans = spanOfRow.slice(top);
    const left = Math.min(...spans.map(([first]) => first));
    const right = Math.max(...spans.map(([, last]) => last));
    const [red, green, blue] = sum.map((total) => Math.round(total / pixelCount));
    return {
      box: {
        left: left * GRAIN,
        top: top * GRAIN,
        width: (right - left + 1) * GRAIN,
        height: spans.length * GRAIN,
      },
      colour: [red, green, blue],
      pixelCount,
      spans,
    };
  }

  #take(index: number): boolean {
    if (this.#seen[index]) return false;
    this.#seen[index] = 1;
    const { pixels } = this.#view;
    return this.#test(pixels[index * 3], pixels[index * 3 + 1], pixels[index * 3 + 2]);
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
