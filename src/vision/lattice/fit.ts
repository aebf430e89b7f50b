import type { Cell } from '../../puzzle/board.js';
import { type Lattice, pointAt } from '../lattice.js';
import { leastSquares, median, quantile } from '../statistics.js';
import type { Patch } from './patches.js';

/** A patch that sits on a lattice. */
export interface Seed {
  readonly cell: Cell;
  readonly patch: Patch;
}

/** A lattice, and the patches whose repetition shows it. */
export interface LatticeGuess {
  readonly lattice: Lattice;
  readonly seeds: readonly Seed[];
}

/** Patches of a screenshot lie within this share of the pitch of an upright lattice, or within a pixel. */
const UPRIGHT_ERROR = 0.02;
/** Fewer patches cannot tell foreshortening from their own errors. */
const MIN_SEEDS_FOR_DEPTH = 7;
/** How strongly cells are held square to one another where the patches leave it open, as in a single row. */
const PRIOR_WEIGHT = 0.01;

/** The plainest lattice through the seeds: upright if that fits, or else turned and foreshortened. */
export function fitLattice(seeds: readonly Seed[]): Lattice {
  const width = median(seeds.map(({ patch }) => patch.width));
  const height = median(seeds.map(({ patch }) => patch.height));
  // With one row or column to go by, the gap is taken to be the same both ways.
  const sameGap = [0, 0, 1, -1].map((value) => value * PRIOR_WEIGHT);
  const [x, y, pitchX, pitchY] = leastSquares([
    ...seeds.map(({ cell, patch }) => [1, 0, cell[1], 0, patch.x]),
    ...seeds.map(({ cell, patch }) => [0, 1, 0, cell[0], patch.y]),
    [...sameGap, (width - height) * PRIOR_WEIGHT],
  ]);
  const upright = {
    origin: { x, y },
    pitchX,
    pitchY,
    tileShare: Math.min(1, width / pitchX, height / pitchY),
  };
  const error = errorOf(upright, seeds);
  if (error <= Math.max(1, UPRIGHT_ERROR * pitchX)) return upright;
  const turned = fitTurned(seeds, width, height);
  return errorOf(turned, seeds) < error / 2 ? turned : upright;
}

function errorOf(lattice: Lattice, seeds: readonly Seed[]): number {
  const errors = seeds.map(({ cell, patch }) => {
    const { x, y } = pointAt(lattice, ...cell);
    return Math.hypot(x - patch.x, y - patch.y);
  });
  return quantile(errors, 0.75);
}

/** A homography, by the usual linear form, about the first seed so that the sums stay small. */
function fitTurned(seeds: readonly Seed[], width: number, height: number): Lattice {
  const base = seeds[0].patch;
  const deep = seeds.length >= MIN_SEEDS_FOR_DEPTH ? 1 : 0;
  const weak = PRIOR_WEIGHT;
  const [x, y, a, b, c, d, depthX, depthY] = leastSquares([
    ...seeds.flatMap(({ cell: [row, column], patch }) => {
      const [dx, dy] = [patch.x - base.x, patch.y - base.y];
      return [
        [1, 0, column, row, 0, 0, -column * dx * deep, -row * dx * deep, dx],
        [0, 1, 0, 0, column, row, -column * dy * deep, -row * dy * deep, dy],
      ];
    }),
    [0, 0, weak, 0, 0, -weak, 0, 0, (width - height) * weak],
    [0, 0, 0, weak, weak, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, width / 2, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, width / 2, 0],
  ]);
  const [pitchX, pitchY] = [a - x * depthX, d - y * depthY];
  const perspective = { skewX: b - x * depthY, skewY: c - y * depthX, depthX, depthY };
  const lattice = { origin: { x: base.x + x, y: base.y + y }, pitchX, pitchY, tileShare: 1, perspective };
  // A turned tile's box is larger than the tile, but its area is the same. A disc comes out a tenth small.
  const shares = seeds.map(({ cell: [row, column], patch }) => {
    const [from, right, down] = [0, 1, 2].map((way) =>
      pointAt(lattice, row + (way >> 1), column + (way & 1)),
    );
    const area = (right.x - from.x) * (down.y - from.y) - (right.y - from.y) * (down.x - from.x);
    return Math.sqrt(Math.abs((patch.width * patch.height * patch.solidity) / area));
  });
  return { ...lattice, tileShare: Math.min(1, quantile(shares, 0.75)) };
}
