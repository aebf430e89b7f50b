import type { Cell } from '../puzzle/board.js';
import { CellView } from './cell-view.js';
import { beside, cellsIn, SIDES, type Side, within } from './cells.js';
import { type Colour, distance, medianColour } from './colour.js';
import { BACKGROUND, labelSamples, TILE } from './label-samples.js';
import { MIDDLE, OFF_FRAME, PER_CELL, type SampleGrid } from './sample-grid.js';
import { count, range } from './statistics.js';
import type { Theme } from './theme.js';

/** Everything seen on one lattice, cell by cell. */
export class Survey {
  readonly grid: SampleGrid;
  readonly theme: Theme;
  readonly labels: Uint8Array;
  /** Which of a cell's samples a tile covers, at `row * PER_CELL + column`. Round corners leave some out. */
  readonly shape: readonly boolean[];
  /** The usual colour of the gap on each side of a tile, which a drop shadow can set apart from the background. */
  readonly gapColours: readonly Colour[];
  /** Row by row. */
  readonly views: readonly CellView[];

  /** `tiles` are cells known to hold something. */
  constructor(grid: SampleGrid, theme: Theme, tiles: readonly Cell[]) {
    const corners = tiles.map((cell) => grid.corner(cell));
    this.grid = grid;
    this.theme = theme;
    this.labels = labelSamples(grid, theme);
    this.shape = range(0, PER_CELL ** 2 - 1).map((place) => {
      const row = Math.floor(place / PER_CELL);
      const column = place % PER_CELL;
      if (row === 0 || column === 0) return false;
      if (Math.hypot(row - MIDDLE, column - MIDDLE) < MIDDLE - 1.5) return true;
      // A line may cross the middle of a side, so only nearer the corners must a sample match the tile.
      const isStrict =
        theme.tile !== undefined && Math.min(Math.abs(row - MIDDLE), Math.abs(column - MIDDLE)) > 2;
      const missed = count(corners, (corner) => {
        const at = corner + row * grid.width + column;
        if (isStrict) return this.labels[at] !== TILE;
        return (
          this.labels[at] === BACKGROUND ||
          distance(grid.colours[at], theme.backgroundColour) < theme.contrast * 0.6
        );
      });
      return missed <= corners.length * 0.3;
    });
    this.gapColours = SIDES.map((side) => {
      const colours = corners.flatMap((corner) =>
        [3, 9].map((along) => grid.colours[grid.fromSide(corner, side, along, 0)]),
      );
      const usual = medianColour(colours.filter((colour) => colour !== OFF_FRAME));
      const isTelling =
        theme.tile && corners.length > 3 && distance(usual, theme.tileColour) > theme.tileTolerance;
      return isTelling ? usual : theme.backgroundColour;
    });
    this.views = cellsIn(grid.bounds).map((cell) => new CellView(this, cell));
  }

  view(cell: Cell): CellView | undefined {
    const { bounds } = this.grid;
    if (!within(bounds, cell)) return undefined;
    return this.views[(cell[0] - bounds.top) * (bounds.right - bounds.left + 1) + cell[1] - bounds.left];
  }

  neighbour(view: CellView, side: Side): CellView | undefined {
    return this.view(beside(view.cell, side));
  }

  neighbours(view: CellView): CellView[] {
    return SIDES.flatMap((side) => this.neighbour(view, side) ?? []);
  }
}
