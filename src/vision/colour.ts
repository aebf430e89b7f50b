import type { Frame, Rgb } from '../device/frame.js';
import { median } from './statistics.js';

/** 0xRRGGBB. A frame takes tens of thousands of these, and a small integer makes no garbage. */
export type Colour = number;

export function packColour(red: number, green: number, blue: number): Colour {
  return (toByte(red) << 16) | (toByte(green) << 8) | toByte(blue);
}

function toByte(value: number): number {
  return value <= 0 ? 0 : value >= 255 ? 255 : (value + 0.5) | 0;
}

export function channel(colour: Colour, index: number): number {
  return (colour >> (16 - 8 * index)) & 255;
}

export function toRgb(colour: Colour): Rgb {
  return [channel(colour, 0), channel(colour, 1), channel(colour, 2)];
}

/** The largest difference in any channel. */
export function distance(a: Colour, b: Colour): number {
  return Math.max(
    Math.abs((a >> 16) - (b >> 16)),
    Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)),
    Math.abs((a & 255) - (b & 255)),
  );
}

export function saturation(colour: Colour): number {
  return Math.max(...toRgb(colour)) - Math.min(...toRgb(colour));
}

export function medianColour(colours: readonly Colour[]): Colour {
  const middle = (index: number): number => median(colours.map((colour) => channel(colour, index)));
  return packColour(middle(0), middle(1), middle(2));
}

/** The mean of a box of whole pixels centred on a point, kept inside the frame. */
export function meanColour(frame: Frame, x: number, y: number, boxWidth: number, boxHeight: number): Colour {
  const { width, height, data } = frame;
  const left = Math.max(0, Math.min(width - boxWidth, Math.round(x - boxWidth / 2)));
  const top = Math.max(0, Math.min(height - boxHeight, Math.round(y - boxHeight / 2)));
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let row = top; row < top + boxHeight; row++) {
    const first = (row * width + left) * 4;
    for (let at = first; at < first + boxWidth * 4; at += 4) {
      red += data[at];
      green += data[at + 1];
      blue += data[at + 2];
    }
  }
  const count = boxWidth * boxHeight;
  return packColour(red / count, green / count, blue / count);
}

export function brightness(colour: Colour): number {
  return channel(colour, 0) + channel(colour, 1) + channel(colour, 2);
}

export function scaled(colour: Colour, gain: number): Colour {
  return packColour(channel(colour, 0) * gain, channel(colour, 1) * gain, channel(colour, 2) * gain);
}

/** How far along the way from one colour to another a blend lies, and how far off it, as shares of that way. */
export function blendOf(blend: Colour, from: Colour, to: Colour): { share: number; miss: number } {
  const way = [0, 1, 2].map((index) => channel(to, index) - channel(from, index));
  const gone = [0, 1, 2].map((index) => channel(blend, index) - channel(from, index));
  const length = Math.hypot(...way) || 1;
  const share = gone.reduce((sum, value, index) => sum + value * way[index], 0) / length ** 2;
  return { share, miss: Math.hypot(...gone.map((value, index) => value - share * way[index])) / length };
}
