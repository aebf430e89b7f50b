import { type Colour, channel, distance, medianColour, packColour } from './colour.js';
import { PER_CELL } from './sample-grid.js';
import { clamp, mean, median, quantile, slope } from './statistics.js';

/** A colour seen at a column and row of a sample grid. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly colour: Colour;
}

/** Keeps a few close spots from giving a steep gradient. */
const DAMPING = PER_CELL ** 2;

/** A colour that may change evenly across the board, fitted so that stray spots do not bend it. */
export class ColourPlane {
  /** How far the spots that belong to the plane stray from it. */
  readonly spread: number;
  /** For each channel: its value at (0, 0), then its slopes in x and y. */
  readonly #terms = new Float64Array(9);
  readonly #limits: readonly number[];

  constructor(spots: readonly Spot[]) {
    const xs = spots.map(({ x }) => x);
    const ys = spots.map(({ y }) => y);
    const margin = 2 * PER_CELL;
    this.#limits = [
      Math.min(...xs) - margin,
      Math.max(...xs) + margin,
      Math.min(...ys) - margin,
      Math.max(...ys) + margin,
    ];
    const middle = medianColour(spots.map(({ colour }) => colour));
    let errors = spots.map(({ colour }) => distance(colour, middle));
    for (const tolerance of [1, 2, 3]) {
      const limit = 1 + tolerance * median(errors);
      this.#fit(spots.filter((_, index) => errors[index] <= limit));
      errors = spots.map(({ x, y, colour }) => distance(colour, this.at(x, y)));
    }
    const limit = 3 + 5 * median(errors);
    this.spread = quantile(
      errors.filter((error) => error <= limit),
      0.9,
    );
  }

  at(column: number, row: number): Colour {
    const terms = this.#terms;
    const x = clamp(column, this.#limits[0], this.#limits[1]);
    const y = clamp(row, this.#limits[2], this.#limits[3]);
    return packColour(
      terms[0] + terms[1] * x + terms[2] * y,
      terms[3] + terms[4] * x + terms[5] * y,
      terms[6] + terms[7] * x + terms[8] * y,
    );
  }

  #fit(spots: readonly Spot[]): void {
    const xs = spots.map(({ x }) => x);
    const ys = spots.map(({ y }) => y);
    for (let index = 0; index < 3; index++) {
      const values = spots.map(({ colour }) => channel(colour, index));
      const slopeWithout = (along: number[], other: number[], otherSlope: number): number =>
        slope(
          along,
          values.map((value, at) => value - otherSlope * other[at]),
          DAMPING,
        );
      const slopeX = slopeWithout(xs, ys, slope(ys, values, DAMPING));
      const slopeY = slopeWithout(ys, xs, slopeX);
      this.#terms.set([mean(values) - slopeX * mean(xs) - slopeY * mean(ys), slopeX, slopeY], index * 3);
    }
  }
}
