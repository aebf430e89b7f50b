// What the reading network makes of each cell of a grid.

import { clamp, mean } from '../../pixels/statistics.js';
import { type Cell, indexOfCell, isInside } from '../../puzzle/board.js';
import { boundsOf, cellsOf, neighboursOf } from '../cells.js';
import { pointAt, rebased } from '../lattice.js';
import type { Tensor } from '../network/convolve.js';
import { softmax } from '../network/layers.js';
import { runReader } from '../network/networks.js';
import type { Grid } from './find-grids.js';
import { type Centre, fitLattice } from './fit-lattice.js';
import type { Pyramid } from './pyramid.js';
import { withOtherViews } from './second-opinion.js';

export type TileMark = 'start' | 'goal' | 'head' | 'number';

/** Odds are natural logarithms, so that they add up. */
export interface Belief extends Centre {
  /** Chances, which sum to 1 with that of a hole. */
  readonly tile: number;
  readonly covered: number;
  /** The odds of each mark against a plain tile. */
  readonly marks: Readonly<Record<TileMark, number>>;
  /** The odds that the line has passed here. */
  readonly drawn: number;
  /** For each of `SIDES`, the odds that the line crosses it, and that a wall stands on it. */
  readonly links: readonly number[];
  readonly walls: readonly number[];
  /** From a closer look at a marked tile: the chance that it bears 1, 2, 3 and so on. */
  readonly numbers?: readonly number[];
}

export interface GridBeliefs extends Grid {
  /** The chances that this is a board, or another kind of grid. Otherwise it is no grid at all. */
  readonly board: number;
  readonly otherGrid: number;
  readonly cells: readonly Belief[];
  /** Its cells have been held up against examples of its game. */
  readonly isKnown?: boolean;
}

/** Odds that nothing the network says can outweigh. */
export const SURE = 30;

const CELL_PIXELS = 16;
const MOST_CELLS = 34 * 34;
/** More looks at a larger grid would take too long. */
const MOST_FOR_CARE = 18 * 18;
/** A grid is looked at again, grown and refitted, until it holds all its tiles. */
const MOST_LOOKS = 5;

/** The odds of its likeliest mark. */
export const markedness = ({ marks }: Belief): number => Math.max(...Object.values(marks));

export const beliefAt = (survey: GridBeliefs, cell: Cell): Belief | undefined =>
  isInside(survey, cell) ? survey.cells[indexOfCell(survey, cell)] : undefined;

/** Some cells, and one ring around them, counted anew. */
export function ringed(lattice: Grid['lattice'], cells: readonly Cell[]): Grid {
  const { first, rows, columns } = boundsOf(cells);
  return { lattice: rebased(lattice, [first[0] - 1, first[1] - 1], 1), rows: rows + 2, columns: columns + 2 };
}

/** Whether the network is far from sure of a cell, or of what a tile bears. */
function isInDoubt({ tile, covered, marks, drawn, walls }: Belief): boolean {
  const odds = [...Object.values(marks), drawn, ...walls];
  return Math.max(tile, 1 - tile - covered) < 0.95 || (tile > 0.5 && odds.some((one) => Math.abs(one) < 2.5));
}

/** With `takesCare`, a board that is in doubt is looked at in four ways. */
export function lookAt(pyramid: Pyramid, grid: Grid, takesCare: boolean = false): GridBeliefs {
  const picture = pyramid.view(grid.lattice, grid, CELL_PIXELS);
  const outputs = runReader(picture);
  const survey = surveyFrom(grid, outputs);
  const isWorthIt =
    takesCare &&
    survey.board > 0.2 &&
    grid.rows * grid.columns <= MOST_FOR_CARE &&
    survey.cells.some(isInDoubt);
  return isWorthIt ? surveyFrom(grid, withOtherViews(picture, outputs)) : survey;
}

function surveyFrom(grid: Grid, { channels, data }: Tensor): GridBeliefs {
  const outputs = cellsOf(grid).map((_, at) => data.subarray(at * channels, (at + 1) * channels));
  const [board, otherGrid, none, share] = [19, 20, 21, 22].map((at) => mean(outputs.map((out) => out[at])));
  const screens = softmax(Float32Array.of(board, otherGrid, none));
  const cells = cellsOf(grid).map((cell, at): Belief => {
    const out = outputs[at];
    const [, tile, covered] = softmax(out.slice(0, 3));
    const [start, goal, head, number] = out.slice(4, 8).map((score) => score - out[3]);
    return {
      ...pointAt(grid.lattice, cell[0] + out[18], cell[1] + out[17]),
      cell,
      tile,
      covered,
      marks: { start, goal, head, number },
      drawn: out[8],
      links: [...out.subarray(9, 13)],
      walls: [...out.subarray(13, 17)],
    };
  });
  const lattice = { ...grid.lattice, tileShare: clamp(share, 0.2, 1) };
  return { ...grid, lattice, board: screens[0], otherGrid: screens[1], cells };
}

export function surveyOf(pyramid: Pyramid, found: Grid): GridBeliefs | undefined {
  // The network expects holes at the rim of its picture, and a start that juts out is a cell that the finder may miss.
  let grid = ringed(found.lattice, cellsOf(found, 1));
  for (let looks = 1; grid.rows * grid.columns <= MOST_CELLS; looks++) {
    const survey = lookAt(pyramid, grid, looks > 1);
    const isTile = (cell: Cell): boolean => (beliefAt(survey, cell)?.tile ?? 0) > 0.5;
    const tiles = survey.cells.filter(({ cell }) => isTile(cell) && neighboursOf(cell).some(isTile));
    if (tiles.length === 0 || survey.board < (looks === 1 ? 0.02 : 0.2)) return survey;
    const lattice = { ...fitLattice(tiles, grid.lattice.pitchX), tileShare: survey.lattice.tileShare };
    const rings = looks === 1 ? 2 : 1;
    const inner: Cell[] = [
      [rings, rings],
      [grid.rows - 1 - rings, grid.columns - 1 - rings],
    ];
    const next = ringed(lattice, [...inner, ...tiles.map(({ cell }) => cell)]);
    const hasGrown = next.rows > grid.rows || next.columns > grid.columns;
    if (looks === MOST_LOOKS || (looks > 1 && !hasGrown)) return { ...survey, lattice };
    grid = next;
  }
  return undefined;
}
