// Which cells belong to the board, and which to the titles and buttons that happen to lie on its lattice.
import { type Colour, distance } from '../colour.js';
import { mayBeBezel } from '../covers/bezel.js';
import { joinsOf } from '../line/stroke.js';
import { count, shareOf } from '../statistics.js';
import { hasFace, isSittingCat } from './cat.js';
import { type Face, ROUND, turned } from './face.js';
import { fitsCell } from './fits.js';
import { boundsOf, cellsIn, connectedGroups, SIDES, type Side, towards, within } from './grid.js';
import { isStruckOut, lookOfFace, looksAlike } from './looks.js';
import { type CellView, DOT_SHARE, type Survey } from './survey.js';

const MOST_CELLS = 900;
/** A dot or a disc looks the same after a quarter turn in this much of its face. A button does not. */
const MIN_SYMMETRY = 0.8;

/**
 * The stretches of tiles, figures and line that the seeds lie in.
 * Lettering can pass for a face, so only `admitFaces` lets in one that has nothing else to show.
 */
export function partsOf(survey: Survey, seeds: readonly Face[], admitFaces: boolean): CellView[][] {
  const { sampler, palette } = survey;
  const bounds = boundsOf(seeds.map(({ cell }) => cell));
  const shapeBounds = sampler.shapes.length > 0 ? boundsOf(sampler.shapes) : undefined;
  const isDrawn = ({ kind }: CellView): boolean => kind === 'tile' || kind === 'figure';
  const inner = cellsIn(bounds)
    .map((cell) => survey.view(cell))
    .filter(({ kind }) => kind === 'figure');
  const judge = (view: CellView): boolean => {
    const colours = [view.fill, ...view.arms.map(({ colour }) => colour)];
    if (colours.some((colour) => mayBeBezel(sampler, colour))) return false;
    if (sampler.hasShape(view.cell) && !survey.isBackdrop(view, view.fill)) return true;
    if (admitFaces && view.kind === 'figure' && hasFace(sampler, view.cell, 2, palette.tolerance))
      return true;
    if (shapeBounds && !within(shapeBounds, view.cell) && !hasTileShape(survey, view)) return false;
    if (view.kind === 'tile' && !survey.isBackdrop(view, view.tileColour)) return true;
    const isLike = (other: CellView): boolean =>
      looksAlike(lookOfFace(view), lookOfFace(other), palette.tolerance / 2) &&
      isStruckOut(survey, view) === isStruckOut(survey, other);
    return fitsCell(survey, view) || inner.some(isLike);
  };
  const verdicts = new Map<CellView, boolean>();
  // Among the seeds anything counts.
  const belongs = (view: CellView): boolean => {
    if (!verdicts.has(view)) verdicts.set(view, within(bounds, view.cell) || judge(view));
    return verdicts.get(view) === true;
  };
  const next = (view: CellView): CellView[] => {
    const joined = joinsOf(survey, view).map(({ to }) => to);
    // Where a line runs on at its full width, it comes to a tile, whatever that looks like.
    const [one, other] = view.arms.map(({ width }) => width);
    const runsOn = view.arms.length === 2 && Math.min(one, other) > 0.6 * Math.max(one, other);
    const isOnLine = (to: CellView): boolean =>
      runsOn && to.kind === 'figure' && to.arms.length <= 2 && joined.includes(to);
    return [...survey.neighbours(view).filter(isDrawn), ...joined].filter(
      (to) => isOnLine(to) || belongs(to),
    );
  };
  const all = new Set(seeds.map(({ cell }) => survey.view(cell)).filter(isDrawn));
  for (const view of all) if (all.size < MOST_CELLS) for (const other of next(view)) all.add(other);
  return connectedGroups([...all], next);
}

/** Whether a cell is a whole tile, a tile under a line, a struck-out hole or the cat. */
function hasTileShape(survey: Survey, view: CellView): boolean {
  const { sampler, palette } = survey;
  const { cell, arms, samples } = view;
  if (sampler.lattice.tileShare <= DOT_SHARE) {
    const isSymmetric = (spot: number): boolean =>
      distance(samples[spot], samples[turned(spot)]) <= 3 * palette.tolerance;
    if (arms.length > 0 || shareOf(ROUND, isSymmetric) >= MIN_SYMMETRY || survey.letter(cell)) return true;
  } else if (arms.length > 0) {
    // A white face leaves one side of its tile looking empty.
    const isEmpty = (side: Side): boolean => !insideEdge(survey, view, side).some(isOnTile(survey, view));
    if (count(SIDES, (side) => isEmpty(side) && !arms.some((arm) => arm.side === side)) <= 1) return true;
  } else if (SIDES.every((side) => endsAtEdge(survey, view, side))) return true;
  return isStruckOut(survey, view) || isSittingCat(sampler, cell, palette.tolerance);
}

const ALONG_EDGE = [-0.45, 0.45];

function insideEdge({ sampler }: Survey, { cell }: CellView, side: Side): Colour[] {
  return ALONG_EDGE.map((along) => sampler.near(cell, side, sampler.reach * 0.85, along * sampler.reach));
}

function isOnTile(survey: Survey, view: CellView): (colour: Colour) => boolean {
  return (colour) =>
    !survey.isBackdrop(view, colour) || distance(colour, view.tileColour) <= survey.palette.tolerance;
}

/** Whether a cell is filled right to one edge of a tile, and no farther. */
function endsAtEdge(survey: Survey, view: CellView, side: Side): boolean {
  const { sampler, palette } = survey;
  return insideEdge(survey, view, side).every((inside, index) => {
    const along = ALONG_EDGE[index] * sampler.reach;
    const from = towards(view.cell, side, sampler.reach, along);
    return (
      isOnTile(survey, view)(inside) &&
      (palette.isTouching ||
        !sampler.shows(towards(view.cell, side, 0.53)) ||
        sampler
          .ray(from, towards(view.cell, side, 0.53, along))
          .some((colour) => distance(colour, inside) > palette.tolerance))
    );
  });
}
