import type { Frame } from '../../device/frame.js';
import { packedPixels } from '../../pixels/packed.js';
import { type Colour, mix } from './colour.js';

const OPAQUE = 0xff000000;

/** RGBA bytes read as one little-endian word. */
function toPixel(colour: Colour): number {
  return OPAQUE | ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >>> 16);
}

/** Fills convex shapes into RGBA bytes, one span a row. */
export class Raster {
  readonly width: number;
  readonly height: number;
  readonly #pixels: Int32Array;
  /** Each row's span of the shape in hand. Empty between shapes. */
  readonly #left: Float32Array;
  readonly #right: Float32Array;

  constructor({ width, height, data }: Frame) {
    this.width = width;
    this.height = height;
    this.#pixels = new Int32Array(data.buffer, data.byteOffset, width * height);
    this.#left = new Float32Array(height).fill(width);
    this.#right = new Float32Array(height);
  }

  clear(colour: Colour): void {
    this.#pixels.fill(toPixel(colour));
  }

  /** `corners` alternates x and y. */
  fillConvex(corners: readonly number[], colour: Colour): void {
    let top = this.height;
    let bottom = 0;
    let from = corners.length - 2;
    let fromRow = this.#row(corners[from + 1]);
    for (let to = 0; to < corners.length; from = to, to += 2) {
      const toRow = this.#row(corners[to + 1]);
      if (toRow !== fromRow)
        this.#traceEdge(corners, from, to, Math.min(fromRow, toRow), Math.max(fromRow, toRow));
      top = Math.min(top, toRow);
      bottom = Math.max(bottom, toRow);
      fromRow = toRow;
    }
    const pixel = toPixel(colour);
    for (let y = top; y < bottom; y++) this.#fillSpan(y, pixel);
  }

  /** Stretches a picture over a box, mixed with `tint` by `amount`. */
  copy(picture: Frame, [left, top, right, bottom]: readonly number[], tint: Colour, amount: number): void {
    const source = packedPixels(picture);
    const tintPixel = toPixel(tint);
    const step = picture.width / (right - left);
    const firstColumn = Math.max(0, Math.ceil(left));
    const endColumn = Math.min(this.width, Math.floor(right));
    const endRow = Math.min(this.height, Math.floor(bottom));
    const pixels = this.#pixels;
    for (let y = Math.max(0, Math.ceil(top)); y < endRow; y++) {
      const sourceRow = Math.floor(((y + 0.5 - top) * picture.height) / (bottom - top)) * picture.width;
      const row = y * this.width;
      for (let x = firstColumn; x < endColumn; x++) {
        const pixel = source[sourceRow + (((x + 0.5 - left) * step) | 0)];
        pixels[row + x] = OPAQUE | (amount > 0 ? mix(pixel, tintPixel, amount) : pixel);
      }
    }
  }

  #row(y: number): number {
    return Math.min(this.height, Math.max(0, Math.floor(y + 0.5)));
  }

  #traceEdge(corners: readonly number[], from: number, to: number, top: number, bottom: number): void {
    const x0 = corners[from];
    const y0 = corners[from + 1];
    const slope = (corners[to] - x0) / (corners[to + 1] - y0);
    for (let y = top; y < bottom; y++) {
      const x = x0 + (y + 0.5 - y0) * slope;
      if (x < this.#left[y]) this.#left[y] = x;
      if (x > this.#right[y]) this.#right[y] = x;
    }
  }

  /** The two end pixels are blended, as the soft edges of a real screenshot are. */
  #fillSpan(y: number, pixel: number): void {
    const left = Math.max(0, this.#left[y]);
    const right = Math.min(this.width, this.#right[y]);
    this.#left[y] = this.width;
    this.#right[y] = 0;
    if (right <= left) return;
    const pixels = this.#pixels;
    const row = y * this.width;
    const first = row + Math.ceil(left);
    const end = row + Math.floor(right);
    if (end - first > 24) pixels.fill(pixel, first, end);
    else for (let i = first; i < end; i++) pixels[i] = pixel;
    if (first > row + left) pixels[first - 1] = OPAQUE | mix(pixels[first - 1], pixel, first - row - left);
    if (end < row + right) pixels[end] = OPAQUE | mix(pixels[end], pixel, row + right - end);
  }
}
