import type { Rgb } from '../../device/frame.js';
import { packed } from '../../pixels/colour.js';
import { type Face, MIDDLE } from '../face.js';

/** Each channel is cut into this many steps. */
const STEPS = 32;
const TILE_COLOUR_TOLERANCE = 24;

/** A set of colours, with all that lie near them. */
export class Palette {
  readonly #holds = new Uint8Array(STEPS ** 3);

  constructor(colours: Iterable<Rgb>, tolerance: number) {
    const reach = Math.round(tolerance / (256 / STEPS));
    const keys = new Set(Array.from(colours, (colour) => keyOf(packed(colour))));
    const from = (step: number): number => Math.max(0, step - reach);
    const to = (step: number): number => Math.min(STEPS, step + reach + 1);
    for (const key of keys) {
      const [red, green, blue] = [key & 31, (key >> 5) & 31, key >> 10];
      for (let b = from(blue); b < to(blue); b++)
        for (let g = from(green); g < to(green); g++)
          this.#holds.fill(1, (b << 10) + (g << 5) + from(red), (b << 10) + (g << 5) + to(red));
    }
  }

  has(colour: Rgb): boolean {
    return this.hasPacked(packed(colour));
  }

  /** For a colour packed as 0xBBGGRR. */
  hasPacked(colour: number): boolean {
    return this.#holds[keyOf(colour)] === 1;
  }
}

function keyOf(colour: number): number {
  return ((colour >> 3) & 31) | ((colour >> 6) & (31 << 5)) | ((colour >> 9) & (31 << 10));
}

export function tileColoursOf(tiles: readonly Face[]): Palette {
  const colours = tiles.flatMap((face) => MIDDLE.map((block) => face.colourOf(block)));
  return new Palette(colours, TILE_COLOUR_TOLERANCE);
}
