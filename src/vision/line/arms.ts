import type { Cell } from '../../puzzle/board.js';
import { type Side, towards } from '../cells/grid.js';
import type { Sampler } from '../cells/sampler.js';
import { type Colour, distance } from '../colour.js';

/** A stretch of one colour from the middle of a cell's side inwards: half of a line's step. */
export interface Arm {
  readonly side: Side;
  readonly colour: Colour;
  /** Where it crosses the side, in pitches. */
  readonly width: number;
}

/** An arm at least this wide is a band. No tail or foot is. */
export const BAND_WIDTH = 0.26;
/** A narrower stroke over bare tiles is a hint, and not the player's line. */
export const HAIRLINE = 0.028;
/** How near the centre a narrower arm must come. A tail stops well short of it. */
const STROKE_DEPTH = 0.15;
/** How far into its tile a band must reach. A face may cover the rest. */
const BAND_DEPTH = 0.12;
/** A stroke is looked for this far to either side of the middle, in pitches. */
const OFFSETS = [0, -0.012, 0.012, -0.03, 0.03];
/** A thin stroke's colour wavers with the pixels it falls on, by this share of its contrast. */
const WAVER = 0.3;

/** `bare` lists the colours that are no line's: the tile's and the backdrop's. */
export function findArm(
  sampler: Sampler,
  cell: Cell,
  side: Side,
  bare: readonly Colour[],
  tolerance: number,
): Arm | undefined {
  if (!sampler.shows(cell) || !sampler.shows(towards(cell, side, 0.55))) return undefined;
  for (const along of OFFSETS) {
    const colour = sampler.near(cell, side, 0.5, along);
    let contrast = 255;
    for (const other of bare) contrast = Math.min(contrast, distance(colour, other));
    if (contrast <= tolerance) continue;
    const isLine = (other: Colour): boolean =>
      distance(other, colour) <= Math.max(tolerance * 0.7, contrast * WAVER);
    const runs = (from: number, to: number): boolean =>
      sampler.ray(towards(cell, side, from, along), towards(cell, side, to, along)).every(isLine);
    const bandEnd = Math.max(STROKE_DEPTH, sampler.lattice.tileShare / 2 - BAND_DEPTH);
    if (!runs(0.5 + sampler.pixel, bandEnd)) continue;
    const halves = [-0.55, 0.55].map((end) =>
      sampler.ray(towards(cell, side, 0.5, along), towards(cell, side, 0.5, end)),
    );
    const exits = halves.map((ray) => ray.findIndex((other) => !isLine(other)));
    if (exits.some((at, half) => at < 0 || fadesAt(halves[half], at, tolerance))) return undefined;
    const shares = exits.map((at, half) => at / (halves[half].length - 1));
    const width = shares[0] * (0.55 + along) + shares[1] * (0.55 - along) - sampler.pixel;
    const isMidway = Math.abs(shares[0] - shares[1]) < Math.max(0.14, 0.3 * width);
    if (isMidway && (width >= BAND_WIDTH || runs(bandEnd, STROKE_DEPTH))) return { side, colour, width };
  }
  return undefined;
}

/** A line has an edge. A shadow across the page only fades. */
function fadesAt(ray: readonly Colour[], at: number, tolerance: number): boolean {
  const blur = 2 + Math.round(ray.length * 0.04);
  const isNear = (colour: Colour): boolean => distance(colour, ray[at - blur]) <= tolerance * 0.6;
  return at > blur && ray.slice(at, at + blur + 1).every(isNear);
}

/** Whether a place, in pitches from a cell's centre, lies on one of its arms or their blurred edges. */
export function isOnArm(arms: readonly Arm[], [down, across]: Cell, margin: number): boolean {
  return arms.some(({ side, width }) => {
    const [out, along] =
      side % 2 === 0 ? [side === 0 ? -down : down, across] : [side === 1 ? across : -across, down];
    return Math.abs(along) <= width / 2 + margin && out >= -width / 2 - margin;
  });
}
