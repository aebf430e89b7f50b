import { ALONG_SIDE, type CellView } from './cell-view.js';
import { boundsOf, opposite, SIDES, type Side, within } from './cells.js';
import { brightness, type Colour, distance, medianColour, scaled } from './colour.js';
import { BACKGROUND, OTHER, TILE, UNSEEN } from './label-samples.js';
import { MIDDLE, PER_CELL } from './sample-grid.js';
import { clamp, count } from './statistics.js';
import type { Survey } from './survey.js';

/** Why the board may have more tiles than the `board` cells that were seen, if it may. */
export function doubtExtent(
  survey: Survey,
  board: readonly CellView[],
  free: readonly CellView[],
): 'covered' | 'cropped' | undefined {
  const members = new Set(board);
  const bounds = boundsOf(board.map(({ cell }) => cell));
  const fringe = board.flatMap((view) =>
    SIDES.flatMap((side) => {
      const next = survey.neighbour(view, side);
      return next && !members.has(next) ? [{ view: next, facing: opposite(side) }] : [];
    }),
  );
  const remnant = fringe.find(({ view, facing }) => showsRemnant(view, facing));
  if (remnant) return remnant.view.unseen > 0 ? 'cropped' : 'covered';
  if (fringe.some(({ view }) => hasFaintOutline(view, survey.theme.contrast))) return 'covered';
  if (survey.views.some((view) => within(bounds, view.cell) && !members.has(view) && !isPlainlyEmpty(view)))
    return 'covered';
  if (free.some(isCutStraight)) return 'covered';
  const isPaleSheet = paleSheetTest(fringe.map(({ view }) => view));
  const outside = SIDES.map((side) =>
    fringe
      .filter(
        ({ view, facing }) => facing === side && !within(bounds, view.cell) && view.rim(side, UNSEEN) < 0.5,
      )
      .map(({ view }) => view),
  );
  if (SIDES.some((side) => mayHideRow(outside[side], outside[opposite(side)], side, isPaleSheet)))
    return 'covered';
  return undefined;
}

/** The near edge of a tile, with the rest cut off. */
function showsRemnant(view: CellView, side: Side): boolean {
  // A page in the tile's colour runs on past the cell's corners.
  const inside = view.colourFrom(side, MIDDLE, 1);
  const corners = [0, PER_CELL].filter((along) => view.labelFrom(side, along, 1) !== UNSEEN);
  const runsOn =
    corners.some((along) => view.continues(side, along, inside, 1)) &&
    (corners.length < 2 ||
      view.tile > 0.9 * (1 - view.unseen) ||
      corners.every((along) => view.continues(side, along, inside, 1)));
  return !runsOn && view.outline(side) > 0.55 && (view.background < 0.3 || view.rim(side, TILE) === 1);
}

/** A cell that passes for background, yet stands out from the gaps on both its flanks. */
function hasFaintOutline(view: CellView, contrast: number): boolean {
  const standsOut = (side: Side): boolean =>
    ALONG_SIDE.every(
      (along) =>
        view.labelFrom(side, along, 0) === BACKGROUND &&
        distance(view.colourFrom(side, along, 0), view.colourFrom(side, along, 3)) > contrast / 2,
    );
  return view.background > 0.5 && standsOut(1) && standsOut(3);
}

function isPlainlyEmpty(view: CellView): boolean {
  if (view.background >= 0.8) return true;
  const clear = SIDES.reduce<number>((sum, side) => sum + view.rim(side, BACKGROUND), 0);
  const holdsFigure = view.label(MIDDLE, MIDDLE) === OTHER && clear > 3.5;
  return (
    view.background >= 0.25 && clear >= 1 && !holdsFigure && SIDES.every((side) => view.outline(side) < 0.5)
  );
}

/** A pop-up in the background's own colour shows only by the straight cut that it leaves in a tile. */
function isCutStraight(view: CellView): boolean {
  return view.background > 0.05 && SIDES.some((side) => view.rim(side, BACKGROUND) === 1);
}

/** Whether something lies right against one side of the board, where another row could begin. */
function mayHideRow(
  cells: readonly CellView[],
  across: readonly CellView[],
  facing: Side,
  isPaleSheet: (view: CellView) => boolean,
): boolean {
  const hidden = cells.filter(
    (view) =>
      (view.rim(facing, BACKGROUND) < 0.25 && view.background < 0.35 * (1 - view.unseen)) ||
      isPaleSheet(view),
  );
  if (hidden.length < 3 && hidden.length * 2 <= cells.length) return false;
  // The same colour close by on the other side is a border, or the page under the board's panel.
  const colourAt = (depth: number): Colour =>
    medianColour(hidden.map((view) => view.colourFrom(facing, MIDDLE, depth)));
  const colour = colourAt(2);
  // A notification's shadow darkens the page more and more away from the board.
  const isShaded = brightness(colourAt(PER_CELL - 3)) < brightness(colour) - 6;
  const matches = (view: CellView): boolean =>
    [1, 2, 3, 4].some((depth) => {
      const other = view.colourFrom(opposite(facing), MIDDLE, depth);
      const gain = isShaded ? clamp(brightness(colour) / (brightness(other) + 1), 0.7, 1) : 1;
      const isBackground = view.labelFrom(opposite(facing), MIDDLE, depth) === BACKGROUND;
      return isBackground ? distance(other, colour) <= 2 : distance(scaled(other, gain), colour) <= 12;
    });
  return count(across, matches) * 2 <= across.length;
}

/** A white dialog on an off-white page passes for background, but gives the board's fringe two flat colours. */
function paleSheetTest(fringe: readonly CellView[]): (view: CellView) => boolean {
  const colourOf = (view: CellView): Colour => view.colourFrom(0, 2, 2);
  const isFlat = (view: CellView): boolean =>
    view.background > 0.5 &&
    SIDES.every((side) =>
      [2, PER_CELL - 2].every(
        (along) =>
          view.labelFrom(side, along, 2) === UNSEEN ||
          distance(view.colourFrom(side, along, 2), colourOf(view)) <= 1,
      ),
    );
  const flat = fringe.filter((view) => view.labelFrom(0, 2, 2) !== UNSEEN && isFlat(view));
  const page = medianColour(flat.map(colourOf));
  // A gentle gradient is flat within a cell too, but leaves colours in between.
  const isStepped = !flat.some((view) => [2, 3].includes(distance(colourOf(view), page)));
  return (view) => isStepped && flat.includes(view) && distance(colourOf(view), page) > 3;
}
