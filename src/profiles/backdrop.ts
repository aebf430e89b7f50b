import type { Rgb, ScreenBox } from '../device/frame.js';
import { shareInside } from '../pixels/boxes.js';
import { likeColour } from '../pixels/colour.js';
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

const CELL = 180;
/** Each colour gets the same few votes, or the scrim would outvote the pop-up on it. */
const CELLS_A_COLOUR = { least: 2, most: 6 };

/** The plain parts of a screen, as washes loose enough to allow for other text on them. */
export function describeBackdrop(view: DesignView, leaveOut: ScreenBox): Wash[] {
  const washes: Wash[] = [];
  for (let top = 0; top + CELL <= view.layout.designHeight; top += CELL) {
    for (let left = 0; left < 6 * CELL; left += CELL) {
      const box = { left, top, width: CELL, height: CELL };
      if (shareInside(box, leaveOut) > 0) continue;
      const [{ colour }] = commonColours(view, view.indicesIn(box, 4));
      if ((shareOfColour(view, box, likeColour(colour)) ?? 0) >= 0.6)
        washes.push({ box, colour, share: 0.35 });
    }
  }
  return balanceColours(washes);
}

function balanceColours(washes: readonly Wash[]): Wash[] {
  const groups: Wash[][] = [];
  for (const wash of washes) {
    const group = groups.find(([first]) => likeColour(first.colour)(...wash.colour));
    if (group) group.push(wash);
    else groups.push([wash]);
  }
  const { least, most } = CELLS_A_COLOUR;
  return groups
    .filter((group) => group.length >= least)
    .flatMap((group) => {
      const count = Math.min(most, group.length);
      return Array.from(
        { length: count },
        (_, pick) => group[Math.floor(((pick + 0.5) * group.length) / count)],
      );
    });
}
