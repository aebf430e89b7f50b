import type { ScreenBox } from '../../device/frame.js';
import { areaOf, bottomOf, rightOf, scaled, unionOf } from '../../pixels/boxes.js';
import { colourDistance, packedDistance } from '../../pixels/colour.js';
import { type Steps, smoothAreas } from '../../pixels/components.js';
import { packedPixels } from '../../pixels/packed.js';
import type { Sketch } from './sketch.js';

/** Gradients and JPEG noise change by less from one pixel to the next; the faintest edges change by more. */
const EDGE_STEP = 6;
const FEWEST_PIXELS = 60;
/** The two halves of a glossy button differ by less. */
const GLOSS_STEP = 80;

/** A stretch of smooth colour, such as a button's face, a tile or a panel. */
interface Region {
  readonly box: ScreenBox;
  /** The share of its box that it covers. */
  readonly fill: number;
}

export class Regions {
  readonly all: readonly Region[];
  /** By pixel: the first pixel of its region. */
  readonly #roots: Int32Array;
  readonly #byRoot = new Map<number, Region>();

  constructor(sketch: Sketch) {
    const { width, height } = sketch.picture;
    this.#roots = new Int32Array(width * height).fill(-1);
    for (const { runs, box, area } of smoothAreas(stepsIn(sketch), EDGE_STEP, FEWEST_PIXELS)) {
      const root = runs[0].y * width + runs[0].from;
      for (const { y, from, to } of runs) this.#roots.fill(root, y * width + from, y * width + to);
      this.#byRoot.set(root, { box: scaled(box, sketch.step), fill: area / areaOf(box) });
    }
    this.#joinGlossyHalves(sketch);
    this.all = [...new Set(this.#byRoot.values())];
  }

  /** Two shades of one width, one right on the other, are one face. */
  #joinGlossyHalves(sketch: Sketch): void {
    const slack = 3 * sketch.step;
    const wide = [...this.#byRoot].filter(
      ([, { box, fill }]) => box.width > 8 * slack && box.height > 2 * slack && fill > 0.4,
    );
    for (const [upperRoot, upper] of wide) {
      for (const [lowerRoot, lower] of wide) {
        const [a, b] = [upper.box, lower.box];
        if (Math.abs(b.top - bottomOf(a)) > slack + 0.05 * a.height) continue;
        if (Math.abs(a.left - b.left) > slack || Math.abs(rightOf(a) - rightOf(b)) > slack) continue;
        const step = colourDistance(sketch.colourOf(upperRoot), sketch.colourOf(lowerRoot));
        const halves = Math.max(a.height, b.height) < 2.5 * Math.min(a.height, b.height);
        if (!halves || step <= EDGE_STEP || step > GLOSS_STEP) continue;
        const box = unionOf([a, b]);
        const face = { box, fill: (upper.fill * areaOf(a) + lower.fill * areaOf(b)) / areaOf(box) };
        this.#byRoot.set(upperRoot, face).set(lowerRoot, face);
      }
    }
  }

  /** The regions that these pixels of the sketch lie in, with each one's share of them. */
  under(pixels: readonly number[]): { region: Region; share: number }[] {
    const counts = new Map<Region, number>();
    for (const pixel of pixels) {
      const region = this.#byRoot.get(this.#roots[pixel]);
      if (region) counts.set(region, (counts.get(region) ?? 0) + 1);
    }
    return [...counts].map(([region, count]) => ({ region, share: count / pixels.length }));
  }
}

function stepsIn({ picture }: Sketch): Steps {
  const { width } = picture;
  const pixels = packedPixels(picture);
  const [fromLeft, fromAbove] = [new Uint8Array(pixels.length), new Uint8Array(pixels.length)];
  for (let pixel = 1; pixel < pixels.length; pixel++) {
    fromLeft[pixel] = packedDistance(pixels[pixel], pixels[pixel - 1]);
    if (pixel >= width) fromAbove[pixel] = packedDistance(pixels[pixel], pixels[pixel - width]);
  }
  return { columns: width, fromLeft, fromAbove };
}
