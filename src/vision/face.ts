// A face is a small picture of one cell, the same size whatever the cell's. Its pixels are called blocks.
import type { Frame, Rgb } from '../device/frame.js';
import { resample } from '../pixels/resample.js';
import type { Cell } from '../puzzle/board.js';
import { cellBox, type Lattice } from './lattice.js';

export const FACE_SIDE = 16;
/** How much a change of colour over a whole face counts, beside a change of pattern. */
const TINT_WEIGHT = 0.4;
/** No nearer face is searched for once one is this near. */
const NOISE = 0.5;

export const blocksWithin = (inset: number): number[] =>
  Array.from({ length: FACE_SIDE ** 2 }, (_, block) => block).filter((block) =>
    [block % FACE_SIDE, Math.floor(block / FACE_SIDE)].every((at) => at >= inset && at < FACE_SIDE - inset),
  );
/** The outermost blocks show gaps and neighbours, which differ from cell to cell. */
const COMPARED = Uint8Array.from(blocksWithin(1));
export const MIDDLE = blocksWithin(4);

type Range = readonly [least: Uint8Array, most: Uint8Array];

export class Face {
  /** The mean of its middle. */
  readonly colour: Rgb;
  #bounds?: Range;

  /** RGBA, row by row. */
  constructor(readonly data: Uint8Array) {
    const mean = (channel: number): number =>
      Math.round(MIDDLE.reduce((total, block) => total + data[block * 4 + channel], 0) / MIDDLE.length);
    this.colour = [mean(0), mean(1), mean(2)];
  }

  static at(frame: Frame, lattice: Lattice, cell: Cell): Face {
    return new Face(resample(frame, cellBox(lattice, cell), { width: FACE_SIDE, height: FACE_SIDE }).data);
  }

  colourOf(block: number): Rgb {
    return [this.data[block * 4], this.data[block * 4 + 1], this.data[block * 4 + 2]];
  }

  /** How unlike another it is, in steps of a colour channel. Anything from `limit` up may be given as `limit`. */
  distanceTo(other: Face, limit: number = Number.POSITIVE_INFINITY): number {
    const tint = this.colour.map((value, channel) => value - other.colour[channel]);
    const tinted = TINT_WEIGHT * Math.max(...tint.map(Math.abs));
    if (tinted >= limit) return limit;
    const room = limit - tinted;
    const here = this.#excessOver(other, tint, room);
    const back = tint.map((value) => -value);
    return here >= room ? limit : tinted + Math.max(here, other.#excessOver(this, back, room));
  }

  /** Each block may match any that lies next to its place, since lines and marks do not grow with the pitch. */
  #excessOver(other: Face, tint: readonly number[], limit: number): number {
    const [least, most] = other.#range();
    const budget = limit * limit * COMPARED.length;
    let total = 0;
    for (let block = 0; block < COMPARED.length; block++) {
      let worst = 0;
      for (let channel = 0, at = COMPARED[block] * 4; channel < 3; channel++, at++) {
        const value = this.data[at];
        const moved = value - tint[channel];
        // The ground around a tile does not change with it.
        const excess = Math.min(
          Math.max(least[at] - moved, moved - most[at]),
          Math.max(least[at] - value, value - most[at]),
        );
        if (excess > worst) worst = excess;
      }
      total += worst * worst;
      if (total >= budget) return limit;
    }
    return Math.sqrt(total / COMPARED.length);
  }

  #range(): Range {
    this.#bounds ??= widened(widened([this.data, this.data], 4), 4 * FACE_SIDE);
    return this.#bounds;
  }
}

/** Takes in the values that lie `step` bytes before and after each. */
function widened([least, most]: Range, step: number): Range {
  const [lower, higher] = [new Uint8Array(least), new Uint8Array(most)];
  for (let at = step; at < least.length - step; at++) {
    lower[at] = Math.min(least[at - step], least[at], least[at + step]);
    higher[at] = Math.max(most[at - step], most[at], most[at + step]);
  }
  return [lower, higher];
}

/** The distance to the nearest of some faces, or `limit` if none is nearer. */
export function nearest(
  face: Face,
  others: readonly Face[],
  limit: number = Number.POSITIVE_INFINITY,
): number {
  return others.reduce(
    (least, other) => (least < NOISE ? least : Math.min(least, face.distanceTo(other, least))),
    limit,
  );
}
