import type { Frame } from '../device/frame.js';
import { type Colour, distance } from './colour.js';
import { quantile } from './statistics.js';

/** A frame ready to be measured: one number a pixel, and smoothed if it is grainy. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Colours, with anything in the top byte. */
  readonly pixels: Int32Array;
  /** How many of the frame's pixels one of these spans. */
  readonly scale: number;
  /** Whether a camera or other noise roughened the frame. */
  readonly isGrainy: boolean;
  /** How much nearby pixels of one flat colour still differ. */
  readonly noise: number;
}

/** Screenshots, even as JPEG, stay below this. */
const MIN_GRAIN = 2;
/** A grainy frame is shrunk to no fewer pixels across than this, which keeps narrow gaps. */
const SMOOTHED_SIDE = 700;
const NOISE_SAMPLES = 1500;

export function pictureOf({ width, height, data }: Frame): Picture {
  const aligned = data.byteOffset % 4 === 0 ? data : new Uint8Array(data);
  const pixels = new Int32Array(aligned.buffer, aligned.byteOffset, width * height);
  const noise = noiseOf(pixels);
  const picture = { width, height, pixels, scale: 1, isGrainy: false, noise };
  return noise < MIN_GRAIN ? picture : smoothed(picture);
}

/** The nearest pixel that the picture has. */
export function colourAt({ width, height, pixels }: Picture, x: number, y: number): Colour {
  const column = x < 0 ? 0 : x >= width ? width - 1 : x | 0;
  const row = y < 0 ? 0 : y >= height ? height - 1 : y | 0;
  return pixels[row * width + column] & 0xffffff;
}

function noiseOf(pixels: Int32Array): number {
  const differences: number[] = [];
  const stride = Math.floor(pixels.length / NOISE_SAMPLES) | 1;
  for (let at = 0; at + 3 < pixels.length; at += stride)
    differences.push(distance(pixels[at], pixels[at + 3]));
  return quantile(differences, 0.5);
}

function smoothed(source: Picture): Picture {
  const scale = Math.max(1, Math.floor(Math.min(source.width, source.height) / SMOOTHED_SIDE));
  const [width, height] = [Math.floor(source.width / scale), Math.floor(source.height / scale)];
  const margin = scale < 3 ? 1 : 0;
  const side = scale + 2 * margin;
  const pixels = new Int32Array(width * height);
  const share = 1 / side ** 2;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let down = 0; down < side; down++) {
        for (let across = 0; across < side; across++) {
          const colour = colourAt(source, x * scale - margin + across, y * scale - margin + down);
          red += colour & 255;
          green += (colour >> 8) & 255;
          blue += colour >> 16;
        }
      }
      pixels[y * width + x] =
        (red * share + 0.5) | ((green * share + 0.5) << 8) | ((blue * share + 0.5) << 16);
    }
  }
  return { width, height, pixels, scale, isGrainy: true, noise: noiseOf(pixels) };
}
