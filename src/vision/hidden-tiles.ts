import type { CellView } from './cell-view.js';
import { beside, boundsOf, opposite, SIDES, type Side, within } from './cells.js';
import { distance, medianColour } from './colour.js';
import { BACKGROUND, OTHER, TILE, UNSEEN } from './label-samples.js';
import { MIDDLE, PER_CELL } from './sample-grid.js';
import { count } from './statistics.js';
import type { Survey } from './survey.js';

/** Why the board may have more tiles than the `board` cells that were seen, if it may. */
export function doubtExtent(
  survey: Survey,
  board: readonly CellView[],
  free: readonly CellView[],
): 'covered' | 'cropped' | undefined {
  const members = new Set(board);
  const bounds = boundsOf(board.map(({ cell }) => cell));
  for (const view of board) {
    for (const side of SIDES) {
      const next = survey.neighbour(view, side);
      if (next && !members.has(next) && showsRemnant(next, opposite(side)))
        return next.unseen > 0 ? 'cropped' : 'covered';
    }
  }
  const holes = survey.views.filter((view) => within(bounds, view.cell) && !members.has(view));
  if (holes.some((view) => !isPlainlyEmpty(view))) return 'covered';
  // A panel in the background's own colour shows only by the straight cut that it leaves in a tile.
  if (free.some((view) => SIDES.some((side) => view.rim(side, BACKGROUND) === 1 && view.background > 0.05)))
    return 'covered';

  const beyond = SIDES.map((side) =>
    board
      .flatMap((view) =>
        within(bounds, beside(view.cell, side)) ? [] : (survey.neighbour(view, side) ?? []),
      )
      .filter((view) => view.rim(opposite(side), UNSEEN) < 0.5),
  );
  const hidden = SIDES.map((side) =>
    beyond[side].filter((view) => view.rim(opposite(side), BACKGROUND) < 0.25 && view.background < 0.35),
  );
  const walled = SIDES.filter(
    (side) => hidden[side].length >= 3 || hidden[side].length * 2 > beyond[side].length,
  );
  if (walled.length === 0) return undefined;
  const isFramed =
    walled.length >= 2 &&
    walled.every((side) => walled.includes(opposite(side)) || beyond[opposite(side)].length === 0);
  return isFramed && haveOneColour(walled.map((side) => [side, hidden[side]])) ? undefined : 'covered';
}

/** The near edge of a tile, with the rest cut off. */
function showsRemnant(view: CellView, side: Side): boolean {
  // A page in the tile's colour runs on past the cell's corners.
  const runsOn =
    [0, PER_CELL].every((along) => [TILE, UNSEEN].includes(view.labelFrom(side, along, 1))) &&
    [0, PER_CELL].some((along) => view.labelFrom(side, along, 1) === TILE);
  return !runsOn && view.outline(side) > 0.55 && (view.background < 0.3 || view.rim(side, TILE) === 1);
}

function isPlainlyEmpty(view: CellView): boolean {
  if (view.background >= 0.8) return true;
  const clear = SIDES.reduce<number>((sum, side) => sum + view.rim(side, BACKGROUND), 0);
  return (
    view.background >= 0.25 &&
    clear >= 1 &&
    SIDES.every((side) => view.outline(side) < 0.5) &&
    !(view.label(MIDDLE, MIDDLE) === OTHER && clear > 3.5)
  );
}

/** The same colour on opposite sides is a border or the page under a panel, not something over the board. */
function haveOneColour(walls: readonly (readonly [Side, readonly CellView[]])[]): boolean {
  const colours = walls.map(([side, views]) =>
    medianColour(views.map((view) => view.colourFrom(opposite(side), MIDDLE, 1))),
  );
  return count(colours, (colour) => distance(colour, colours[0]) > 40) === 0;
}
