import { ROUND } from '../cells/face.js';
import {
  type Bounds,
  beside,
  boundsOf,
  cellsIn,
  opposite,
  SIDES,
  type Side,
  towards,
  within,
} from '../cells/grid.js';
import type { CellView, Survey } from '../cells/survey.js';
import { type Colour, distance } from '../colour.js';
import { count, shareOf } from '../statistics.js';
import { isSideHidden } from './hidden-side.js';
import { isStrayTile } from './stray-tile.js';

/** A hole shows at least this much backdrop. The rest may be a tail or a badge. */
const MIN_BACKDROP = 0.3;
/** A tile with this much of it in the backdrop's colour is cut by a cover of that colour. */
const MAX_BITE = 0.2;
const MAX_STRETCH = 0.03;

type Doubt = 'covered' | 'cropped' | 'unclear-line' | undefined;

/** Why the board may be more than its `tiles`, if there is a reason. `holes` are those that are drawn. */
export function doubtExtent(survey: Survey, tiles: readonly CellView[], holes: readonly CellView[]): Doubt {
  const known = new Set([...tiles, ...holes]);
  const { sampler } = survey;
  const bounds: Bounds = boundsOf(tiles.map(({ cell }) => cell));
  // Drawn holes all along a side show where the board ends.
  const whole = boundsOf([...known].map(({ cell }) => cell));
  for (const tile of tiles) {
    for (const side of SIDES) {
      const next = survey.view(beside(tile.cell, side));
      // Where tiles are ruled, an empty cell among them has lines on its sides too.
      const isRuled = survey.isBackdrop(next, next.tileColour);
      if (next.kind === 'void' && (sampler.isTight || (isRuled && within(whole, next.cell)))) continue;
      if (known.has(next) || !beginsLikeTile(survey, next, opposite(side))) continue;
      return sampler.shows(towards(next.cell, side, sampler.reach)) ? 'covered' : 'cropped';
    }
  }
  // Where holes are drawn, a cell that stands out from its gaps may as well be one of them.
  const around = holes.length > 0 ? [] : [...new Set(tiles.flatMap((tile) => survey.neighbours(tile)))];
  if (around.some((view) => !known.has(view) && isStrayTile(survey, view.cell))) return 'covered';
  const leaves = (tile: CellView, side: Side): boolean =>
    !known.has(survey.view(beside(tile.cell, side))) && runsOn(survey, tile, side);
  if (tiles.some((tile) => tile.kind !== 'tile' && SIDES.some((side) => leaves(tile, side))))
    return 'unclear-line';
  // Cut tiles repeat as well as whole ones do, but as oblongs against the picture's edge.
  const { pitchX, pitchY, perspective } = sampler.lattice;
  const isOblong = !perspective && Math.abs(pitchX / pitchY - 1) > MAX_STRETCH;
  if (isOblong && tiles.some(({ cell }) => SIDES.some((side) => !sampler.shows(towards(cell, side, 0.5)))))
    return 'cropped';
  const gaps = cellsIn(bounds)
    .map((cell) => survey.view(cell))
    .filter((view) => !known.has(view));
  const backdropIn = (view: CellView): number =>
    shareOf(ROUND, (spot) => survey.isBackdrop(view, view.samples[spot]));
  if (gaps.some((view) => view.kind !== 'void' && backdropIn(view) < MIN_BACKDROP)) return 'covered';
  if (tiles.some((view) => isBitten(survey, view))) return 'covered';
  return SIDES.some((side) => isSideHidden(survey, whole, side)) ? 'covered' : undefined;
}

/** Whether a broad band runs from a cell to the middle of the next, as the rest of a line does behind its head. */
function runsOn(survey: Survey, view: CellView, side: Side): boolean {
  const { sampler, palette } = survey;
  if (!sampler.shows(towards(view.cell, side, 1))) return false;
  const colour = sampler.near(view.cell, side, 0.5);
  if (survey.isBackdrop(view, colour) || distance(colour, view.tileColour) <= palette.tolerance) return false;
  return [-0.6, 0, 0.6].every((along) =>
    [0.2, 0.35, 0.5, 0.75, 1].every(
      (out) =>
        distance(sampler.near(view.cell, side, out, along * sampler.reach), colour) <= palette.tolerance,
    ),
  );
}

/** Whether a cover in the backdrop's colour cuts into a tile. */
export function isBitten({ palette }: Survey, { kind, marks, samples, gap }: CellView): boolean {
  const isCover = (spot: number): boolean => distance(samples[spot], gap) <= palette.tolerance / 2;
  return kind === 'tile' && count(marks, isCover) > MAX_BITE * ROUND.length;
}

/** Whether a cell shows a tile's edge along one side: its colour, parted from what lies before it. */
function beginsLikeTile(survey: Survey, view: CellView, side: Side): boolean {
  const { sampler, palette } = survey;
  const { cell, tileColour } = view;
  const isTile = (colour: Colour): boolean => distance(colour, tileColour) <= palette.tolerance * 0.7;
  const out = sampler.reach;
  const isRuled = survey.isBackdrop(view, tileColour);
  if (!sampler.shows(towards(cell, side, out))) return false;
  // A cover may leave only a sliver.
  const strips = [
    out,
    ...[0.7, 1.5].map((pixels) => sampler.lattice.tileShare / 2 - pixels * sampler.pixel),
  ].map((depth) =>
    sampler.ray(towards(cell, side, depth, -0.35 * out), towards(cell, side, depth, 0.35 * out)),
  );
  // Lettering in the tiles' colour is broken many times.
  const isEdge = (strip: Colour[]): boolean =>
    shareOf(strip, isTile) >= 0.6 &&
    strip.filter((colour, at) => isTile(colour) && !(at > 0 && isTile(strip[at - 1]))).length <= 2;
  if (!strips.slice(0, sampler.isTight ? 1 : 3).some(isEdge)) return false;
  if (!isRuled) return keepsToCell(survey, view, side);
  // On a page in the tiles' colour, only the ruled lines to either side tell.
  return [-1, 1].every((flank) =>
    sampler
      .ray(towards(cell, side, out * 0.85), towards(cell, side, out * 0.85, flank * 0.52))
      .some((colour) => distance(colour, palette.rim) <= palette.tolerance),
  );
}

/** A button in the tiles' colour takes no notice of the gaps: it runs across them, or begins or ends elsewhere. */
function keepsToCell(survey: Survey, view: CellView, side: Side): boolean {
  const { sampler, palette } = survey;
  if (sampler.isTight) return true;
  const half = sampler.lattice.tileShare / 2;
  const at = (out: number, along: number): Colour => sampler.near(view.cell, side, out, along);
  const isTile = (colour: Colour): boolean => distance(colour, view.tileColour) <= palette.tolerance * 0.7;
  const isEmpty = (colour: Colour): boolean =>
    !isTile(colour) && distance(colour, palette.gap) <= palette.tolerance * 0.7;
  const inner = sampler.reach * 0.5;
  const endsEarly = [-1, 1].some(
    (flank) =>
      isEmpty(at(inner, flank * sampler.reach * 0.8)) && isTile(at(inner, -flank * sampler.reach * 0.4)),
  );
  const runsAcross = [-1, 1].some((flank) =>
    [half - 2 * sampler.pixel, 0.5, 1 - half].every((along) =>
      isTile(at(sampler.reach * 0.9, flank * along)),
    ),
  );
  return !(isTile(at(0.5, 0)) || endsEarly || runsAcross);
}
