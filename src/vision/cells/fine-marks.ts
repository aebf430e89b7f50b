// Marks that are too fine for a face's samples to catch.
import type { Cell } from '../../puzzle/board.js';
import { type Colour, distance, distanceFromBlend } from '../colour.js';
import { spaced } from '../statistics.js';
import type { Face } from './face.js';
import { SIDES, towards } from './grid.js';
import type { Sampler } from './sampler.js';

/** The middle of a cell, in pitches. An even number across, so that none lies on a hint's hairline. */
const CORE: readonly Cell[] = spaced(-0.12, 0.12, 6).flatMap((down) =>
  spaced(-0.12, 0.12, 6).map((across): Cell => [down, across]),
);
/** Fewer are specks. */
export const MIN_CORE_INK = 4;

/** The places near a cell's centre that a small cross or dot inks. */
export function coreInk(sampler: Sampler, { cell, fill }: Face, tolerance: number): Cell[] {
  return CORE.filter(
    (place) => distance(sampler.at(cell[0] + place[0], cell[1] + place[1]), fill) > 2 * tolerance,
  );
}

/** The colour of a border that runs all around one tile, where other tiles show only mixtures of `usual`. */
export function ringAround(
  sampler: Sampler,
  { cell, fill }: Face,
  usual: readonly Colour[],
  tolerance: number,
): Colour | undefined {
  const isForeign = (colour: Colour): boolean =>
    distance(colour, fill) > 4 * tolerance &&
    usual.every(
      (other) =>
        distanceFromBlend(colour, fill, other) > 3 * tolerance &&
        distanceFromBlend(colour, usual[0], other) > 3 * tolerance,
    );
  let ring: Colour | undefined;
  for (const side of SIDES) {
    for (const along of [-0.5 * sampler.reach, 0.5 * sampler.reach]) {
      const foreign = sampler
        .ray(
          towards(cell, side, sampler.reach * 0.9, along),
          towards(cell, side, 0.5 - 1.5 * sampler.pixel, along),
        )
        .filter(isForeign);
      if (foreign.length < 2) return undefined;
      const colour = foreign[foreign.length >> 1];
      ring ??= colour;
      if (distance(colour, ring) > 3 * tolerance) return undefined;
    }
  }
  return ring;
}

export function hasFineMark({ core, ring }: { core: readonly Cell[]; ring?: Colour }): boolean {
  return ring !== undefined || core.length >= MIN_CORE_INK;
}
