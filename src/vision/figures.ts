import { ALONG_SIDE, type CellView } from './cell-view.js';
import { SIDES, type Side } from './cells.js';
import { type Colour, distance, medianColour } from './colour.js';
import { BACKGROUND, OTHER, TILE, UNSEEN } from './label-samples.js';
import { MIDDLE, PER_CELL } from './sample-grid.js';
import { count, range } from './statistics.js';
import type { Theme } from './theme.js';

type Place = readonly [row: number, column: number];

const PLACES = range(1, PER_CELL - 1).flatMap((row) =>
  range(1, PER_CELL - 1).map((column): Place => [row, column]),
);

/** The samples of a cell that lie on its tile. */
export function placesOn(view: CellView): Place[] {
  return PLACES.filter(([row, column]) => view.covers(row, column));
}

/** The main colour of whatever is drawn in a cell. */
export function figureColour(view: CellView): Colour {
  const drawn = placesOn(view).filter(([row, column]) => view.label(row, column) === OTHER);
  return medianColour(drawn.map(([row, column]) => view.colour(row, column)));
}

/** Whether something narrow, such as a tail or feet, reaches from the cell into the gap on this side. */
export function reachesOut(view: CellView, side: Side): boolean {
  return ALONG_SIDE.some((along) => !view.isOpenAt(side, along));
}

/** A cat that has not moved: its tail is above it, its feet are below and its flanks are clear. */
export function isSittingCat(view: CellView, theme: Theme): boolean {
  return (
    reachesOut(view, 0) &&
    reachesOut(view, 2) &&
    view.openness(0) > 0.5 &&
    view.openness(1) + view.openness(3) > 1.4 &&
    !isConcentric(view, theme)
  );
}

/** Whether a cell looks the same when turned, as a flat colour, a dot or a ring does and a face does not. */
export function isConcentric(
  view: CellView,
  theme: Theme,
  ignores: (place: Place) => boolean = () => false,
): boolean {
  const limit = Math.max(24, 4 * theme.noise);
  const odd = count(placesOn(view), ([row, column]) => {
    if (Math.max(Math.abs(row - MIDDLE), Math.abs(column - MIDDLE)) === MIDDLE - 1 || ignores([row, column]))
      return false;
    const turns: Place[] = [
      [column, PER_CELL - row],
      [PER_CELL - row, PER_CELL - column],
    ];
    return turns.some(
      (turned) => !ignores(turned) && !occursNear(view, turned, view.colour(row, column), limit),
    );
  });
  return odd < 3;
}

/** A sample on a marker's own edge can fall on either side of it, or be a blend of both. */
function occursNear(view: CellView, [row, column]: Place, colour: Colour, limit: number): boolean {
  const here = view.colour(row, column);
  for (let down = -1; down <= 1; down++) {
    for (let across = -1; across <= 1; across++) {
      const next = view.colour(row + down, column + across);
      if (distance(colour, here) + distance(colour, next) <= distance(here, next) + 2 * limit) return true;
    }
  }
  return false;
}

/** Whether an even tile bears a letter or a number: strokes through its middle that make no dot or ring. */
export function bearsGlyph(view: CellView, theme: Theme): boolean {
  const limit = Math.max(20, 4 * theme.noise);
  const paper = view.colour(1, MIDDLE);
  const isInked = ([row, column]: Place): boolean => distance(view.colour(row, column), paper) > limit;
  const reach = ([row, column]: Place): number => Math.max(Math.abs(row - MIDDLE), Math.abs(column - MIDDLE));
  const places = placesOn(view);
  const inked = places.filter(isInked);
  const isFramed = inked.every(([row]) => row > 1 && row < PER_CELL - 1);
  const core = count(inked, (place) => reach(place) <= 1);
  const unmatched = count(
    inked,
    ([row, column]) => reach([row, column]) <= 3 && !isInked([column, PER_CELL - row]),
  );
  return (
    isFramed && core > 0 && inked.length < places.length / 2 && unmatched >= Math.max(2, inked.length / 4)
  );
}

/** A tile with nothing on it but a thin line, which passes through its middle and out across a gap. */
export function isOnlyCrossed(view: CellView): boolean {
  const quarters = [4, 8].flatMap((row) => [4, 8].map((column) => view.label(row, column)));
  return (
    view.tile > 0.55 &&
    count(quarters, (label) => label === TILE) >= 3 &&
    SIDES.some((side) => isCrossed(view, side))
  );
}

