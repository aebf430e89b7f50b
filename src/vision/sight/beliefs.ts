// What the reading network makes of each cell of a grid.

import { clamp, mean } from '../../pixels/statistics.js';
import { type Cell, indexOfCell, isInside } from '../../puzzle/board.js';
import { boundsOf, cellsOf, neighboursOf, plus, SIDES } from '../cells.js';
import { pointAt, rebased } from '../lattice.js';
import type { Tensor } from '../network/convolve.js';
import { softmax } from '../network/layers.js';
import { runReader } from '../network/networks.js';
import type { Grid } from './find-grids.js';
import { type Centre, fitLattice } from './fit-lattice.js';
import type { Pyramid } from './pyramid.js';
import { withOtherViews } from './second-opinion.js';

/** What is believed of one cell. Odds are natural logarithms, so that they add up. */
export interface Belief extends Centre {
  /** Chances, which sum to 1 with that of a hole. */
  readonly tile: number;
  readonly covered: number;
  /** The odds of each mark against a plain tile. */
  readonly marks: Readonly<Record<'start' | 'goal' | 'head' | 'number', number>>;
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
  readonly hasExamples?: boolean;
}

/** Odds that nothing the network says can outweigh. */
export const SURE = 30;

const CELL_PIXELS = 16;
const MOST_CELLS = 34 * 34;
/** A second opinion on a larger grid would take too long. */
const MOST_FOR_SECOND_OPINION = 18 * 18;
const MOST_LOOKS = 5;

/** The odds of its likeliest mark. */
export const markOdds = ({ marks }: Belief): number => Math.max(...Object.values(marks));

export const beliefAt = (beliefs: GridBeliefs, cell: Cell): Belief | undefined =>
  isInside(beliefs, cell) ? beliefs.cells[indexOfCell(beliefs, cell)] : undefined;

/** Where two cells meet. `to` lies on side `way` of `from`. */
interface Border {
  readonly from: Belief;
  readonly to: Belief;
  readonly way: number;
  /** The odds of a wall, as both cells see it. */
  readonly wall: number;
}

/** The borders between some cells, on those of `SIDES` that `ways` names. By default each comes once. */
export function bordersAmong(cells: readonly Belief[], ways: readonly number[] = [1, 3]): Border[] {
  const byCell = new Map(cells.map((belief) => [`${belief.cell}`, belief]));
  return cells.flatMap((from) =>
    ways.flatMap((way) => {
      const to = byCell.get(`${plus(from.cell, SIDES[way])}`);
      return to ? { from, to, way, wall: (from.walls[way] + to.walls[way ^ 1]) / 2 } : [];
    }),
  );
}

/** The grid that holds some cells and one ring around them. */
export function ringed(lattice: Grid['lattice'], cells: readonly Cell[]): Grid {
  const { first, rows, columns } = boundsOf(cells);
  return { lattice: rebased(lattice, [first[0] - 1, first[1] - 1], 1), rows: rows + 2, columns: columns + 2 };
}

/** Whether the network is far from sure of a cell, or of what a tile bears. */
function isInDoubt({ tile, covered, marks, drawn, walls }: Belief): boolean {
  const odds = [...Object.values(marks), drawn, ...walls];
  return Math.max(tile, 1 - tile - covered) < 0.95 || (tile > 0.5 && odds.some((one) => Math.abs(one) < 2.5));
}

/** With `wantsSecondOpinion`, a board that is in doubt is also read mirrored and turned. */
export function askReader(pyramid: Pyramid, grid: Grid, wantsSecondOpinion: boolean = false): GridBeliefs {
  const picture = pyramid.view(grid.lattice, grid, CELL_PIXELS);
  const outputs = runReader(picture);
  const beliefs = beliefsFrom(grid, outputs);
  const isWorthIt =
    wantsSecondOpinion &&
    beliefs.board > 0.2 &&
    grid.rows * grid.columns <= MOST_FOR_SECOND_OPINION &&
    beliefs.cells.some(isInDoubt);
  return isWorthIt ? beliefsFrom(grid, withOtherViews(picture, outputs)) : beliefs;
}

/** The channels are those that training/losses.py describes. */
function beliefsFrom(grid: Grid, { channels, data }: Tensor): GridBeliefs {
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

/** Asks the network again and again, as the grid is refitted and grown to hold all its tiles. Undefined if it grows too large. */
export function beliefsAbout(pyramid: Pyramid, found: Grid): GridBeliefs | undefined {
  // The network expects holes at the rim of its picture, and a start that juts out is a cell that the finder may miss.
  let grid = ringed(found.lattice, cellsOf(found, 1));
  for (let looks = 1; grid.rows * grid.columns <= MOST_CELLS; looks++) {
    const beliefs = askReader(pyramid, grid, looks > 1);
    const isTile = (cell: Cell): boolean => (beliefAt(beliefs, cell)?.tile ?? 0) > 0.5;
    const tiles = beliefs.cells.filter(({ cell }) => isTile(cell) && neighboursOf(cell).some(isTile));
    if (tiles.length === 0 || beliefs.board < (looks === 1 ? 0.02 : 0.2)) return beliefs;
    const lattice = { ...fitLattice(tiles, grid.lattice.pitchX), tileShare: beliefs.lattice.tileShare };
    const rings = looks === 1 ? 2 : 1;
    const inner: Cell[] = [
      [rings, rings],
      [grid.rows - 1 - rings, grid.columns - 1 - rings],
    ];
    const next = ringed(lattice, [...inner, ...tiles.map(({ cell }) => cell)]);
    const hasGrown = next.rows > grid.rows || next.columns > grid.columns;
    if (looks === MOST_LOOKS || (looks > 1 && !hasGrown)) return { ...beliefs, lattice };
    grid = next;
  }
  return undefined;
}
