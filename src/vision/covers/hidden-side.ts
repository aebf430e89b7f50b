import type { Cell } from '../../puzzle/board.js';
import { type Bounds, beside, cellsIn, SIDES, type Side, towards, within } from '../cells/grid.js';
import type { Survey } from '../cells/survey.js';
import { brightness, type Colour, distance, medianColour } from '../colour.js';
import { shareOf } from '../statistics.js';
import { isPadding, mayBeBezel } from './bezel.js';

/** A white sheet on 一笔画完's page differs from it by 6. */
const MIN_STEP = 4;
/** How much of a side must lie under one cover. */
const MOST = 0.75;
/** How far a straight edge may seem to wander, in pitches. Icons at both corners are not so level. */
const MOST_CROOKED = 0.06;

/** Whether a sheet or dialog lies against a whole side of the board, where another row could be. */
export function isSideHidden(survey: Survey, bounds: Bounds, side: Side): boolean {
  const { sampler, palette } = survey;
  const row = outerRow(bounds, side);
  if (!row.every((cell) => sampler.shows(beside(cell, side)))) return false;
  const beyond = coloursBeyond(survey, bounds, side);
  const cover = medianColour(beyond);
  const isCover = (colour: Colour): boolean => distance(colour, cover) <= palette.tolerance;
  const isGap = (colour: Colour): boolean => distance(colour, palette.gap) <= palette.tolerance;
  const meetsBezel = (cell: Cell): boolean =>
    sampler
      .ray(towards(cell, side, 0.5), towards(cell, side, 1 - sampler.reach))
      .some((colour) => mayBeBezel(sampler, colour) && !isGap(colour));
  if (shareOf(beyond, isCover) < MOST || shareOf(row, meetsBezel) >= MOST) return false;
  if (!isCover(palette.gap) && isPadding(sampler.picture, cover)) return false;

  // A sheet is wider than the board, so its edge runs on past both corners.
  const depth = 1 - sampler.reach;
  const flanks = SIDES.filter((other) => other % 2 !== side % 2).flatMap((flank) => {
    const corner = row.find((cell) => !within(bounds, beside(cell, flank))) ?? row[0];
    return [depth, depth + 0.25]
      .map((out) => towards(corner, flank, out))
      .filter((place) => sampler.shows(place));
  });
  const step = MIN_STEP + (sampler.picture.isGrainy ? 2 + 2 * sampler.picture.noise : 0);
  const edges = flanks.map((place) => {
    const ray = sampler.ray(towards(place, side, depth + 0.02), towards(place, side, -0.2));
    // A lasting change, which a ripple of compression is not.
    const isStep = (colour: Colour, at: number): boolean =>
      at >= 3 &&
      distance(colour, ray[at - 3]) > step &&
      distance(medianColour(ray.slice(at, at + 7)), medianColour(ray.slice(Math.max(0, at - 9), at - 2))) >
        step;
    return isCover(ray[0]) ? ray.findIndex(isStep) : -1;
  });
  const isStraight = (Math.max(...edges) - Math.min(...edges) - 2) * sampler.pixel <= MOST_CROOKED;
  if (edges.length > 0 && edges.every((at) => at >= 0) && isStraight) return true;

  // A narrower one is unlike the gaps, and unlike whatever lies along the other sides.
  const others = SIDES.filter((other) => other !== side).flatMap((other) =>
    coloursBeyond(survey, bounds, other),
  );
  // Only the corners that face inwards, since the cover may begin in the gap.
  const gaps = row
    .flatMap((cell) => [palette.nearestTiles(cell, 1)[0].cell, ...(sampler.hasShape(cell) ? [cell] : [])])
    .map((cell) => sampler.near(cell, side, -0.5, 0.5));
  const isStrange = [...others, ...gaps].every((colour) => distance(colour, cover) > 2 * palette.tolerance);
  // A row of buttons is too shallow to hide a row of tiles.
  const showsPage = (cell: Cell): boolean => {
    const far = sampler.near(cell, side, 1 + sampler.reach * 0.9);
    return [...others, ...gaps].some((colour) => distance(colour, far) <= palette.tolerance);
  };
  const isShallow = row.every(showsPage);
  return (
    isStrange &&
    !isShallow &&
    !isRowOfBlocks(survey, row, side, cover) &&
    (row.length > 1 || edges.some((at) => at >= 0))
  );
}

/** Dark holes whose ruled lines do not show make one block, which ends flush with the board. */
function isRowOfBlocks(
  { sampler, palette }: Survey,
  row: readonly Cell[],
  side: Side,
  cover: Colour,
): boolean {
  const flanks = side % 2 === 0 ? ([3, 1] as const) : ([0, 2] as const);
  const isFlush = [row[0], row[row.length - 1]].every((cell, end) => {
    const isCover = (out: number): boolean =>
      distance(sampler.near(beside(cell, side), flanks[end], out), cover) <= palette.tolerance;
    return isCover(0.42) && !isCover(0.58);
  });
  return sampler.lattice.tileShare > 0.9 && isFlush && brightness(cover) < brightness(palette.tile);
}

function outerRow(bounds: Bounds, side: Side): Cell[] {
  return cellsIn(bounds).filter((cell) => !within(bounds, beside(cell, side)));
}

/** Where the tiles of one more row would begin. */
function coloursBeyond({ sampler }: Survey, bounds: Bounds, side: Side): Colour[] {
  const places = outerRow(bounds, side).flatMap((cell) =>
    [-0.5, 0.5].map((along) => towards(cell, side, 1 - sampler.reach, along * sampler.reach)),
  );
  return places.filter((place) => sampler.shows(place)).map((place) => sampler.at(...place));
}

/** The page or panel right around a board. */
export function colourAround(survey: Survey, bounds: Bounds): Colour {
  const colours = SIDES.flatMap((side) => coloursBeyond(survey, bounds, side));
  return colours.length > 0 ? medianColour(colours) : survey.palette.gap;
}
