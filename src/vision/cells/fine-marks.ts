// Marks that are too fine for a face's samples to catch.
import type { Cell } from '../../puzzle/board.js';
import { type Colour, distance, distanceFromBlend } from '../colour.js';
import { spaced } from '../statistics.js';
import type { Face } from './face.js';
import { SIDES, type Side, towards } from './grid.js';
import type { Sampler } from './sampler.js';

/** The middle of a cell, in pitches. An even number across, so that none lies on a hint's hairline. */
const CORE: readonly Cell[] = spaced(-0.12, 0.12, 6).flatMap((down) =>
  spaced(-0.12, 0.12, 6).map((across): Cell => [down, across]),
);
/** Fewer are specks. */
export const MIN_CORE_INK = 4;

/** The places near a cell's centre that a small cross or dot inks. A hint inks them too, but runs on to a side. */
export function coreInk(sampler: Sampler, { cell, fill }: Face, tolerance: number): Cell[] {
  const isInk = (colour: Colour): boolean => distance(colour, fill) > 2 * tolerance;
  const ink = CORE.filter((place) => isInk(sampler.at(cell[0] + place[0], cell[1] + place[1])));
  const runsOn = (side: Side): boolean =>
    [0.5, 0.75, 1].every((out) =>
      sampler
        .ray(towards(cell, side, out * sampler.reach, -0.03), towards(cell, side, out * sampler.reach, 0.03))
        .some((colour) => distance(colour, fill) > tolerance),
    );
  return ink.length > 0 && SIDES.some(runsOn) ? [] : ink;
}

/** Whether a cell bears a lopsided mark, as a key does. A tile's ornament mirrors itself. */
export function bearsGlyph(sampler: Sampler, { cell, fill }: Face, tolerance: number): boolean {
  const places = spaced(-0.6, 0.6, 18).map((share) => share * sampler.reach);
  let [ink, lopsided] = [0, 0];
  for (const down of places) {
    for (const across of places) {
      const colour = sampler.at(cell[0] + down, cell[1] + across);
      if (distance(colour, fill) <= 3 * tolerance) continue;
      ink++;
      if (distance(colour, sampler.at(cell[0] + down, cell[1] - across)) > 3 * tolerance) lopsided++;
    }
  }
  return lopsided >= Math.max(2 * MIN_CORE_INK, ink / 3);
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
