import type { Rgb, ScreenBox, ScreenPoint, Size } from '../device/frame.js';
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

const [OTHER, FREE, TAKEN, OVERSIZED] = [1, 2, 3, 4];

/** Finds the patches of one colour, each of them once. */
export class PatchFinder {
  readonly #view: DesignView;
  readonly #test: ColourTest;
  readonly #most?: Size;
  /** By thumbnail pixel; 0 until it has been tested. */
  readonly #verdicts: Uint8Array;
  #lastColour = -1;
  #lastVerdict = 0;

  /** A patch larger than `most` is given up at once, which spares filling a whole background. */
  constructor(view: DesignView, test: ColourTest, most?: Size) {
    this.#most = most;
    this.#view = view;
    this.#test = test;
    this.#verdicts = new Uint8Array(view.columns * view.rows);
  }

  /** The patch at a thumbnail pixel, unless it has another colour, is too large or was found before. */
  at(seed: number): Patch | undefined {
    if (!this.#isFree(seed)) return undefined;
    const { columns, rows } = this.#view;
    const spanOfRow: [number, number][] = [];
    const sum = [0, 0, 0];
    const runs: (readonly [from: number, to: number])[] = [];
    let [top, bottom, left, right] = [rows, 0, columns, 0];
    let pixelCount = 0;
    const open = [seed];
    for (let index = open.pop(); index !== undefined; index = open.pop()) {
      if (this.#verdicts[index] === TAKEN) continue;
      // A whole run of the row is taken at once.
      const row = Math.floor(index / columns);
      const rowStart = row * columns;
      let first = index - rowStart;
      let last = first;
      while (first > 0 && this.#isFree(rowStart + first - 1)) first--;
      while (last < columns - 1 && this.#isFree(rowStart + last + 1)) last++;
      this.#verdicts.fill(TAKEN, rowStart + first, rowStart + last + 1);
      runs.push([rowStart + first, rowStart + last + 1]);
      [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
      [left, right] = [Math.min(left, first), Math.max(right, last)];
      // Diagonal neighbours count, or a thin cross would fall apart.
      const [from, to] = [rowStart + Math.max(0, first - 1), rowStart + Math.min(columns - 1, last + 1)];
      const fits =
        !this.#exceeds(right - left + 1, bottom - top + 1) &&
        (row === 0 || this.#addRuns(from - columns, to - columns, open)) &&
        (row === rows - 1 || this.#addRuns(from + columns, to + columns, open));
      if (!fits) {
        for (const run of runs) this.#verdicts.fill(OVERSIZED, ...run);
        return undefined;
      }
      for (let at = rowStart + first; at <= rowStart + last; at++) {
        const colour = this.#view.packedAt(at);
        sum[0] += colour & 255;
        sum[1] += (colour >> 8) & 255;
        sum[2] += colour >> 16;
      }
      const span = spanOfRow[row] ?? [first, last];
      spanOfRow[row] = [Math.min(span[0], first), Math.max(span[1], last)];
      pixelCount += last - first + 1;
    }
    const spans = spanOfRow.slice(top);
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

  #exceeds(columns: number, rows: number): boolean {
    const most = this.#most;
    return most !== undefined && (columns * GRAIN > most.width || rows * GRAIN > most.height);
  }

  /** False on meeting a part of a patch that was given up. */
  #addRuns(from: number, to: number, open: number[]): boolean {
    for (let index = from, inRun = false; index <= to; index++) {
      if (this.#verdicts[index] === OVERSIZED) return false;
      const free = this.#isFree(index);
      if (free && !inRun) open.push(index);
      inRun = free;
    }
    return true;
  }

  #isFree(index: number): boolean {
    if (this.#verdicts[index] === 0) {
      const colour = this.#view.packedAt(index);
      // Neighbours mostly have the very same colour.
      if (colour !== this.#lastColour)
        this.#lastVerdict = this.#test(colour & 255, (colour >> 8) & 255, colour >> 16) ? FREE : OTHER;
      this.#lastColour = colour;
      this.#verdicts[index] = this.#lastVerdict;
    }
    return this.#verdicts[index] === FREE;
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
