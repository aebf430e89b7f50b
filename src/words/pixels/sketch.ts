import type { Frame, Rgb, ScreenBox, ScreenPoint } from '../../device/frame.js';
import { clipped, scaled, shortSide } from '../../pixels/boxes.js';
import { resample, wholeOf } from '../../pixels/resample.js';
import { clamp, medianColour } from '../../pixels/statistics.js';

/** Half a 1080 px screen: the thinnest close marks, 3 px there, still show. */
const SKETCH_SIDE = 540;
const MOST_SAMPLES = 4000;

/** The small copy of a frame in which shapes are searched. Its methods take the frame's coordinates. */
export class Sketch {
  readonly picture: Frame;
  /** Frame pixels to one of the picture's. */
  readonly step: number;

  constructor(frame: Frame) {
    this.step = Math.max(1, shortSide(frame) / SKETCH_SIDE);
    const size = { width: Math.round(frame.width / this.step), height: Math.round(frame.height / this.step) };
    this.picture = this.step === 1 ? frame : resample(frame, wholeOf(frame), size);
  }

  /** The index of every pixel in a box, or of evenly spread ones in a large one. */
  pixelsIn(box: ScreenBox): number[] {
    const { left, top, width, height } = clipped(scaled(box, 1 / this.step), this.picture);
    const stride = Math.max(1, Math.round(Math.sqrt((width * height) / MOST_SAMPLES)));
    const pixels: number[] = [];
    for (let y = top; y < top + height; y += stride) {
      for (let x = left; x < left + width; x += stride) pixels.push(y * this.picture.width + x);
    }
    return pixels;
  }

  coloursIn(box: ScreenBox): Rgb[] {
    return this.pixelsIn(box).map((pixel) => this.colourOf(pixel));
  }

  /** The usual colour along a box's four sides. */
  colourAround(box: ScreenBox): Rgb {
    const { left, top, width, height } = box;
    const sides = [
      { left, top, width, height: this.step },
      { left, top: top + height - this.step, width, height: this.step },
      { left, top, width: this.step, height },
      { left: left + width - this.step, top, width: this.step, height },
    ];
    return medianColour(sides.flatMap((side) => this.coloursIn(side)));
  }

  pixelAt({ x, y }: ScreenPoint): number {
    const { width, height } = this.picture;
    const within = (value: number, limit: number): number =>
      clamp(Math.floor(value / this.step), 0, limit - 1);
    return within(y, height) * width + within(x, width);
  }

  colourOf(pixel: number): Rgb {
    const { data } = this.picture;
    return [data[pixel * 4], data[pixel * 4 + 1], data[pixel * 4 + 2]];
  }

  colourAt(point: ScreenPoint): Rgb {
    return this.colourOf(this.pixelAt(point));
  }
}
