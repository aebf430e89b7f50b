import type { Frame } from '../../../src/device/frame.js';
import { Canvas } from '../../../src/sim/paint/canvas.js';
import { type Colour, mix } from '../../../src/sim/paint/colour.js';
import type { Stage } from '../../../src/sim/paint/stage.js';
import { maskOf } from './glyphs.js';

/** The simulator's canvas on a new frame, with a real font's letters. */
export class Brush {
  readonly frame: Frame;
  readonly canvas: Canvas;
  readonly #veils: { colour: Colour; amount: number }[] = [];

  constructor(stage: Stage) {
    const { width, height } = stage.display;
    this.frame = { width, height, data: new Uint8Array(width * height * 4) };
    this.canvas = new Canvas(this.frame, stage);
  }

  veiled(colour: Colour, amount: number, draw: () => void): void {
    this.#veils.push({ colour, amount });
    this.canvas.veiled(colour, amount, draw);
    this.#veils.pop();
  }

  /** One line, centred on a point of the stage. */
  text(text: string, x: number, y: number, size: number, colour: Colour): void {
    const { stage } = this.canvas;
    const { width, height, cover } = maskOf(text, Math.round(size * stage.scale));
    const centre = stage.toDisplay({ x, y });
    const [left, top] = [centre.x - (width >> 1), centre.y - (height >> 1)];
    const seen = this.#veils.reduceRight((ink, veil) => mix(ink, veil.colour, veil.amount), colour);
    const ink = [seen >> 16, (seen >> 8) & 0xff, seen & 0xff];
    const { data } = this.frame;
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const share = Math.min(1, cover[row * width + column]);
        if (share === 0) continue;
        const at = ((top + row) * this.frame.width + left + column) * 4;
        for (let channel = 0; channel < 3; channel++)
          data[at + channel] += (ink[channel] - data[at + channel]) * share;
      }
    }
  }
}
