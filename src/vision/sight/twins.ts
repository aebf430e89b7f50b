// A game draws like things alike, so what the network is sure of in one place settles its doubts in another.
import type { Frame } from '../../device/frame.js';
import { mean } from '../../pixels/statistics.js';
import { type Cell, indexOfCell } from '../../puzzle/board.js';
import { Face } from '../face.js';
import { zoomed } from '../lattice.js';
import { type Belief, bordersAmong, type GridBeliefs, markOdds } from './beliefs.js';

/** A cell is in doubt while its chance of being a tile is farther than this from both 0 and 1. */
const DOUBT = 0.03;
/** A wall is in doubt while its odds are nearer to 0 than this. */
const SURE_WALL = 3;
/** A numbered tile has far better odds of a number than an icon has. */
const SURE_NUMBER = 8;
/** Marks glow onto their neighbours, so like ones differ more than like tiles. */
const LIKE_MARKS = 7;
/** Faces nearer than this are drawn alike. */
const TWINS = 4;
/** In cells: the middle of a side, clear of the walls that meet its ends. */
const SIDE_SPAN = 0.3;

/** A grid less likely than this to be a board is all doubts, and comparing each with each can take seconds. */
const LEAST_BOARD = 0.05;

const areTwins = (one: Face, other: Face): boolean => one.distanceTo(other, TWINS) < TWINS;

/** A cell in doubt is whatever its twins are, if they agree. */
function withTwinCells(frame: Frame, { cells, lattice }: GridBeliefs): Belief[] {
  const faces = cells.map(({ cell }) => Face.at(frame, lattice, cell));
  const twinsOf = (at: number): Belief[] => cells.filter((_, other) => areTwins(faces[at], faces[other]));
  const marked = cells.filter((belief) => belief.tile > 0.5 && markOdds(belief) > 0 && belief.drawn < 0);
  return cells.map((belief, at) => {
    if (marked.length > 2 && marked.includes(belief) && belief.marks.number < SURE_NUMBER) {
      const alike = marked.filter(
        (other) => faces[at].distanceTo(faces[cells.indexOf(other)], LIKE_MARKS) < LIKE_MARKS,
      );
      // A board has one start and one goal, so a mark that comes again and again beside them is an obstacle.
      if (alike.length > 1 && alike.length < marked.length && marked.length - alike.length <= 2)
        return { ...belief, tile: 0, covered: 0 };
    }
    if (belief.tile <= DOUBT || belief.tile >= 1 - DOUBT) return belief;
    const chances = twinsOf(at).map(({ tile }) => tile);
    const isTile = mean(chances) > 0.5;
    const isAgreed =
      chances.length > 2 &&
      Math.abs(mean(chances) - 0.5) > 0.2 &&
      chances.every((chance) => (isTile ? chance > DOUBT : chance < 1 - DOUBT));
    return isAgreed ? { ...belief, tile: Number(isTile), covered: isTile ? 0 : belief.covered } : belief;
  });
}

/** A side in doubt is a wall if its twins are walls, and open if they are open. */
function withTwinSides(frame: Frame, grid: GridBeliefs): Belief[] {
  const cells = grid.cells.map((belief) => ({ ...belief, walls: [...belief.walls] }));
  const tiles = grid.cells.filter(({ tile }) => tile > 0.5);
  for (const way of [1, 3]) {
    const sides = bordersAmong(tiles, [way]);
    if (sides.every(({ wall }) => Math.abs(wall) >= SURE_WALL)) continue;
    const faces = sides.map(({ from, to }) => {
      const middle: Cell = [(from.cell[0] + to.cell[0]) / 2, (from.cell[1] + to.cell[1]) / 2];
      return Face.at(frame, zoomed(grid.lattice, middle, SIDE_SPAN), [0, 0]);
    });
    for (const [at, { from, to, wall }] of sides.entries()) {
      if (Math.abs(wall) >= SURE_WALL) continue;
      const twins = sides.filter((_, other) => areTwins(faces[at], faces[other]));
      const [walled, open] = [1, -1].map((sign) => twins.some((twin) => sign * twin.wall >= SURE_WALL));
      if (walled === open) continue;
      cells[indexOfCell(grid, from.cell)].walls[way] = walled ? SURE_WALL : -SURE_WALL;
      cells[indexOfCell(grid, to.cell)].walls[way ^ 1] = walled ? SURE_WALL : -SURE_WALL;
    }
  }
  return cells;
}

export function withTwins(frame: Frame, grid: GridBeliefs): GridBeliefs {
  if (grid.board < LEAST_BOARD) return grid;
  const settled = { ...grid, cells: withTwinCells(frame, grid) };
  return { ...settled, cells: withTwinSides(frame, settled) };
}
