import { distance, type Frame } from '../../device/frame.js';
import { sortedBy } from '../../pixels/statistics.js';
import { isInside } from '../../puzzle/board.js';
import { cellAt, cellCentre, pointAt } from '../lattice.js';
import { areaOfBoard, type BoardReading, refusal } from '../reading.js';
import { beliefsAbout, type GridBeliefs } from './beliefs.js';
import { findGrids, type Grid } from './find-grids.js';
import { Pyramid } from './pyramid.js';
import { settle } from './settle.js';
import { withTwins } from './twins.js';

/** The finder knows cells of 10 to 36 pixels. These sizes of the frame's shorter side cover 2 to 28 cells across it. */
export const SIDES_SEARCHED = [144, 64, 288];
const MOST_GRIDS = 3;
/** A grid with less than this share of another's area is beside the point: a row of buttons, or an example. */
const MINOR = 0.4;
const SURE_BOARD = 0.95;

interface Tried {
  readonly grid: GridBeliefs;
  readonly area: number;
  readonly reading: BoardReading;
}

function isSameGrid(a: Grid, b: Grid): boolean {
  const middle = pointAt(b.lattice, b.rows >> 1, b.columns >> 1);
  const cell = cellAt(a.lattice, middle);
  const { pitchX } = a.lattice;
  return (
    isInside(a, cell) &&
    distance(cellCentre(a.lattice, cell), middle) < 0.15 * pitchX &&
    Math.abs(b.lattice.pitchX / pitchX - 1) * b.columns < 0.3
  );
}

/** A coarser lattice over a board that was refused sees several of its cells as one, and misses what was wrong with it. */
function isBlurOf(fine: GridBeliefs, coarse: Grid): boolean {
  const middle = pointAt(coarse.lattice, (coarse.rows - 1) / 2, (coarse.columns - 1) / 2);
  return (
    fine.board > SURE_BOARD &&
    coarse.lattice.pitchX > 1.3 * fine.lattice.pitchX &&
    isInside(fine, cellAt(fine.lattice, middle))
  );
}

/** Whether a grid that has been read leaves nothing to learn from another. A cover may cut one board in two. */
function speaksFor({ grid, reading }: Tried, other: Grid): boolean {
  const isCovered = reading.kind === 'none' && reading.reason.code === 'covered';
  const hasSamePitch = Math.abs(other.lattice.pitchX / grid.lattice.pitchX - 1) < 0.03;
  return isSameGrid(grid, other) || isBlurOf(grid, other) || (isCovered && hasSamePitch);
}

export function largestGrid(frame: Frame): Grid | undefined {
  const pyramid = new Pyramid(frame);
  const grids = SIDES_SEARCHED.flatMap((side) => findGrids(pyramid, side));
  return sortedBy(grids, ({ area }) => -area).find(({ seen }) => seen >= 4);
}

/** Reads a board of a game that may never have been seen. One with no marked start comes back with `anyStart`. */
export function readAtFirstSight(
  pyramid: Pyramid,
  corrected: (beliefs: GridBeliefs) => GridBeliefs,
): BoardReading {
  const tried: Tried[] = [];
  for (const side of SIDES_SEARCHED) {
    const grids = sortedBy(findGrids(pyramid, side), ({ area }) => -area);
    for (const grid of grids.slice(0, MOST_GRIDS)) {
      if (tried.some((other) => speaksFor(other, grid) || grid.area < MINOR * other.area)) continue;
      const beliefs = beliefsAbout(pyramid, grid);
      if (!beliefs) continue;
      const reading = settle(pyramid, corrected(withTwins(pyramid.frame, beliefs)));
      if (reading.kind === 'none' && reading.reason.code === 'no-tiles') continue;
      const area = reading.kind === 'board' ? areaOfBoard(reading) : grid.area;
      tried.push({ grid: beliefs, area, reading });
    }
    const boards = tried.filter(({ reading }) => reading.kind === 'board');
    if (boards.length > 0) return boards.length > 1 ? refusal('several-boards') : boards[0].reading;
  }
  return sortedBy(tried, ({ area }) => -area)[0]?.reading ?? refusal('no-tiles');
}
