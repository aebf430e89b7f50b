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
  readonly #left: Float32Array;
  readonly #right: Float32Array;

  constructor({ width, height, data }: Frame) {
    this.width = width;
    this.height = height;
    this.#pixels = new Int32Array(data.buffer, data.byteOffset, width * height);
    this.#left = new Float32Array(height);
    this.#right = new Float32Array(height);
  }

  clear(colour: Colour): void {
    this.#pixels.fill(toPixel(colour));
  }

  /** `corners` alternates x and y. */
  fillConvex(corners: readonly number[], colour: Colour): void {
    let top = this.height;
    let bottom = 0;
    for (let i = 1; i < corners.length; i += 2) {
      top = Math.min(top, this.#row(corners[i]));
      bottom = Math.max(bottom, this.#row(corners[i]));
    }
    this.#left.fill(this.width, top, bottom);
    this.#right.fill(0, top, bottom);
    for (let i = 0; i < corners.length; i += 2) {
      const next = (i + 2) % corners.length;
      this.#traceEdge(corners[i], corners[i + 1], corners[next], corners[next + 1]);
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
    return Math.min(this.height, Math.max(0, Math.round(y)));
  }

  #traceEdge(x0: number, y0: number, x1: number, y1: number): void {
    const slope = (x1 - x0) / (y1 - y0);
    const end = this.#row(Math.max(y0, y1));
    for (let y = this.#row(Math.min(y0, y1)); y < end; y++) {
      const x = x0 + (y + 0.5 - y0) * slope;
      if (x < this.#left[y]) this.#left[y] = x;
      if (x > this.#right[y]) this.#right[y] = x;
    }
  }

  /** The two end pixels are blended, as the soft edges of a real screenshot are. */
  #fillSpan(y: number, pixel: number): void {
    const left = Math.max(0, this.#left[y]);
    const right = Math.min(this.width, this.#right[y]);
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
