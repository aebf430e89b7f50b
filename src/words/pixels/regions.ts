import type { ScreenBox } from '../../device/frame.js';
import { areaOf, bottomOf, rightOf, scaled, unionOf } from '../boxes.js';
import { DisjointSets } from './disjoint-sets.js';
import { colourGap, type Sketch } from './sketch.js';

/** Gradients and JPEG noise change by less from one pixel to the next; the faintest edges change by more. */
const EDGE_STEP = 6;
const FEWEST_PIXELS = 60;
/** The two halves of a glossy button differ by less. */
const GLOSS_STEP = 80;

/** A stretch of smooth colour, such as a button's face, a tile or a panel. */
export interface Region {
  readonly box: ScreenBox;
  /** The share of its box that it covers. */
  readonly fill: number;
}

export class Regions {
  readonly all: readonly Region[];
  readonly #sets: DisjointSets;
  readonly #byRoot = new Map<number, Region>();

  constructor(sketch: Sketch) {
    const { width, height } = sketch.picture;
    this.#sets = joinSmoothPixels(sketch);
    const counts = new Int32Array(width * height);
    const lefts = new Uint16Array(counts.length).fill(width);
    const rights = new Uint16Array(counts.length);
    const bottoms = new Uint16Array(counts.length);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const root = this.#sets.rootOf(y * width + x);
        counts[root]++;
        if (x < lefts[root]) lefts[root] = x;
        if (x > rights[root]) rights[root] = x;
        bottoms[root] = y;
      }
    }
    for (let root = 0; root < counts.length; root++) {
      if (counts[root] < FEWEST_PIXELS) continue;
      const [left, top] = [lefts[root], Math.floor(root / width)];
      const box = { left, top, width: rights[root] - left + 1, height: bottoms[root] - top + 1 };
      this.#byRoot.set(root, {
        box: scaled(box, sketch.step),
        fill: counts[root] / (box.width * box.height),
      });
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
        const step = colourGap(sketch.colourOf(upperRoot), sketch.colourOf(lowerRoot));
        const halves = Math.max(a.height, b.height) < 2.5 * Math.min(a.height, b.height);
        if (!halves || step <= EDGE_STEP || step > GLOSS_STEP) continue;
        const box = unionOf([a, b]);
        const face = { box, fill: (upper.fill * areaOf(a) + lower.fill * areaOf(b)) / areaOf(box) };
        this.#byRoot.set(upperRoot, face).set(lowerRoot, face);
      }
    }
  }

  /** The regions that these pixels of the sketch lie in, with each one's share of them, largest first. */
  under(pixels: readonly number[]): { region: Region; share: number }[] {
    const counts = new Map<Region, number>();
    for (const pixel of pixels) {
      const region = this.#byRoot.get(this.#sets.rootOf(pixel));
      if (region) counts.set(region, (counts.get(region) ?? 0) + 1);
    }
    return [...counts]
      .map(([region, count]) => ({ region, share: count / pixels.length }))
      .sort((a, b) => b.share - a.share);
  }
}

function joinSmoothPixels({ picture: { width, height, data } }: Sketch): DisjointSets {
  const sets = new DisjointSets(width * height);
  const alike = (a: number, b: number): boolean =>
    Math.abs(data[a] - data[b]) <= EDGE_STEP &&
    Math.abs(data[a + 1] - data[b + 1]) <= EDGE_STEP &&
    Math.abs(data[a + 2] - data[b + 2]) <= EDGE_STEP;
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      if (x > 0 && alike(pixel * 4, pixel * 4 - 4)) sets.join(pixel, pixel - 1);
      if (y > 0 && alike(pixel * 4, (pixel - width) * 4)) sets.join(pixel, pixel - width);
    }
  }
  return sets;
}
