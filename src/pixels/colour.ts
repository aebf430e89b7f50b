import { type Frame, type Rgb, type ScreenPoint, smallestOf } from '../device/frame.js';
import { LEAST_UNDIMMED } from './dimming.js';

export type ColourTest = (red: number, green: number, blue: number) => boolean;

/** Display P3 values and warm tints move a vivid colour's hue by a few degrees, its saturation by up to 0.27. */
const HUE_DEGREES = 14;
const SATURATION = 0.3;

function hueOf(red: number, green: number, blue: number, most: number, spread: number): number {
  if (most === red) return (60 * (green - blue)) / spread;
  return most === green ? 120 + (60 * (blue - red)) / spread : 240 + (60 * (red - green)) / spread;
}

/** The largest difference in any channel. */
export function colourDistance(a: Rgb, b: Rgb): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

/** As 0xBBGGRR, which is how a frame's bytes read. */
export const packed = ([red, green, blue]: Rgb): number => red | (green << 8) | (blue << 16);

/** `colourDistance` for packed colours. */
export function packedDistance(a: number, b: number): number {
  if (a === b) return 0;
  return Math.max(
    Math.abs((a & 255) - (b & 255)),
    Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)),
    Math.abs(((a >> 16) & 255) - ((b >> 16) & 255)),
  );
}

/** Vivid colours match by hue; greys and dark colours, which have no steady hue, by nearness. */
export function likeColour([r, g, b]: Rgb): ColourTest {
  const brightness = Math.max(r, g, b);
  const saturation = (brightness - Math.min(r, g, b)) / (brightness || 1);
  const tolerance = 10 + brightness * 0.08;
  const isNear: ColourTest = (red, green, blue) =>
    Math.abs(red - r) <= tolerance && Math.abs(green - g) <= tolerance && Math.abs(blue - b) <= tolerance;
  if (saturation < 0.3 || brightness < 120) return isNear;
  const hue = hueOf(r, g, b, brightness, saturation * brightness);
  const leastSaturation = saturation * (1 - SATURATION);
  return (red, green, blue) => {
    const most = Math.max(red, green, blue);
    const spread = most - Math.min(red, green, blue);
    if (most < brightness * LEAST_UNDIMMED || most * LEAST_UNDIMMED > brightness) return false;
    if (spread < leastSaturation * most || spread > (saturation + SATURATION) * most) return false;
    const turn = Math.abs(hueOf(red, green, blue, most, spread) - hue);
    return turn <= HUE_DEGREES || turn >= 360 - HUE_DEGREES;
  };
}

/** Takes in the blurred edge of a thin shape: blends that are more `colour` than `against`. */
export function likeBlend(colour: Rgb, against: Rgb): ColourTest {
  const [dr, dg, db] = colour.map((value, channel) => value - against[channel]);
  const lengthSquared = dr * dr + dg * dg + db * db || 1;
  return (red, green, blue) => {
    const [r, g, b] = [red - against[0], green - against[1], blue - against[2]];
    const along = (r * dr + g * dg + b * db) / lengthSquared;
    const offLineSquared = r * r + g * g + b * b - along * along * lengthSquared;
    return along >= 0.5 && along <= 1.6 && offLineSquared <= lengthSquared * 0.06;
  };
}

/** The nearest pixel's, also for a point outside the frame. */
export function colourAt(frame: Frame, { x, y }: ScreenPoint): Rgb {
  const { data, width, height } = smallestOf(frame);
  const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, Math.round(value)));
  const at =
    (within((y * height) / frame.height, height) * width + within((x * width) / frame.width, width)) * 4;
  return [data[at], data[at + 1], data[at + 2]];
}
