import type { Rgb, ScreenBox } from '../device/frame.js';
import { likeColour } from './colour.js';
import type { DesignView } from './design-view.js';
import { shareOfColour } from './find-marks.js';
import type { Wash } from './schema.js';

/** The colours among some pixels, commonest first, each with its pixels. */
export function commonColours(
  view: DesignView,
  indices: readonly number[],
): { colour: Rgb; pixels: number[] }[] {
  const buckets = new Map<number, number[]>();
  for (const index of indices) {
    const [red, green, blue] = view.colourAt(index);
    const key = ((red >> 4) << 8) | ((green >> 4) << 4) | (blue >> 4);
    const bucket = buckets.get(key) ?? [];
    bucket.push(index);
    buckets.set(key, bucket);
  }
  return [...buckets.values()]
    .sort((a, b) => b.length - a.length)
    .map((pixels) => ({ colour: view.colourAt(pixels[pixels.length >> 1]), pixels }));
}

export function boxesOverlap(a: ScreenBox, b: ScreenBox): boolean {
  return (
    a.left < b.left + b.width &&
    b.left < a.left + a.width &&
    a.top < b.top + b.height &&
    b.top < a.top + a.height
  );
}

export function grow({ left, top, width, height }: ScreenBox, margin: number): ScreenBox {
  return { left: left - margin, top: top - margin, width: width + 2 * margin, height: height + 2 * margin };
}

const CELL = 180;

/** The plain parts of a screen, as washes loose enough to allow for other text on them. */
export function describeBackdrop(view: DesignView, leaveOut: ScreenBox): Wash[] {
  const washes: Wash[] = [];
  for (let top = 0; top + CELL <= view.layout.designHeight; top += CELL) {
    for (let left = 0; left < 6 * CELL; left += CELL) {
      const box = { left, top, width: CELL, height: CELL };
      if (boxesOverlap(box, leaveOut)) continue;
      const [{ colour }] = commonColours(view, view.indicesIn(box, 4));
      if ((shareOfColour(view, box, likeColour(colour)) ?? 0) >= 0.6)
        washes.push({ box, colour, share: 0.35 });
    }
  }
  return washes;
}