function isCrossed(view: CellView, side: Side): boolean {
  return [1, 2, 3, 4].every((depth) =>
    [-1, 0, 1].some((aside) => view.labelFrom(side, MIDDLE + aside, depth) !== TILE),
  );
}

/** Whether a figure was drawn for this cell: centred, tile-sized or on a tile, and ending at the gaps. */
export function fitsCell(view: CellView): boolean {
  if (view.unseen > 0 || count(SIDES, (side) => view.openness(side) > 0.5) < 3) return false;
  const places = placesOn(view);
  const onTile = view.tile > view.background;
  const drawn = (row: number, column: number): boolean =>
    view.label(row, column) !== (onTile ? TILE : BACKGROUND);
  const centre = (axis: 0 | 1): number => {
    const taken = places.filter(([row, column]) => drawn(row, column));
    return taken.reduce((sum, place) => sum + place[axis] - MIDDLE, 0) / taken.length;
  };
  if (Math.abs(centre(1)) > 0.6) return false;
  if (onTile && Math.abs(centre(0)) <= 0.6) return true;
  // A white face is lost in the background, so only the upper part of the tile need be filled.
  const upper = places.filter(([row]) => row < MIDDLE - 1);
  return count(upper, ([row, column]) => drawn(row, column)) >= upper.length * 0.8 && view.other >= 0.35;
}

/**
 * How many pairs of samples, mirrored about the cell's upright axis, stand out from the rest: the eyes of
 * a cat that has the tile's or the background's colour, or a ring. A hint line's cross is left out.
 */
export function mirroredDetail(view: CellView, theme: Theme): number {
  const bare = view.tile > view.background ? TILE : BACKGROUND;
  if ((bare === TILE ? view.tile : view.background) === 1 || view.unseen > 0) return 0;
  // A bite out of the tile's top is something lying over it.
  if (bare === TILE && view.rim(0, BACKGROUND) > 0.5) return 0;
  const skipped = bare === TILE && (isCrossed(view, 1) || isCrossed(view, 3)) ? 1 : 0;
  const base = bare === TILE ? theme.tileColour : theme.backgroundColour;
  const standsOut = (row: number, column: number): boolean =>
    view.label(row, column) !== bare &&
    view.label(row, column) !== UNSEEN &&
    distance(view.colour(row, column), base) > Math.max(20, 1.5 * theme.tileTolerance);
  let pairs = 0;
  let strays = 0;
  for (let row = 4; row <= PER_CELL - 3; row++) {
    for (let column = 1; column < MIDDLE - 1; column++) {
      if (
        Math.abs(row - MIDDLE) <= skipped ||
        !view.covers(row, column) ||
        !view.covers(row + 2 * Math.sign(row - MIDDLE), column)
      )
        continue;
      const [left, right] = [standsOut(row, column), standsOut(row, PER_CELL - column)];
      if (left && right) pairs++;
      else if (left || right) strays++;
    }
  }
  return pairs >= strays * 0.7 && ([0, 1, 3] as const).every((side) => view.openness(side) > 0.5) ? pairs : 0;
}

/** Whether a figure follows the tile's outline on two sides, as a start does with a badge over the rest. */
export function hugsOutline(view: CellView): boolean {
  const hugs = (side: Side): boolean =>
    view.openness(side) > 0.7 &&
    ALONG_SIDE.every((along) =>
      [0, 1].some((deeper) => view.labelFrom(side, along, view.rimDepth(side, along) + deeper) === OTHER),
    );
  return view.unseen === 0 && view.other > 0.5 && count(SIDES, hugs) >= 2;
}

/** A bare tile or a hole whose upper part lies under something, as under the friend badge. */
export function isOverhung(view: CellView): boolean {
  if (view.rim(2, BACKGROUND) === 1) return view.openness(0) < 0.5 && view.openness(2) === 1;
  const isBareBelow = [3, 9].every((along) => view.labelFrom(2, along, 3) === TILE);
  return view.rim(0, TILE) === 0 && isBareBelow && view.outline(1) > 0.5 && view.outline(3) > 0.5;
}

/** A cat whose top is hidden and whose face, being white, hugs no outline. Its feet still show. */
export function isHalfHiddenCat(view: CellView): boolean {
  return (
    view.other > 0.5 &&
    view.tile < 0.2 &&
    view.openness(0) < 0.5 &&
    view.openness(1) > 0.5 &&
    view.openness(2) > 0.2 &&
    reachesOut(view, 2)
  );
}
