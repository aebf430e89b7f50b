import type { Frame } from '../../device/frame.js';
import { shortSide } from '../../pixels/boxes.js';
import { wholeOf } from '../../pixels/resample.js';
import { mean, spaced } from '../../pixels/statistics.js';
import type { Lattice } from '../lattice.js';
import { type EdgeRhythm, type EdgeTotals, edgesOf, folded, PHASES } from './edges.js';
import type { Palette } from './palette.js';

/** How well one pitch fits along one axis. */
interface Fit {
  readonly pitch: number;
  readonly score: number;
  /** The score of each phase as the place of a border. */
  readonly scores: Float32Array;
}

/** How many cells may span the frame's shorter side. */
const CELLS_ACROSS = { least: 1.8, most: 36 };
/** From one pitch tried to the next. Twenty cells then drift by 4% of one at most. */
const PITCH_STEP = 1.004;
/** In steps: how far the axes may disagree, and how far apart two pitches must be to count as two. */
const ASPECT_SLACK = 4;
const DISTINCT = 15;
/** From one level to the next, cells seldom grow or shrink by more. Half the pitch must stay out of reach. */
const NEAR = 1.35;
const MOST_PITCHES = 5;
/** A pitch or a place is tried if it scores this share of the best. */
const WORTH_TRYING = 0.5;

/** The lattices that the frame's edges suggest, likeliest first. Those `near` a pitch are searched for first, which is far quicker. */
export function* findLattices(
  frame: Frame,
  colours: Palette,
  rhythm: EdgeRhythm,
  near?: number,
): Generator<Lattice> {
  const edges = edgesOf(frame, colours, wholeOf(frame));
  const side = shortSide(frame);
  const [nearest] = near ? latticesOn(edges, rhythm, near / NEAR, near * NEAR) : [];
  if (nearest && !isMultiple(edges.x, rhythm.x, nearest.pitchX)) yield nearest;
  yield* latticesOn(edges, rhythm, Math.max(6, side / CELLS_ACROSS.most), side / CELLS_ACROSS.least);
}

/** On a smaller screen than an example's, two or three cells together can pass for one. */
function isMultiple(totals: EdgeTotals, rhythm: readonly number[], pitch: number): boolean {
  const [whole, ...parts] = [1, 2, 3].map(
    (cells) =>
      bestOf(fitsOf(totals, rhythm, spaced((0.98 * pitch) / cells, (1.02 * pitch) / cells, 9))).score,
  );
  return Math.max(...parts) > whole;
}

function latticesOn(
  edges: Record<'x' | 'y', EdgeTotals>,
  rhythm: EdgeRhythm,
  least: number,
  most: number,
): Lattice[] {
  const steps = Math.log(most / least) / Math.log(PITCH_STEP);
  const pitches = Array.from({ length: steps }, (_, step) => least * PITCH_STEP ** step);
  const across = fitsOf(edges.x, rhythm.x, pitches);
  const down = fitsOf(
    edges.y,
    rhythm.y,
    pitches.map((pitch) => pitch * rhythm.aspect),
  );
  const around = <Item>(items: readonly Item[], at: number, reach: number): Item[] =>
    items.slice(Math.max(0, at - reach), at + reach + 1);
  const pairs = across.map((x, at) => {
    const y = bestOf(around(down, at, ASPECT_SLACK));
    return { x, y, score: Math.sqrt(Math.max(0, x.score) * Math.max(0, y.score)) };
  });
  const peaks = pairs
    .filter((pair, at) => pair.score > 0 && bestOf(around(pairs, at, DISTINCT)) === pair)
    .sort((a, b) => b.score - a.score)
    .filter(({ score }, at, [best]) => at < MOST_PITCHES && score >= best.score * WORTH_TRYING);
  if (peaks.length === 0) return [];
  // A game that stretches its cells to fill the screen keeps no aspect.
  const stretched = { x: bestOf(across), y: bestOf(down) };
  const isStretched = Math.abs(across.indexOf(stretched.x) - down.indexOf(stretched.y)) > DISTINCT;
  return [...peaks, ...(isStretched ? [stretched] : [])].flatMap(({ x, y }) =>
    centresOf(x).flatMap((left) =>
      centresOf(y).map((top) => ({
        origin: { x: left, y: top },
        pitchX: x.pitch,
        pitchY: y.pitch,
        tileShare: rhythm.tileShare,
      })),
    ),
  );
}

function bestOf<Scored extends { readonly score: number }>(items: readonly Scored[]): Scored {
  return items.reduce((best, item) => (item.score > best.score ? item : best));
}

function unevennessOf(rhythm: Float32Array): number {
  let [total, squares] = [0, 0];
  for (let phase = 0; phase < PHASES; phase++) {
    const pair = rhythm[phase] + rhythm[(phase + 1) % PHASES];
    total += pair;
    squares += pair * pair;
  }
  return Math.sqrt(Math.max(0, squares - (total * total) / PHASES));
}

/** Blurred by about a phase each way, and centred on 0. */
function softened(rhythm: readonly number[]): number[] {
  const at = (phase: number): number => rhythm[(phase + PHASES) % PHASES];
  const blurred: number[] = [];
  for (let phase = 0; phase < PHASES; phase++)
    blurred.push(at(phase - 2) + 3 * at(phase - 1) + 4 * at(phase) + 3 * at(phase + 1) + at(phase + 2));
  const middle = mean(blurred);
  return blurred.map((value) => value - middle);
}

function fitsOf(totals: EdgeTotals, rhythm: readonly number[], pitches: readonly number[]): Fit[] {
  const known = softened(rhythm);
  const twice = Float32Array.of(...known, ...known);
  const folds = pitches.map((pitch) => folded(totals, 0, pitch, Math.ceil(totals.length / pitch)));
  // At a wrong pitch the edges are spread evenly, and no place needs trying.
  const strengths = folds.map(unevennessOf);
  const least = Math.max(...strengths) * WORTH_TRYING;
  return pitches.map((pitch, at) => {
    const seen = folds[at];
    const scores = new Float32Array(PHASES);
    if (strengths[at] < least) return { pitch, score: 0, scores };
    // Half the pitch meets every edge too, so a tie goes to the larger.
    const weight = pitch ** 0.1;
    let score = Number.NEGATIVE_INFINITY;
    for (let border = 0; border < PHASES; border++) {
      let total = 0;
      for (let phase = 0; phase < PHASES; phase++) total += seen[phase] * twice[phase + PHASES - border];
      scores[border] = total * weight;
      if (scores[border] > score) score = scores[border];
    }
    return { pitch, score, scores };
  });
}

/** Where a cell's centre may lie: the best place, and a second if buttons or titles leave a doubt. */
function centresOf({ pitch, score, scores }: Fit): number[] {
  const at = (phase: number): number => scores[(phase + PHASES) % PHASES];
  return [...scores.keys()]
    .filter(
      (phase) => at(phase) > at(phase - 1) && at(phase) >= at(phase + 1) && at(phase) >= score * WORTH_TRYING,
    )
    .sort((a, b) => at(b) - at(a))
    .slice(0, 2)
    .map((phase) => {
      const between = (at(phase + 1) - at(phase - 1)) / (2 * (2 * at(phase) - at(phase - 1) - at(phase + 1)));
      return (((phase + between) / PHASES + 0.5) % 1) * pitch;
    });
}
