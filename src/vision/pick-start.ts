import type { CellView } from './cell-view.js';
import { boundsOf, within } from './cells.js';
import { type Colour, distance, medianColour } from './colour.js';
import {
  fitsCell,
  hugsOutline,
  isHalfHiddenCat,
  isOnlyCrossed,
  isOverhung,
  isSittingCat,
  mirroredDetail,
} from './figures.js';
import { PER_CELL } from './sample-grid.js';
import { mean, range } from './statistics.js';
import type { Survey } from './survey.js';
import { probeCell } from './theme.js';

/** The cells that could be the start of a fresh level. Only a single one is an answer. */
export function startCandidates(survey: Survey, tiles: readonly CellView[]): CellView[] {
  const { theme } = survey;
  const bounds = boundsOf(tiles.map(({ cell }) => cell));
  const around = [...new Set([...tiles, ...tiles.flatMap((view) => survey.neighbours(view))])].filter(
    (view) => !isOverhung(view),
  );
  // Beside the board there are buttons and borders, so a start there must stand clear of everything.
  const near = around.filter(
    (view) => within(bounds, view.cell) || ([0, 1, 3] as const).every((side) => view.openness(side) > 0.5),
  );
  const plain = near.filter((view) => view.isMarked && fitsCell(view) && !isOnlyCrossed(view));
  const subtle = near.filter((view) => !plain.includes(view) && mirroredDetail(view, theme) > 0);
  const cats = [...plain, ...subtle].filter((view) => isSittingCat(view, theme));
  // Beside the board, detail alone is a caption or an icon.
  const rivals = subtle.filter((view) => within(bounds, view.cell) && mirroredDetail(view, theme) >= 2);
  const all = [...new Set([...plain, ...rivals, ...cats])];
  if (cats.length === 1 && all.length <= 3 && plain.includes(cats[0])) return cats;
  if (all.length > 0) return all;
  const overlaid = around.filter(
    (view) => hugsOutline(view) || (within(bounds, view.cell) && isHalfHiddenCat(view)),
  );
  const faint = [...overlaid, ...offColourTiles(survey, tiles)];
  return faint.length > 0 ? faint : patternedTiles(tiles);
}

/** A cat in the tiles' own colour with a soft face: the one tile with a pattern, which is the same left and right. */
function patternedTiles(tiles: readonly CellView[]): CellView[] {
  const [first, second] = tiles
    .map((view) => ({ view, ...patternOf(view) }))
    .sort((a, b) => b.strength - a.strength);
  const standsOut = second && first.strength >= Math.max(3, 3 * second.strength);
  return standsOut && first.lopsidedness < first.strength * 0.8 ? [first.view] : [];
}

/** Measured along rows, so that a shadow is no pattern, and clear of a neighbour's tail and feet. */
function patternOf(view: CellView): { strength: number; lopsidedness: number } {
  const rows = range(4, PER_CELL - 3).map((row) =>
    range(2, PER_CELL - 2).map((column) => view.colour(row, column)),
  );
  const differences = (from: (row: Colour[]) => Colour[]): number =>
    mean(rows.flatMap((row) => from(row).map((colour, index) => distance(colour, row[index]))));
  return {
    strength: differences((row) => Array<Colour>(row.length).fill(medianColour(row))),
    lopsidedness: differences((row) => row.toReversed()),
  };
}

/** A start that differs from the tiles by less than the tolerance, yet by far more than they differ. */
function offColourTiles({ grid, theme }: Survey, tiles: readonly CellView[]): CellView[] {
  const ranked = tiles
    .map((view) => {
      const { x, y, colour } = probeCell(grid, view.cell);
      return { view, offset: distance(colour, theme.tile?.at(x, y) ?? colour) };
    })
    .sort((a, b) => b.offset - a.offset);
  const [first, second] = ranked;
  return second && first.offset >= Math.max(6, 3 * second.offset) && first.view.tile > 0.9
    ? [first.view]
    : [];
}
