import type { Rgb, ScreenBox } from '../../device/frame.js';
import { grown, shortSide } from '../../pixels/boxes.js';
import { colourDistance } from '../../pixels/colour.js';
import { quantile } from '../../pixels/statistics.js';
import { inCapsule } from '../capsule.js';
import type { Sketch } from './sketch.js';

/** How a piece of writing or a mark is lit. */
export interface Tone {
  /** The strongest channel in it or right around it, over that of the screen's brightest things. */
  readonly light: number;
  /** Between its ink and its ground, in the channel that differs most (0–255). */
  readonly contrast: number;
}

export const chromaOf = (colour: Rgb): number => Math.max(...colour) - Math.min(...colour);
const strengthOf = ([red, green, blue]: Rgb): number => Math.max(red, green, blue);

/** Gives a function that measures the tone of any box of this screen. */
export function toneMeter(sketch: Sketch): (box: ScreenBox, plate?: ScreenBox) => Tone {
  const { picture } = sketch;
  const { width, height } = picture;
  const strengths: number[] = [];
  // No scrim dims the status bar or WeChat's capsule.
  for (let y = Math.round(shortSide(picture) * 0.08); y < height; y += 3) {
    for (let x = 0; x < width; x += 3)
      if (!inCapsule(picture, { x, y })) strengths.push(strengthOf(sketch.colourOf(y * width + x)));
  }
  // The floor keeps a screen that is dimmed all over from passing as lit.
  const brightest = Math.max(210, quantile(strengths, 0.998));
  return (box, plate = box) => {
    // Without the margins, into which the edge of a bright dialog may reach.
    const colours = sketch.coloursIn(grown(box, 0, -0.2 * box.height));
    const ground = sketch.colourAround(box);
    const around = sketch.colourAround(grown(plate, box.height * 0.2));
    const steps = colours.map((colour) => colourDistance(colour, ground));
    return {
      light: Math.max(quantile(colours.map(strengthOf), 0.98), strengthOf(around)) / brightest,
      contrast: quantile(steps, 0.98),
    };
  };
}
