import type { Cell } from '../../puzzle/board.js';
import { brightness, type Colour, distance, distanceFromBlend, meanColour, medianColour } from '../colour.js';
import { sortedBy, spaced } from '../statistics.js';
import { SIDES, type Side, towards } from './grid.js';

/** What a face is measured with. */
interface Source {
  readonly pixel: number;
  readonly reach: number;
  at(row: number, column: number): Colour;
  ray(from: Cell, to: Cell): Colour[];
  shows(place: Cell): boolean;
}

/** What a cell shows, before anything is known of what it means. */
export interface Face {
  readonly cell: Cell;
  /** Taken at `SPOTS`. */
  readonly samples: readonly Colour[];
  /** Its main colour. */
  readonly fill: Colour;
  /** For each side, how much the colour changes before the cell ends. */
  readonly edges: readonly number[];
  /** For each side, how much it changes by the time the next cell has begun. */
  readonly bounds: readonly number[];
  /** The same towards each corner, which is all that shows of tiles that touch. */
  readonly corners: readonly number[];
  /** What bounds it: the gap, a border or a ruled line. */
  readonly rim: Colour;
  /** The colour where four cells meet. */
  readonly gap: Colour;
}

/** An even number, so that no sample lies on a thin line through the centre. */
export const SPOTS_ACROSS = 12;
/** Row by row, from -1 to 1 across the face. */
export const SPOTS: readonly Cell[] = spaced(-1, 1, SPOTS_ACROSS).flatMap((down) =>
  spaced(-1, 1, SPOTS_ACROSS).map((across): Cell => [down, across]),
);
/** The spots that lie on a tile of any roundness. */
export const ROUND: readonly number[] = SPOTS.flatMap((spot, index) =>
  Math.hypot(...spot) < 1.01 ? index : [],
);

/** The outer part of a face, which an emblem leaves clear. */
export const MARGIN = ROUND.filter((spot) => Math.hypot(...SPOTS[spot]) > 0.7);

/** Camera noise, not a second colour. */
const SAME_COLOUR = 8;
/** Stands for an edge beyond the picture. */
const UNSEEN = 255;

export function measureFace(source: Source, cell: Cell): Face {
  const { reach } = source;
  const samples = SPOTS.map((spot) => source.at(cell[0] + spot[0] * reach, cell[1] + spot[1] * reach));
  const round = ROUND.map((index) => samples[index]);
  const fill = mainColour(round);
  // The middle of three rays, so that neither a tail nor a thin line hides a side or makes one.
  const sides = SIDES.map(
    (side) =>
      [-0.55, 0.2, 0.55]
        .map((along) => leave(source, cell, side, along * reach))
        .sort((a, b) => a.change - b.change)[1],
  );
  const corners = SIDES.map((side) => {
    const end = 0.5 - source.pixel;
    return farthest(source.ray(towards(cell, side, reach * 0.6, reach * 0.6), towards(cell, side, end, end)))
      .change;
  });
  return {
    cell,
    samples,
    fill,
    edges: sides.map(({ change }) => change),
    bounds: sides.map(({ change, beyond }) => Math.max(change, beyond)),
    corners,
    rim: medianColour(sides.map(({ colour }) => colour)),
    gap: medianColour(SIDES.map((side) => source.at(...towards(cell, side, 0.5, 0.5)))),
  };
}

/** The median, unless that is only the blur between two colours of like share. */
function mainColour(colours: readonly Colour[]): Colour {
  const like = (model: Colour): Colour[] =>
    colours.filter((colour) => distance(colour, model) <= SAME_COLOUR);
  const usual = like(medianColour(colours));
  if (usual.length >= colours.length / 4) return meanColour(usual);
  const ordered = sortedBy(colours, brightness);
  const halves = [0.25, 0.75].map((share) => like(ordered[Math.floor(share * ordered.length)]));
  return meanColour(sortedBy([usual, ...halves], ({ length }) => -length)[0]);
}

interface Departure {
  readonly change: number;
  readonly colour: Colour;
}

function farthest(ray: readonly Colour[], length = ray.length): Departure {
  let [change, colour] = [0, ray[0]];
  for (let at = 1; at < length; at++) {
    const here = distance(ray[at], ray[0]);
    if (here > change) [change, colour] = [here, ray[at]];
  }
  return { change, colour };
}

/** A cell's own edge lies in its own half of the gap, or is a hairline that matches neither cell. */
function leave(source: Source, cell: Cell, side: Side, along: number): Departure & { beyond: number } {
  const slack = 1.5 * source.pixel + 0.01;
  const end = towards(cell, side, 0.5 + slack, along);
  const ray = source.ray(towards(cell, side, source.reach * 0.8, along), end);
  if (!source.shows(end)) return { ...farthest(ray), change: UNSEEN, beyond: UNSEEN };
  const doubtful = Math.round((2 * slack) / source.pixel);
  let { change, colour } = farthest(ray, ray.length - doubtful);
  const [mine, theirs] = [ray[0], source.at(...towards(cell, side, 1 - source.reach, along))];
  for (const seam of ray.slice(-doubtful - 1)) {
    const here = distanceFromBlend(seam, mine, theirs);
    if (here > change) [change, colour] = [here, seam];
  }
  return { change, colour, beyond: distance(mine, ray[ray.length - 1]) };
}

/** The spot at the same height on the other side. */
export function mirrored(spot: number): number {
  return spot + SPOTS_ACROSS - 1 - 2 * (spot % SPOTS_ACROSS);
}
