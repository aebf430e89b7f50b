import type { Cell } from '../puzzle/board.js';
import { SIDES, type Side } from './cells.js';
import { type Colour, distance } from './colour.js';
import { BACKGROUND, OTHER, TILE, UNSEEN } from './label-samples.js';
import { MIDDLE, PER_CELL, type SampleGrid } from './sample-grid.js';
import { count, range } from './statistics.js';
import type { Theme } from './theme.js';

/** The part of a `Survey` that a cell reads. */
interface Samples {
  readonly grid: SampleGrid;
  readonly theme: Theme;
  readonly labels: Uint8Array;
  readonly shape: readonly boolean[];
  readonly gapColours: readonly Colour[];
}

/** The samples along a side, short of the corners. */
export const ALONG_SIDE = range(3, PER_CELL - 3);

/** A tile or a line leaves less of its cell as background than this; a badge, a button or a white face leaves more. */
export const STRAY_BACKGROUND = 0.12;

/** One cell's samples. Rows and columns run from 0 to `PER_CELL`, both of which lie in the gap. */
export class CellView {
  readonly cell: Cell;
  /** Shares of the tile's shape. */
  readonly tile: number;
  readonly background: number;
  readonly other: number;
  readonly unseen: number;
  /** What the background would be at this cell. */
  readonly backdrop: Colour;
  readonly #samples: Samples;
  readonly #corner: number;

  constructor(samples: Samples, cell: Cell) {
    this.cell = cell;
    this.#samples = samples;
    this.#corner = samples.grid.corner(cell);
    const { width } = samples.grid;
    this.backdrop = samples.theme.background.at(
      (this.#corner % width) + MIDDLE,
      Math.floor(this.#corner / width) + MIDDLE,
    );
    const counts = [0, 0, 0, 0];
    let total = 0;
    for (let row = 1; row < PER_CELL; row++) {
      for (let column = 1; column < PER_CELL; column++) {
        if (!this.covers(row, column)) continue;
        counts[this.label(row, column)]++;
        total++;
      }
    }
    this.tile = counts[TILE] / total;
    this.background = counts[BACKGROUND] / total;
    this.other = counts[OTHER] / total;
    this.unseen = counts[UNSEEN] / total;
  }

  covers(row: number, column: number): boolean {
    return this.#samples.shape[row * PER_CELL + column];
  }

  label(row: number, column: number): number {
    return this.#samples.labels[this.#corner + row * this.#samples.grid.width + column];
  }

  colour(row: number, column: number): Colour {
    return this.#samples.grid.colours[this.#corner + row * this.#samples.grid.width + column];
  }

  labelFrom(side: Side, along: number, depth: number): number {
    return this.#samples.labels[this.#samples.grid.fromSide(this.#corner, side, along, depth)];
  }

  colourFrom(side: Side, along: number, depth: number): Colour {
    return this.#samples.grid.colours[this.#samples.grid.fromSide(this.#corner, side, along, depth)];
  }

  /** How deep from a side a tile's shape begins. */
  rimDepth(side: Side, along: number): number {
    for (let depth = 1; depth < MIDDLE; depth++) {
      const inward = side === 0 || side === 3 ? depth : PER_CELL - depth;
      if (side % 2 === 0 ? this.covers(inward, along) : this.covers(along, inward)) return depth;
    }
    return MIDDLE;
  }

  /** The share of the tile's rim on one side that has this label. */
  rim(side: Side, label: number): number {
    return (
      count(ALONG_SIDE, (along) => this.labelFrom(side, along, this.rimDepth(side, along)) === label) /
      ALONG_SIDE.length
    );
  }

  /** Whether the gap is clear at this place, so that whatever fills the cell ends there. */
  isOpenAt(side: Side, along: number): boolean {
    const { grid, theme, gapColours } = this.#samples;
    const label = this.labelFrom(side, along, 0);
    if (label === BACKGROUND || label === UNSEEN) return true;
    const gap = this.colourFrom(side, along, 0);
    const rim = this.colourFrom(side, along, this.rimDepth(side, along));
    if (distance(gap, gapColours[side]) <= Math.min(theme.tileTolerance, distance(gap, rim) / 2)) return true;
    // Blur and JPEG's coarse colour keep a narrow gap from reaching the background's colour.

    const offset = distance(gap, this.backdrop);
    if (label === OTHER && offset <= 12 && distance(gap, rim) > 3) return true;
    return offset < distance(rim, this.backdrop) * (grid.gap < 8 ? 0.8 : 0.3) - 2;
  }

  openness(side: Side): number {
    return count(ALONG_SIDE, (along) => this.isOpenAt(side, along)) / ALONG_SIDE.length;
  }

  /** Whether a tile's colour, seen as `inside`, goes on at this place on the cell's border. */
  continues(side: Side, along: number, inside: Colour, depth = 0): boolean {
    const label = this.labelFrom(side, along, depth);
    return (
      label === TILE ||
      (label === OTHER &&
        distance(this.colourFrom(side, along, depth), inside) <= this.#samples.theme.tileTolerance / 2)
    );
  }

  /** The share of one side where a bare tile ends as a tile should. */
  outline(side: Side): number {
    const ends = (along: number): boolean =>
      this.labelFrom(side, along, this.rimDepth(side, along)) === TILE &&
      (this.isOpenAt(side, along) ||
        !this.continues(side, along, this.colourFrom(side, along, this.rimDepth(side, along))));
    return count(ALONG_SIDE, ends) / ALONG_SIDE.length;
  }

  /** Enough of a tile's colour and outline shows to be sure of one, whatever lies on it. */
  get showsTile(): boolean {
    if (this.tile < 0.2 || this.unseen > 0) return false;
    const outlines = SIDES.map((side) => this.outline(side));
    const total = outlines[0] + outlines[1] + outlines[2] + outlines[3];
    // The end of a bar in the tile's colour has an outline too, but runs on across the gap.
    const leaks = count(SIDES, (side) => this.rim(side, TILE) - outlines[side] > 0.5);
    return leaks === 0 ? total >= 1.25 : leaks === 1 && total >= 1.9 && this.background < 0.05;
  }

  /** A bare tile with its outline, but for what a cat's tail or feet may hide. */
  get isClean(): boolean {
    return (
      this.tile > 0.7 &&
      count(SIDES, (side) => this.outline(side) > 0.5) >= 3 &&
      count(SIDES, (side) => this.openness(side) > 0.5) >= 2
    );
  }

  /** Something wider than a hint line lies over the middle. */
  get isMarked(): boolean {
    if (this.other >= 0.4) return true;
    if (this.other === 0 && (this.tile === 0 || this.background === 0)) return false;
    const bare = this.tile > this.background ? TILE : BACKGROUND;
    let covered = 0;
    for (let row = MIDDLE - 1; row <= MIDDLE + 1; row++) {
      for (let column = MIDDLE - 1; column <= MIDDLE + 1; column++) {
        covered += Number(this.label(row, column) !== bare && this.label(row, column) !== UNSEEN);
      }
    }
    return covered >= 8;
  }
}
