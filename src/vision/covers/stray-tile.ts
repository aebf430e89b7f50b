import type { Cell } from '../../puzzle/board.js';
import { opposite, SIDES, type Side, towards } from '../cells/grid.js';
import type { Survey } from '../cells/survey.js';
import { type Colour, distance, relit } from '../colour.js';
import { lowest } from '../statistics.js';

/** Where each pair of sides is crossed, as shares of the way to a tile's edge. Round corners lie farther out. */
const CROSSINGS = [-0.4, 0, 0.4];
/** A step into a tile may differ from the usual one by this share of it. */
const MAX_STEP_ERROR = 0.45;
const MIN_STEP = 3;

/**
 * Whether a cell stands out from its gaps as a bare tile does, in whatever light falls on it.
 * A steep shadow changes a tile's colour from edge to edge, but not the step at two opposite edges.
 */
export function isStrayTile(survey: Survey, cell: Cell): boolean {
  const { sampler, palette } = survey;
  // On a page in the tiles' colour, a hole steps from its neighbours' outlines just as a tile does.
  const isRuled = survey.isBackdrop(survey.view(palette.model.cell), palette.tile);
  if (isRuled || palette.isTouching || !SIDES.every((side) => sampler.shows(towards(cell, side, 0.5))))
    return false;
  const { model } = palette;
  const stepsLikeTile = (side: Side, along: number): boolean => {
    const edgeOf = (at: Cell): [Colour, Colour] => {
      const inside = sampler.near(at, side, sampler.reach * 0.8, along);
      const gaps = sampler.ray(towards(at, side, 0.49, along), towards(at, side, 0.51, along));
      return [inside, lowest(gaps, 1, (colour) => -distance(colour, inside))[0]];
    };
    const [tile, tileGap] = edgeOf(model.cell);
    const [inside, gap] = edgeOf(cell);
    const expected = relit(tile, tileGap, gap);
    const step = distance(expected, gap);
    return step >= MIN_STEP && distance(inside, expected) <= MAX_STEP_ERROR * step;
  };
  return ([0, 1] as const).some((side) =>
    CROSSINGS.every((along) =>
      [side, opposite(side)].every((each) =>
        stepsLikeTile(each, (each === side ? 1 : -1) * along * sampler.reach),
      ),
    ),
  );
}
