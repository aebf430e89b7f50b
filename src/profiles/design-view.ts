import {
  type Frame,
  type Rgb,
  type ScreenBox,
  type ScreenPoint,
  type Size,
  smallestOf,
} from '../device/frame.js';
import { type Area, DESIGN_HEIGHT, DESIGN_WIDTH } from './schema.js';

/** Design pixels to a thumbnail pixel: fine enough for the thin cross that closes a pop-up. */
export const GRAIN = 3;
/** Below this height to width, a portrait game stands in the middle with bars at its sides. */
const LEAST_PORTRAIT_ASPECT = 1.3;

/** Maps design pixels to a frame's. The game scales with the width, so the design's height varies. */
export class DesignScale {
  readonly scale: number;
  readonly #left: number;
  readonly designHeight: number;

  constructor({ width, height }: Size, pillarboxed: boolean = height / width < LEAST_PORTRAIT_ASPECT) {
    this.scale = pillarboxed ? height / DESIGN_HEIGHT : width / DESIGN_WIDTH;
    this.#left = (width - DESIGN_WIDTH * this.scale) / 2;
    this.designHeight = height / this.scale;
  }

  /** The likeliest first: a squat screen may show the game either way. */
  static allFor(size: Size): DesignScale[] {
    const aspect = size.height / size.width;
    const couldBeEither = aspect >= LEAST_PORTRAIT_ASPECT && aspect < 1.7;
    return couldBeEither ? [new DesignScale(size), new DesignScale(size, true)] : [new DesignScale(size)];
  }

  toFrame({ x, y }: ScreenPoint): ScreenPoint {
    return { x: Math.round(this.#left + x * this.scale), y: Math.round(y * this.scale) };
  }

  toDesign({ x, y }: ScreenPoint): ScreenPoint {
    return { x: (x - this.#left) / this.scale, y: y / this.scale };
  }

  boxToFrame({ left, top, width, height }: ScreenBox): ScreenBox {
    const { x, y } = this.toFrame({ x: left, y: top });
    return {
      left: x,
      top: y,
      width: Math.round(width * this.scale),
      height: Math.round(height * this.scale),
    };
  }

  /** An area of a profile, in the frame's pixels. */
  place({ box, anchor }: Area): ScreenBox {
    const extra = this.designHeight - DESIGN_HEIGHT;
    const shift = { top: 0, centre: extra / 2, bottom: extra, any: Math.min(0, extra) }[anchor];
    const stretch = anchor === 'any' ? Math.abs(extra) : 0;
    return this.boxToFrame({ ...box, top: box.top + shift, height: box.height + stretch });
  }
}

const KNOWN = 1 << 24;

/** A frame shrunk to design scale, so that marks look the same at every resolution. */
export class DesignView {
  readonly columns = DESIGN_WIDTH / GRAIN;
  readonly rows: number;
  /** By thumbnail pixel, and 0 until it is asked for: most of a frame never is. */
  readonly #pixels: Int32Array;
  readonly #source: DataView;
  readonly #across: Int32Array;
  readonly #down: Int32Array;

  constructor(
    frame: Frame,
    readonly layout: DesignScale = new DesignScale(frame),
  ) {
    this.rows = Math.max(1, Math.floor(layout.designHeight / GRAIN));
    this.#pixels = new Int32Array(this.columns * this.rows);
    const { width, height, data } = smallestOf(frame);
    this.#source = new DataView(data.buffer, data.byteOffset, data.length);
    const left = layout.toFrame({ x: 0, y: 0 }).x;
    const taps = (count: number, from: number, limit: number, stride: number): Int32Array =>
      Int32Array.from({ length: count * 2 }, (_, tap) => {
        const at = Math.floor((from + (tap / 2 + 0.25) * GRAIN * layout.scale) * (width / frame.width));
        return Math.max(0, Math.min(limit - 1, at)) * stride;
      });
    this.#across = taps(this.columns, left, width, 4);
    this.#down = taps(this.rows, 0, height, width * 4);
  }

  /** The mean of four of the frame's pixels, as 0xBBGGRR. */
  packedAt(index: number): number {
    if (this.#pixels[index] === 0) {
      const row = 2 * Math.floor(index / this.columns);
      const column = 2 * (index % this.columns);
      // Red and blue are summed side by side in one word.
      let redBlue = 0;
      let green = 0;
      for (let tap = 0; tap < 4; tap++) {
        const pixel = this.#source.getInt32(
          this.#down[row + (tap >> 1)] + this.#across[column + (tap & 1)],
          true,
        );
        redBlue += pixel & 0xff00ff;
        green += pixel & 0xff00;
      }
      this.#pixels[index] = KNOWN | ((redBlue >> 2) & 0xff00ff) | ((green >> 2) & 0xff00);
    }
    return this.#pixels[index] ^ KNOWN;
  }

  colourAt(index: number): Rgb {
    const packed = this.packedAt(index);
    return [packed & 255, (packed >> 8) & 255, packed >> 16];
  }

  /** The thumbnail pixels in a design box, every `step`th each way. */
  indicesIn({ left, top, width, height }: ScreenBox, step: number = 1): number[] {
    const span = (from: number, length: number, limit: number): [number, number] => [
      Math.max(0, Math.floor(from / GRAIN)),
      Math.min(limit, Math.ceil((from + length) / GRAIN)),
    ];
    const [firstRow, endRow] = span(top, height, this.rows);
    const [firstColumn, endColumn] = span(left, width, this.columns);
    const indices: number[] = [];
    for (let row = firstRow; row < endRow; row += step) {
      for (let column = firstColumn; column < endColumn; column += step)
        indices.push(row * this.columns + column);
    }
    return indices;
  }
}
