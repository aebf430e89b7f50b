import { ALONG_SIDE, type CellView, STRAY_BACKGROUND } from './cell-view.js';
import { type Bounds, beside, boundsOf, opposite, SIDES, type Side, within } from './cells.js';
import { brightness, type Colour, distance, medianColour, scaled } from './colour.js';
import { BACKGROUND, OTHER, TILE, UNSEEN } from './label-samples.js';
import { MIDDLE, PER_CELL } from './sample-grid.js';
import { clamp, count, range } from './statistics.js';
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
  if (free.some(isCutStraight) || SIDES.some((side) => isRowCut(free, bounds, side))) return 'covered';
  const isPaleSheet = paleSheetTest(fringe.map(({ view }) => view));
  const outside = SIDES.map((side) =>
    fringe
      .filter(
        ({ view, facing }) => facing === side && !within(bounds, view.cell) && view.rim(side, UNSEEN) < 0.5,
      )
      .map(({ view }) => view),
  );
  const isSheet = (view: CellView, facing: Side): boolean =>
    (isPaleSheet(view) && stepFromGaps(view, facing) >= 3) || isMistakenSheet(survey, view, facing);
  if (SIDES.some((side) => mayHideRow(outside, side, isSheet))) return 'covered';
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
      corners.every((along) => view.labelFrom(side, along, 1) !== BACKGROUND));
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

/** A cover in the page's colour shows only in that the outermost tiles all lack an edge that the others have. */
function isRowCut(free: readonly CellView[], bounds: Bounds, side: Side): boolean {
  const outer = free.filter(({ cell }) => !within(bounds, beside(cell, side)));
  const inner = free.filter((view) => !outer.includes(view));
  return (
    outer.length >= 3 &&
    outer.every((view) => view.outline(side) === 0 && view.openness(side) < 0.5) &&
    count(inner, (view) => view.outline(side) > 0.5) * 2 > inner.length
  );
}

/** Whether something lies right against one side of the board, where another row could begin. */
function mayHideRow(
  outside: readonly (readonly CellView[])[],
  facing: Side,
  isSheet: (view: CellView, facing: Side) => boolean,
): boolean {
  const cells = outside[facing];
  const hidden = cells.filter(
    (view) =>
      (view.rim(facing, BACKGROUND) < 0.25 && view.background < 0.35 * (1 - view.unseen)) ||
      isSheet(view, facing),
  );
  const isEnough = (views: readonly CellView[]): boolean =>
    views.length >= 3 || views.length * 2 > cells.length;
  if (!isEnough(hidden)) return false;
  // A badge or a button hides no tile if background shows round it, or the screen has no room for one there.
  const hidesNone = (view: CellView): boolean =>
    (view.background > STRAY_BACKGROUND || view.unseen > 0.4) && !isSheet(view, facing);
  if (hidden.length < 3 && hidden.every(hidesNone)) return false;
  const colourAt = (views: readonly CellView[], depth: number): Colour =>
    medianColour(views.map((view) => lastSeenColour(view, facing, depth)));
  const isPage = (views: readonly CellView[]): boolean => {
    const recursAt = (side: Side): boolean =>
      recursAlong(outside[side], side, colourAt(views, 2), colourAt(views, PER_CELL - 3));
    return recursAt(opposite(facing)) || SIDES.filter((side) => side % 2 !== facing % 2).every(recursAt);
  };
  return !isPage(hidden) && isEnough(hidden.filter((view) => !isPage([view])));
}

/** The colour this deep into a cell, or at the frame's edge if that comes first. */
function lastSeenColour(view: CellView, facing: Side, depth: number): Colour {
  const seen = range(0, depth).findLast((at) => view.labelFrom(facing, MIDDLE, at) !== UNSEEN);
  return view.colourFrom(facing, MIDDLE, seen ?? 0);
}

/** The same colour close by on other sides of the board is a border, or the page under the board's panel. */
function recursAlong(cells: readonly CellView[], facing: Side, colour: Colour, farther: Colour): boolean {
  // A notification's shadow darkens the page more and more away from the board.
  const isShaded = brightness(farther) < brightness(colour) - 6;
  const matches = (view: CellView): boolean =>
    [1, 2, 3].some((depth) => {
      const label = view.labelFrom(facing, MIDDLE, depth);
      if (label === UNSEEN) return false;
      const other = view.colourFrom(facing, MIDDLE, depth);
      const gain = isShaded ? clamp(brightness(colour) / (brightness(other) + 1), 0.7, 1) : 1;
      return label === BACKGROUND
        ? distance(other, colour) <= 2
        : distance(scaled(other, gain), colour) <= 12;
    });
  return count(cells, matches) * 2 > cells.length;
}

/** How far a cell's colour is from both gaps that run towards it. A gradient or a shadow makes no such step. */
function stepFromGaps(view: CellView, facing: Side): number {
  const colour = view.colourFrom(facing, MIDDLE, 2);
  return Math.min(...[0, PER_CELL].map((along) => distance(colour, view.colourFrom(facing, along, -3))));
}

/** An even sheet, far from the gaps' colour, that the background's label has leaked into. */
function isMistakenSheet({ grid, theme }: Survey, view: CellView, facing: Side): boolean {
  const colour = view.colourFrom(facing, MIDDLE, 2);
  // A narrow gap is blurred with its tiles, so it differs from the true background too.
  const isTelling = grid.gap >= 5 || distance(colour, theme.tileColour) < distance(colour, view.backdrop);
  return (
    isTelling &&
    view.background > 0.8 &&
    [0, PER_CELL].every((along) => view.labelFrom(facing, along, -3) === BACKGROUND) &&
    distance(colour, view.colourFrom(facing, MIDDLE, PER_CELL - 2)) <= 3 &&
    stepFromGaps(view, facing) > theme.contrast / 2
  );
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
  // A steeper one is flat only here and there, so every empty cell has a say.
  const middles = fringe.filter((view) => view.background > 0.9).map((view) => view.colour(MIDDLE, MIDDLE));
  const fadesInto = (sheet: Colour): boolean =>
    count(middles, (colour) =>
      [page, sheet].every(
        (end) => distance(colour, end) >= 2 && distance(colour, end) < distance(page, sheet),
      ),
    ) >= 2;
  const odd = flat.filter((view) => distance(colourOf(view), page) > 3 && !fadesInto(colourOf(view)));
  // Along a long, low board the sheet can be the commoner of the two colours.
  const suspects = odd.length * 3 > flat.length ? flat : odd;
  return (view) => isStepped && suspects.includes(view);
}
