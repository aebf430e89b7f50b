import type { Frame } from '../device/frame.js';
import type { Cell } from '../puzzle/board.js';
import type { Bounds, Side } from './cells.js';
import { type Colour, distance, meanColour } from './colour.js';
import type { Lattice } from './lattice.js';

/** Samples to a pitch. In each cell, 0 and `PER_CELL` lie mid-gap and those between lie on the tile. */
export const PER_CELL = 12;
export const MIDDLE = PER_CELL / 2;
export const OFF_FRAME: Colour = -1;

/** The colours of a frame at the same places in every cell of a lattice, whatever the resolution. */
export class SampleGrid {
  readonly frame: Frame;
  readonly bounds: Bounds;
  readonly width: number;
  readonly colours: Int32Array;
  /** In pixels. */
  readonly tileSide: number;
  readonly gap: number;
  readonly #xs: Float64Array;
  readonly #ys: Float64Array;

  constructor(frame: Frame, lattice: Lattice, bounds: Bounds, gapColour: Colour) {
    const { origin, pitchX, pitchY, tileShare } = lattice;
    this.frame = frame;
    this.bounds = bounds;
    this.tileSide = pitchX * tileShare;
    this.gap = pitchX - this.tileSide;
    this.#xs = positions(origin.x, pitchX, tileShare, bounds.left, bounds.right, frame.width);
    this.#ys = positions(origin.y, pitchY, tileShare, bounds.top, bounds.bottom, frame.height);
    this.width = this.#xs.length;
    this.colours = new Int32Array(this.width * this.#ys.length);
    this.#sample(gapColour);
  }

  /** The sample at a cell's top left, where the gaps cross. */
  corner([row, column]: Cell): number {
    return ((row - this.bounds.top) * this.width + column - this.bounds.left) * PER_CELL;
  }

  /** The sample `depth` in from one side of a cell and `along` that side, from the left or the top. */
  fromSide(corner: number, side: Side, along: number, depth: number): number {
    const inward = side === 0 || side === 3 ? depth : PER_CELL - depth;
    return corner + (side % 2 === 0 ? inward * this.width + along : along * this.width + inward);
  }

  /** Whether the colour drifts from one sample to the other with no step of more than `limit`. */
  blends(from: number, to: number, limit: number): boolean {
    const x = this.#xs[from % this.width];
    const y = this.#ys[Math.floor(from / this.width)];
    const dx = this.#xs[to % this.width] - x;
    const dy = this.#ys[Math.floor(to / this.width)] - y;
    const steps = Math.ceil(Math.abs(dx + dy) / Math.max(1, this.tileSide / 50));
    const [boxWidth, boxHeight] = dx === 0 ? [5, 1] : [1, 5];
    let last = meanColour(this.frame, x, y, boxWidth, boxHeight);
    for (let step = 1; step <= steps; step++) {
      const next = meanColour(
        this.frame,
        x + (dx * step) / steps,
        y + (dy * step) / steps,
        boxWidth,
        boxHeight,
      );
      if (distance(last, next) > limit) return false;
      last = next;
    }
    return true;
  }

  #sample(gapColour: Colour): void {
    const { frame, colours, width, gap, tileSide } = this;
    const onTile = tileSide >= 70 ? 3 : tileSide >= 24 ? 2 : 1;
    const onGap = Math.min(onTile, gap >= 9 ? 3 : gap >= 5 ? 2 : 1);
    // Rounding can miss a hairline gap, and a tile's raised edge can push a narrow one off centre.
    const far = Math.max(1, Math.round(tileSide * 0.025));
    const shifts = gap > 3 * far + 1 ? [] : far === 1 ? [-1, 1] : [-1, 1, -far, far];
    for (let row = 0; row < this.#ys.length; row++) {
      const y = this.#ys[row];
      const inRowGap = row % PER_CELL === 0;
      const boxHeight = inRowGap ? onGap : onTile;
      for (let column = 0; column < width; column++) {
        const x = this.#xs[column];
        if (x < 0 || y < 0 || x >= frame.width || y >= frame.height) {
          colours[row * width + column] = OFF_FRAME;
          continue;
        }
        const inColumnGap = column % PER_CELL === 0;
        const boxWidth = inColumnGap ? onGap : onTile;
        let colour = meanColour(frame, x, y, boxWidth, boxHeight);
        for (
          let index = 0;
          (inRowGap || inColumnGap) && index < shifts.length && distance(colour, gapColour) > 2;
          index++
        ) {
          const shift = shifts[index];
          const [dx, dy] = [Number(inColumnGap), Number(inRowGap)];
          const other = meanColour(frame, x + dx * shift, y + dy * shift, boxWidth, boxHeight);
          const offset = distance(other, gapColour);
          if (offset >= distance(colour, gapColour) * (gap < 3 && Math.abs(shift) === 1 ? 0.85 : 0.5))
            continue;
          // A gap is a dip. A colour that goes on is the next tile's, which merely resembles the gap's.
          const past = shift + Math.sign(shift) * (gap + 2);
          if (offset <= 12 || distance(other, meanColour(frame, x + dx * past, y + dy * past, 1, 1)) > 6)
            colour = other;
        }
        colours[row * width + column] = colour;
      }
    }
  }
}

function positions(
  origin: number,
  pitch: number,
  share: number,
  first: number,
  last: number,
  limit: number,
): Float64Array {
  const half = (pitch * share) / 2;
  // The outermost samples keep clear of a tile's soft edge.
  const reach = half - Math.max(1.6, half * 0.12);
  return Float64Array.from({ length: (last - first + 1) * PER_CELL + 1 }, (_, index) => {
    const centre = origin + (first + Math.floor(index / PER_CELL)) * pitch;
    const place = index % PER_CELL;
    if (place === 0) return centre - pitch / 2;
    const at = centre + ((place - MIDDLE) / (MIDDLE - 1)) * reach;
    // Where the frame keeps only a sliver of a cell, its first sample moves onto the sliver.
    if (place === 1 && centre - half < limit - 1.5) return Math.min(at, limit - 0.5);
    if (place === PER_CELL - 1 && centre + half > 1.5) return Math.max(at, 0.5);
    return at;
  });
}
