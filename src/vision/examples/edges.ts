// Whatever a tile looks like, its edges come again at each pitch. That rhythm gives the lattice.
import type { Frame, ScreenBox } from '../../device/frame.js';
import { packedDistance } from '../../pixels/colour.js';
import { packedPixels } from '../../pixels/packed.js';
import type { Palette } from './palette.js';

/** A rhythm says how much edge lies in each of this many parts of a pitch, from one cell's border to the next. */
export const PHASES = 32;
/** So that faint ruling counts as much as bold print. */
const STRONGEST_EDGE = 24;
/** Gradients step by less. */
const WEAKEST_EDGE = 2;
/** Lines scanned across the frame's shorter side. */
const SCANS = 110;

/** How a game's cells repeat, across and down. */
export interface EdgeRhythm {
  readonly x: readonly number[];
  readonly y: readonly number[];
  /** A cell's height over its width. */
  readonly aspect: number;
  readonly tileShare: number;
}

/** The edges along one axis, as running totals: entry `n` is all the edge before pixel `n`. */
export type EdgeTotals = Float32Array;

/** The edges in a box that have a tile's colour on one side. */
export function edgesOf(frame: Frame, colours: Palette, box: ScreenBox): { x: EdgeTotals; y: EdgeTotals } {
  const { width, height } = frame;
  const pixels = packedPixels(frame);
  const [left, top] = [box.left, box.top].map((at) => Math.max(1, Math.round(at)));
  const [right, bottom] = [Math.min(width, box.left + box.width), Math.min(height, box.top + box.height)];
  const stride = Math.max(1, Math.round(Math.min(width, height) / SCANS));
  const edge = (a: number, b: number): number => {
    const step = packedDistance(a, b);
    return step >= WEAKEST_EDGE && (colours.hasPacked(a) || colours.hasPacked(b))
      ? Math.min(step, STRONGEST_EDGE)
      : 0;
  };
  const [x, y] = [new Float32Array(width + 1), new Float32Array(height + 1)];
  for (let row = top; row < bottom; row++) {
    const first = row * width;
    // Staggered, so that no scan runs along a ruled line or between dashes.
    for (let at = first + left + (row % stride); at < first + right; at += stride)
      if (pixels[at] !== pixels[at - width]) y[row + 1] += edge(pixels[at], pixels[at - width]);
    if (row % stride !== 0) continue;
    for (let at = first + left; at < first + right; at++)
      if (pixels[at] !== pixels[at - 1]) x[at - first + 1] += edge(pixels[at], pixels[at - 1]);
  }
  for (const totals of [x, y]) for (let at = 1; at < totals.length; at++) totals[at] += totals[at - 1];
  return { x, y };
}

/** Lays `cells` pitches over one another, the first beginning at `from`. */
export function folded(totals: EdgeTotals, from: number, pitch: number, cells: number): Float32Array {
  const rhythm = new Float32Array(PHASES);
  const last = totals.length - 1;
  const step = pitch / PHASES;
  let before = 0;
  for (let phase = -1; phase < cells * PHASES; phase++) {
    // A pixel's edge lies at its near side, half a pixel before its middle.
    const at = Math.max(0, Math.min(last - 1e-3, from + (phase + 1) * step + 0.5));
    const whole = Math.floor(at);
    const total = totals[whole] + (totals[whole + 1] - totals[whole]) * (at - whole);
    if (phase >= 0) rhythm[phase % PHASES] += total - before;
    before = total;
  }
  return rhythm;
}
