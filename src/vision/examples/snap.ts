import type { Frame } from '../../device/frame.js';
import type { BoardSize } from '../../puzzle/board.js';
import type { Lattice } from '../lattice.js';
import { type EdgeRhythm, type EdgeTotals, edgesOf, folded, PHASES } from './edges.js';
import type { Palette } from './palette.js';

/** How far a corner may be from its cell's centre, in pitches. */
const SLACK = 0.24;
const SNAP_STEP = 1 / 64;
/** Of two places that fit alike, the one nearer to where the user pointed wins. */
const PULL = 0.5;

/** Moves a lattice that was placed by eye onto the cells, and takes their rhythm. */
export function snapped(
  frame: Frame,
  colours: Palette,
  { rows, columns }: BoardSize,
  rough: Lattice,
): { lattice: Lattice; rhythm: EdgeRhythm } {
  const { origin, pitchX, pitchY } = rough;
  const edges = edgesOf(frame, colours, {
    left: origin.x - pitchX * (0.5 + SLACK),
    top: origin.y - pitchY * (0.5 + SLACK),
    width: pitchX * (columns + 2 * SLACK),
    height: pitchY * (rows + 2 * SLACK),
  });
  // One row says nothing of the distance between rows, so it follows the columns.
  const wide = columns > 1 ? snapAxis(edges.x, origin.x, pitchX, columns) : undefined;
  const y = snapAxis(edges.y, origin.y, rows > 1 || !wide ? pitchY : (pitchY * wide.pitch) / pitchX, rows);
  const x = wide ?? snapAxis(edges.x, origin.x, (pitchX * y.pitch) / pitchY, columns);
  const tileShare = Math.min(tileShareOf(x.rhythm), tileShareOf(y.rhythm));
  return {
    lattice: { origin: { x: x.first, y: y.first }, pitchX: x.pitch, pitchY: y.pitch, tileShare },
    rhythm: { x: x.rhythm, y: y.rhythm, aspect: y.pitch / x.pitch, tileShare },
  };
}

/** On the true lattice, the edges of all cells fall together, and alike on both sides of the centre. */
function snapAxis(
  totals: EdgeTotals,
  given: number,
  givenPitch: number,
  cells: number,
): { first: number; pitch: number; rhythm: number[] } {
  const reach = Math.floor(SLACK / SNAP_STEP);
  const moves = Array.from({ length: 2 * reach + 1 }, (_, step) => (step - reach) * SNAP_STEP);
  // The outer borders' edges may lie just beyond them, so an empty cell is taken in at each end.
  const rhythmAt = (first: number, pitch: number): Float32Array =>
    folded(totals, first - 1.5 * pitch, pitch, cells + 2);
  let best = { first: given, pitch: givenPitch, score: 0 };
  for (const near of moves) {
    for (const far of cells > 1 ? moves : [near]) {
      const first = given + near * givenPitch;
      const pitch = givenPitch * (1 + (far - near) / Math.max(1, cells - 1));
      // Unblurred, or the two edges of a narrow gap would fit best when a wrong pitch merges them.
      const edges = rhythmAt(first, pitch);
      const symmetry = edges.reduce((total, value, phase) => total + value * edges[PHASES - 1 - phase], 0);
      const score = symmetry * (1 - PULL * (near * near + far * far));
      if (score > best.score) best = { first, pitch, score };
    }
  }
  const rhythm = rhythmAt(best.first, best.pitch);
  const most = Math.max(1, ...rhythm);
  return { ...best, rhythm: Array.from(rhythm, (value) => Math.round((100 * value) / most)) };
}

/** A tile reaches to the strongest edge. */
function tileShareOf(rhythm: readonly number[]): number {
  const phase = rhythm.indexOf(Math.max(...rhythm));
  return Math.max(0.3, Math.abs((2 * phase + 1) / PHASES - 1));
}
