import type { Frame, Rgb, ScreenBox, ScreenPoint, Size } from '../device/frame.js';
import { type Area, DESIGN_HEIGHT, DESIGN_WIDTH } from './schema.js';

/** Design pixels to a thumbnail pixel: fine enough for the thin cross that closes a pop-up. */
export const GRAIN = 3;
/** Below this height to width, a portrait game stands in the middle with bars at its sides. */
const LEAST_PORTRAIT_ASPECT = 1.3;

/** Maps design pixels to a frame's. The game scales with the width, so the design's height varies. */
export class Layout {
  readonly scale: number;
  readonly #left: number;
  readonly designHeight: number;

  constructor({ width, height }: Size, pillarboxed: boolean = height / width < LEAST_PORTRAIT_ASPECT) {
    this.scale = pillarboxed ? height / DESIGN_HEIGHT : width / DESIGN_WIDTH;
    this.#left = (width - DESIGN_WIDTH * this.scale) / 2;
    this.designHeight = height / this.scale;
  }

  /** The likeliest first: a squat screen may show the game either way. */
  static allFor(size: Size): Layout[] {
    const aspect = size.height / size.width;
    const couldBeEither = aspect >= LEAST_PORTRAIT_ASPECT && aspect < 1.7;
    return couldBeEither ? [new Layout(size), new Layout(size, true)] : [new Layout(size)];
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

/** A frame shrunk to design scale, so that marks look the same at every resolution. */
export class DesignView {
  readonly columns = DESIGN_WIDTH / GRAIN;
  readonly rows: number;
  /** RGB, row by row. */
  readonly pixels: Uint8Array;

  constructor(
    frame: Frame,
    readonly layout: Layout = new Layout(frame),
  ) {
    this.rows = Math.max(1, Math.floor(layout.designHeight / GRAIN));
    this.pixels = new Uint8Array(this.columns * this.rows * 3);
    const left = layout.toFrame({ x: 0, y: 0 }).x;
    const taps = (count: number, from: number, limit: number, stride: number): Int32Array =>
      Int32Array.from({ length: count * 2 }, (_, tap) => {
        const at = Math.floor(from + (tap / 2 + 0.25) * GRAIN * layout.scale);
        return Math.max(0, Math.min(limit - 1, at)) * stride;
      });
    const across = taps(this.columns, left, frame.width, 4);
    const down = taps(this.rows, 0, frame.height, frame.width * 4);
    shrink(frame.data, across, down, this.pixels);
  }

  colourAt(index: number): Rgb {
    return [this.pixels[index * 3], this.pixels[index * 3 + 1], this.pixels[index * 3 + 2]];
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

/** Each thumbnail pixel is the mean of four of the frame's. */
function shrink(source: Uint8Array, across: Int32Array, down: Int32Array, target: Uint8Array): void {
  let at = 0;
  for (let row = 0; row < down.length; row += 2) {
    for (let column = 0; column < across.length; column += 2) {
      const a = down[row] + across[column];
      const b = down[row] + across[column + 1];
      const c = down[row + 1] + across[column];
      const d = down[row + 1] + across[column + 1];
      target[at++] = (source[a] + source[b] + source[c] + source[d]) >> 2;
      target[at++] = (source[a + 1] + source[b + 1] + source[c + 1] + source[d + 1]) >> 2;
      target[at++] = (source[a + 2] + source[b + 2] + source[c + 2] + source[d + 2]) >> 2;
    }
  }
}
