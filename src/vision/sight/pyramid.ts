import type { Frame, Rgb } from '../../device/frame.js';
import { colourAt, packed } from '../../pixels/colour.js';
import { packedPixels } from '../../pixels/packed.js';
import { medianColour, spaced } from '../../pixels/statistics.js';
import type { BoardSize, Cell } from '../../puzzle/board.js';
import { cellsOf } from '../cells.js';
import { type Lattice, pointAt, rebased } from '../lattice.js';

/** A new pixel is the mean of this many old ones, each way. */
const TAPS = 3;
const EVEN_BYTES = 0x00ff00ff;

const MEANS = Uint8Array.from({ length: 256 * TAPS ** 2 }, (_, total) => Math.round(total / TAPS ** 2));

const fixed = (pixels: number): number => Math.round(pixels * 256) | 0;

interface Level {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
}

function halved({ width: before, height: rows, pixels: source }: Level): Level {
  const [width, height] = [before >> 1, rows >> 1];
  const pixels = new Int32Array(width * height);
  for (let y = 0, to = 0; y < height; y++)
    for (let from = 2 * y * before, end = from + 2 * width; from < end; from += 2) {
      const a = source[from];
      const b = source[from + 1];
      const c = source[from + before];
      const d = source[from + before + 1];
      const redBlue = (a & EVEN_BYTES) + (b & EVEN_BYTES) + (c & EVEN_BYTES) + (d & EVEN_BYTES) + 0x20002;
      const green = (a & 0xff00) + (b & 0xff00) + (c & 0xff00) + (d & 0xff00) + 0x200;
      pixels[to++] = ((redBlue >> 2) & EVEN_BYTES) | ((green >> 2) & 0xff00);
    }
  return { width, height, pixels };
}

/** A frame at ever halved sizes, so that a small view of it still shows every hairline. */
export class Pyramid {
  readonly #levels: Level[];
  /** The usual colour along the frame's edge, which is taken to go on beyond it. */
  readonly #beyond: number;

  constructor(readonly frame: Frame) {
    const { width, height } = frame;
    this.#levels = [{ width, height, pixels: packedPixels(frame) }];
    const rim: Rgb[] = spaced(0, 1, 24).flatMap((along) =>
      [0, 1].flatMap((end) => [
        colourAt(frame, { x: along * width, y: end * height }),
        colourAt(frame, { x: end * width, y: along * height }),
      ]),
    );
    this.#beyond = packed(medianColour(rim));
  }

  /** The lattice's first cells, set upright, at `side` pixels a cell. */
  view(lattice: Lattice, { rows, columns }: BoardSize, side: number): Frame {
    const step = Math.min(lattice.pitchX, lattice.pitchY) / side;
    const depth = Math.max(0, Math.ceil(Math.log2(step / TAPS)));
    while (this.#levels.length <= depth) this.#levels.push(halved(this.#levels[this.#levels.length - 1]));
    const view = new Int32Array(rows * columns * side * side);
    const fine = rebased(lattice, [0, 0], 2 ** -depth);
    for (const [row, column] of cellsOf({ rows, columns })) {
      const corner = view.subarray((row * columns * side + column) * side);
      this.#paint(this.#levels[depth], fine, [row, column], corner, side, columns * side);
    }
    return { width: columns * side, height: rows * side, data: new Uint8Array(view.buffer) };
  }

  /** Paints one cell. Steps are in 256ths of a pixel, as whole numbers are much quicker. */
  #paint(
    { width, height, pixels }: Level,
    lattice: Lattice,
    [row, column]: Cell,
    view: Int32Array,
    side: number,
    stride: number,
  ): void {
    const taps = side * TAPS;
    const [centre, right, below] = [0, 1, 2].map((way) =>
      pointAt(lattice, row + (way >> 1) / taps, column + (way & 1) / taps),
    );
    const acrossX = fixed(right.x - centre.x);
    const acrossY = fixed(right.y - centre.y);
    const downX = fixed(below.x - centre.x);
    const downY = fixed(below.y - centre.y);
    const left = fixed(centre.x) - (((acrossX + downX) * (taps - 1)) >> 1);
    const top = fixed(centre.y) - (((acrossY + downY) * (taps - 1)) >> 1);
    const beyond = this.#beyond;
    for (let v = 0; v < side; v++)
      for (let u = 0; u < side; u++) {
        let redBlue = 0;
        let green = 0;
        for (let j = v * TAPS; j < (v + 1) * TAPS; j++) {
          let x = left + u * TAPS * acrossX + j * downX;
          let y = top + u * TAPS * acrossY + j * downY;
          for (let i = 0; i < TAPS; i++, x += acrossX, y += acrossY) {
            const isInside = (x | y) >= 0 && x >> 8 < width && y >> 8 < height;
            const pixel = isInside ? pixels[(y >> 8) * width + (x >> 8)] : beyond;
            redBlue += pixel & EVEN_BYTES;
            green += (pixel >> 8) & 255;
          }
        }
        view[v * stride + u] =
          MEANS[redBlue & 0xffff] | (MEANS[green] << 8) | (MEANS[redBlue >> 16] << 16) | 0xff000000;
      }
  }
}
