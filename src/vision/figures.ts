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

/** Whether a cell looks the same after a quarter turn, as a flat colour, a dot or a ring does and a face or digit does not. */
export function isConcentric(
  view: CellView,
  theme: Theme,
  ignores: (place: Place) => boolean = () => false,
): boolean {
  const limit = Math.max(24, 4 * theme.noise);
  const odd = count(placesOn(view), ([row, column]) => {
    const turned: Place = [column, PER_CELL - row];
    if (!view.covers(...turned) || ignores([row, column]) || ignores(turned)) return false;
    const colour = view.colour(row, column);
    if (distance(colour, view.colour(...turned)) <= limit) return false;
    // A sample on a marker's own edge can fall on either side of it, so look along the radius too.
    const [down, across] = [Math.sign(turned[0] - MIDDLE), Math.sign(turned[1] - MIDDLE)];
    const inner = view.colour(turned[0] - down, turned[1] - across);
    const outer = view.colour(turned[0] + down, turned[1] + across);
    return distance(colour, inner) + distance(colour, outer) > distance(inner, outer) + limit;
  });
  return odd < 3;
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
  if ((bare === TILE ? view.tile : view.background) === 1) return 0;
  const base = bare === TILE ? theme.tileColour : theme.backgroundColour;
  const standsOut = (row: number, column: number): boolean =>
    view.label(row, column) !== bare &&
    view.label(row, column) !== UNSEEN &&
    distance(view.colour(row, column), base) > Math.max(20, 1.5 * theme.tileTolerance);
  let pairs = 0;
  let strays = 0;
  for (let row = 4; row <= PER_CELL - 3; row++) {
    for (let column = 1; column < MIDDLE - 1; column++) {
      if (Math.abs(row - MIDDLE) < 1 || !view.covers(row, column)) continue;
      const [left, right] = [standsOut(row, column), standsOut(row, PER_CELL - column)];
      if (left && right) pairs++;
      else if (left || right) strays++;
    }
  }
  return pairs >= strays * 0.7 && view.openness(1) > 0.5 && view.openness(3) > 0.5 ? pairs : 0;
}
