import type { ScreenBox } from '../../device/frame.js';
import { scaled, shortSide } from '../boxes.js';
import { DisjointSets } from './disjoint-sets.js';
import { type Run, type Shape, shapeOf } from './shapes.js';
import type { Sketch } from './sketch.js';

/** Any mark that differs from its ground by more than this is cut out at one level at least. */
const LEVEL_STEP = 24;
/** As shares of the screen's short side: from small print's letters to a large icon. */
const SMALLEST = 0.012;
const LARGEST = 0.16;

/** A letter, icon or mark: joined pixels that are all lighter, or all darker, than one level of grey. */
export interface Blob {
  readonly box: ScreenBox;
  readonly shape: Shape;
  /** Blobs with the same `cut` were parted from their ground at the same level, on the same side of it. */
  readonly cut: number;
}

/** A mark with strong contrast is found once at each level that it spans. */
export function findBlobs(sketch: Sketch): Blob[] {
  const { width, height, data } = sketch.picture;
  const greys = new Uint8Array(width * height);
  for (let i = 0; i < greys.length; i++)
    greys[i] = (data[i * 4] * 5 + data[i * 4 + 1] * 9 + data[i * 4 + 2] * 2) >> 4;
  const side = shortSide(sketch.picture);
  const blobs: Blob[] = [];
  for (let level = LEVEL_STEP; level < 255; level += LEVEL_STEP) {
    const runs = runsOf(greys, width, level);
    for (const [sign, sameSide] of [[-1, runs.dark] as const, [1, runs.light] as const]) {
      for (const group of touching(sameSide)) {
        const box = boxOf(group);
        const longer = Math.max(box.width, box.height);
        if (longer < Math.max(5, side * SMALLEST) || longer > side * LARGEST) continue;
        blobs.push({ box: scaled(box, sketch.step), shape: shapeOf(group, box), cut: sign * level });
      }
    }
  }
  return blobs;
}

function runsOf(greys: Uint8Array, width: number, level: number): { light: Run[]; dark: Run[] } {
  const light: Run[] = [];
  const dark: Run[] = [];
  for (let y = 0, row = 0; row < greys.length; y++, row += width) {
    for (let x = 0; x < width; ) {
      const from = x;
      const isLight = greys[row + x] >= level;
      if (isLight) while (x < width && greys[row + x] >= level) x++;
      else while (x < width && greys[row + x] < level) x++;
      (isLight ? light : dark).push({ y, from, to: x });
    }
  }
  return { light, dark };
}

/** Groups runs that touch, if only at a corner. */
function touching(runs: readonly Run[]): Iterable<Run[]> {
  const sets = new DisjointSets(runs.length);
  let above = 0;
  runs.forEach(({ y, from, to }, index) => {
    while (runs[above].y < y - 1 || (runs[above].y < y && runs[above].to < from)) above++;
    for (let i = above; runs[i].y < y && runs[i].from <= to; i++) sets.join(i, index);
  });
  const groups = new Map<number, Run[]>();
  runs.forEach((run, index) => {
    const root = sets.rootOf(index);
    if (root === index) groups.set(root, [run]);
    else groups.get(root)?.push(run);
  });
  return groups.values();
}

function boxOf(runs: readonly Run[]): ScreenBox {
  let left = runs[0].from;
  let right = 0;
  for (const { from, to } of runs) {
    left = Math.min(left, from);
    right = Math.max(right, to);
  }
  return { left, top: runs[0].y, width: right - left, height: runs[runs.length - 1].y - runs[0].y + 1 };
}
