import { distance, type ScreenPoint } from '../../device/frame.js';
import { leastSquares, quantile } from '../../pixels/statistics.js';
import type { Cell } from '../../puzzle/board.js';
import { type Lattice, pointAt } from '../lattice.js';

/** Where a cell's centre was seen. */
export interface Centre extends ScreenPoint {
  readonly cell: Cell;
}

/** In pitches: the centres of a screenshot lie this near to an upright lattice, and those farther from any are strays. */
const ERROR = { upright: 0.035, stray: 0.15 };
/** Fewer centres cannot tell foreshortening from their own errors. */
const FEWEST_FOR_DEPTH = 7;
/** How strongly cells are held square where the centres leave it open, as in a single row. */
const PRIOR = 0.01;

const missOf = (lattice: Lattice, centre: Centre): number =>
  distance(pointAt(lattice, ...centre.cell), centre) / lattice.pitchX;

/** The plainest lattice through most of the centres: upright if that fits, or else turned and foreshortened. */
export function fitLattice(centres: readonly Centre[], pitch: number): Lattice {
  const errorOf = (lattice: Lattice): number =>
    quantile(
      centres.map((centre) => missOf(lattice, centre)),
      0.7,
    );
  const [upright, turned] = [fitUpright, fitTurned].map((fitTo) => {
    const rough = fitTo(centres, pitch);
    const most = Math.max(ERROR.stray, errorOf(rough));
    const near = centres.filter((centre) => missOf(rough, centre) <= most);
    return near.length > 0 ? fitTo(near, pitch) : rough;
  });
  return errorOf(upright) > Math.max(ERROR.upright, 1.8 * errorOf(turned)) ? turned : upright;
}

function fitUpright(centres: readonly Centre[]): Lattice {
  const [x, y, pitchX, pitchY] = leastSquares([
    ...centres.map(({ cell, x }) => [1, 0, cell[1], 0, x]),
    ...centres.map(({ cell, y }) => [0, 1, 0, cell[0], y]),
    [0, 0, PRIOR, -PRIOR, 0],
  ]);
  return { origin: { x, y }, pitchX, pitchY, tileShare: 1 };
}

/** A homography, by the usual linear form, about the first centre so that the sums stay small. */
function fitTurned(centres: readonly Centre[], pitch: number): Lattice {
  const [base] = centres;
  const deep = Number(centres.length >= FEWEST_FOR_DEPTH);
  const [x, y, a, b, c, d, depthX, depthY] = leastSquares([
    ...centres.flatMap(({ cell: [row, column], x, y }) => {
      const [dx, dy] = [x - base.x, y - base.y];
      return [
        [1, 0, column, row, 0, 0, -column * dx * deep, -row * dx * deep, dx],
        [0, 1, 0, 0, column, row, -column * dy * deep, -row * dy * deep, dy],
      ];
    }),
    [0, 0, PRIOR, 0, 0, -PRIOR, 0, 0, 0],
    [0, 0, 0, PRIOR, PRIOR, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, pitch / 2, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, pitch / 2, 0],
  ]);
  return {
    origin: { x: base.x + x, y: base.y + y },
    pitchX: a - x * depthX,
    pitchY: d - y * depthY,
    tileShare: 1,
    perspective: { skewX: b - x * depthY, skewY: c - y * depthX, depthX, depthY },
  };
}
