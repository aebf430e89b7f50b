import { type Colour, distance, medianColour } from '../colour.js';
import { isOnArm } from '../line/arms.js';
import { count, shareOf } from '../statistics.js';
import { isSittingCat, looksTowards } from './cat.js';
import { MARGIN, mirrored, ROUND, SPOTS } from './face.js';
import { SIDES, type Side, towards } from './grid.js';
import { type CellView, DOT_SHARE, offCentre, type Survey } from './survey.js';

const MOST = 0.8;
/** Lettering covers less of a face than this. */
const MIN_SOLID = 0.35;
/** How much nearer to one side of its cell than to another a figure may lie, in pitches. */
const MAX_SHIFT = 0.07;

/** Whether what a cell shows was drawn for that cell. Buttons and lettering beside a board were not. */
export function fitsCell(survey: Survey, view: CellView): boolean {
  const { sampler, palette } = survey;
  const { cell, samples, arms } = view;
  const near = 2 * palette.tolerance;
  if (sampler.hasShape(cell) && !survey.isBackdrop(view, view.fill)) return true;

  // Among dots, a start or a goal may be larger than the face that is sampled.
  if (
    sampler.lattice.tileShare <= DOT_SHARE &&
    view.kind === 'figure' &&
    survey.standsFree(view) &&
    SIDES.every((side) => !survey.isBackdrop(view, sampler.near(cell, side, sampler.reach)))
  )
    return true;
  const drawn = ROUND.filter((spot) => !survey.isBackdrop(view, samples[spot]));
  // Lettering on the page runs on into the next cell; a cross or a small disc keeps to the middle.
  if (arms.length === 0 && drawn.length > 0 && drawn.length < MIN_SOLID * ROUND.length) {
    const border = SIDES.flatMap((side) =>
      sampler.ray(towards(cell, side, 0.44, -0.44), towards(cell, side, 0.44, 0.44)),
    );
    const isClear = (colour: Colour): boolean =>
      survey.isBackdrop(view, colour) || distance(colour, palette.rim) <= near;
    const spans = [0, 1].map((axis) => Math.max(...drawn.map((spot) => Math.abs(SPOTS[spot][axis]))));
    if (
      offCentre(drawn) > 2 * MAX_SHIFT ||
      Math.abs(spans[0] - spans[1]) > 0.3 ||
      shareOf(border, isClear) < MOST
    )
      return false;
  }
  const hasEyes = SIDES.some(
    (side) => (side === 2 || arms.length === 1) && looksTowards(sampler, cell, side, palette.tolerance),
  );
  // On a page in the tiles' colour, only a ruled line closes a cell.
  const isRuled = survey.isBackdrop(view, view.tileColour);
  const isOutside = (colour: Colour): boolean =>
    distance(colour, palette.rim) <= near || (!isRuled && survey.isBackdrop(view, colour));
  const free = SIDES.filter((side) => !arms.some((arm) => arm.side === side));
  const isClosed = (side: Side): boolean =>
    !sampler.shows(towards(cell, side, 0.5)) ||
    [-0.6, 0.6].every((along) =>
      sampler
        .ray(
          towards(cell, side, 0.46, along * sampler.reach),
          towards(cell, side, 0.54, along * sampler.reach),
        )
        .some(isOutside),
    ) ||
    (sampler.isTight && !isRuled && view.bounds[side] > near);
  const isCornered = sampler.isTight && !isRuled && view.corners.every((change) => change > near);
  const open = count(free, (side) => !isClosed(side));
  if (hasEyes && open <= 2 && isSittingCat(sampler, cell, palette.tolerance)) return true;
  if (open === 0 && showsTileBesideBand(survey, view, free)) return true;
  // A stroke leaves the gap showing to either side of it, and the tile beneath. A button's outline does not.
  if (
    arms.length > 0 &&
    sampler.lattice.tileShare > DOT_SHARE &&
    arms.every(({ width }) => width < sampler.reach)
  ) {
    const corners = SIDES.map((side) => sampler.near(cell, side, 0.68 * sampler.reach, 0.68 * sampler.reach));
    const usual = medianColour(corners);
    const isOnTile =
      count(corners, (colour) => distance(colour, usual) <= near) >= 3 &&
      (isRuled || !survey.isBackdrop(view, usual));
    if (!isOnTile || !(isCornered || SIDES.every(isClosed))) return false;
    if (arms.length === 2) return true;
  }
  // The cat's tail and feet stick out, and the badge may lie against it.
  if (
    hasEyes &&
    !isRuled &&
    open <= 2 &&
    (arms.some(({ width }) => width >= sampler.reach) || hasBody(survey, view))
  )
    return true;
  if (open > (isRuled ? 0 : 1) && !isCornered) return false;

  const insets = free
    .filter((side) => sampler.shows(towards(cell, side, 0.48)))
    .map(
      (side) =>
        sampler
          .ray(towards(cell, side, 0.48), towards(cell, side, 0))
          .findIndex((colour) => !isOutside(colour)) * sampler.pixel,
    );
  if (
    !sampler.isTight &&
    arms.length === 0 &&
    Math.max(...insets) - Math.min(...insets) > MAX_SHIFT + 2 * sampler.pixel &&
    !survey.letter(cell)
  )
    return false;
  if (arms.length > 0 && sampler.lattice.tileShare <= DOT_SHARE) return true;
  const clear = MARGIN.filter(
    (spot) =>
      !survey.isBackdrop(view, samples[spot]) &&
      !isOnArm(arms, [SPOTS[spot][0] * sampler.reach, SPOTS[spot][1] * sampler.reach], 0.03),
  );
  const spots = clear.length >= MARGIN.length / 4 ? clear : MARGIN;
  const usual = medianColour(spots.map((spot) => samples[spot]));
  return (
    shareOf(spots, (spot) => distance(samples[spot], usual) <= near) >= MOST ||
    shareOf(MARGIN, (spot) => distance(samples[spot], samples[SPOTS.length - 1 - spot]) <= near) >= MOST
  );
}

/** Whether a face's lower half is solid from flank to flank and mirrors itself, as lettering does not. */
function hasBody(survey: Survey, view: CellView): boolean {
  const lower = ROUND.filter((spot) => SPOTS[spot][0] > 0);
  const isMirrored = (spot: number): boolean =>
    distance(view.samples[spot], view.samples[mirrored(spot)]) <= 2 * survey.palette.tolerance;
  return (
    shareOf(lower, isMirrored) >= MOST &&
    view.edges.filter((change) => change > survey.palette.tolerance).length >= 3
  );
}

/** Whether one colour, which is neither the band's nor the backdrop's, lines every side that the band leaves free. */
function showsTileBesideBand(survey: Survey, view: CellView, free: readonly Side[]): boolean {
  const { sampler, palette } = survey;
  const rim = free.flatMap((side) =>
    [-0.3, 0.3].map((along) => sampler.near(view.cell, side, sampler.reach, along * sampler.reach)),
  );
  const isSame = (a: Colour, b: Colour): boolean => distance(a, b) <= palette.tolerance;
  return (
    view.arms.length > 0 &&
    free.length > 1 &&
    rim.every((colour) => isSame(colour, rim[0])) &&
    (isSame(rim[0], view.tileColour) || !survey.isBackdrop(view, rim[0])) &&
    !view.arms.some(({ colour }) => isSame(colour, rim[0]))
  );
}
