import type { Cell } from '../../puzzle/board.js';
import { cellsOf, neighboursOf } from '../cells.js';
import { pointAt } from '../lattice.js';
import { type Belief, beliefAt, type GridBeliefs, markOdds, SURE } from '../sight/beliefs.js';
import type { Grid } from '../sight/find-grids.js';
import type { Gallery, Kind } from './gallery.js';

/**
 * A board's symbol for a cell that is like an example. `end` is either of S and E, `ground` has only the
 * colours of a hole, and `?` is like none.
 */
export type Likeness = Kind | 'end' | 'ground' | '?';

const NO_MARKS = { start: -SURE, goal: -SURE, head: -SURE, number: -SURE };
const NO_SIDES = [-SURE, -SURE, -SURE, -SURE];

function overruledCell(belief: Belief, likeness: Likeness): Belief {
  if (likeness === '?' || (likeness === 'ground' && belief.tile > 0.9)) return belief;
  if (likeness === '.' || likeness === 'ground') return { ...belief, tile: 0, covered: 0 };
  const tile = { ...belief, tile: 1, covered: 0 };
  if (likeness === '#') return { ...tile, marks: NO_MARKS, drawn: -SURE };
  if (likeness === 'end') return { ...tile, marks: { ...NO_MARKS, start: SURE / 2, goal: SURE / 2 } };
  // A start or a goal may look the same with a line on it.
  return { ...tile, marks: { ...NO_MARKS, [likeness === 'S' ? 'start' : 'goal']: SURE } };
}

/** The beliefs, with each cell that is like an example taken for what that example is. */
export function overruled(
  beliefs: GridBeliefs,
  likenessOf: (cell: Cell) => Likeness,
  { hasWalls, mayHaveGoal }: Pick<Gallery, 'hasWalls' | 'mayHaveGoal'>,
): GridBeliefs {
  const cells = beliefs.cells
    .map((belief) => overruledCell(belief, likenessOf(belief.cell)))
    .map((belief) =>
      hasWalls ? belief : { ...belief, walls: NO_SIDES, marks: { ...belief.marks, number: -SURE } },
    )
    // In a game without goals, a second mark is a second start or a floating ball, and the board is in doubt.
    .map(({ marks, ...belief }) => ({
      ...belief,
      marks: mayHaveGoal ? marks : { ...marks, start: Math.max(marks.start, marks.goal), goal: -SURE },
    }));
  return { ...beliefs, hasExamples: true, board: 1, otherGrid: 0, cells };
}

/** For a game that marks its start: if no tile is marked, the only strange cell beside the tiles is the start. */
export function withStart(beliefs: GridBeliefs, likenessOf: (cell: Cell) => Likeness): GridBeliefs {
  const isTile = (cell: Cell): boolean => (beliefAt(beliefs, cell)?.tile ?? 0) > 0.9;
  if (beliefs.cells.some((belief) => isTile(belief.cell) && Math.max(markOdds(belief), belief.drawn) > -2))
    return beliefs;
  const strange = beliefs.cells.filter(
    ({ cell }) => likenessOf(cell) === '?' && !isTile(cell) && neighboursOf(cell).some(isTile),
  );
  if (strange.length !== 1 || strange[0].covered > 0.1) return beliefs;
  const start = { ...overruledCell(strange[0], 'S'), drawn: -SURE };
  return { ...beliefs, cells: beliefs.cells.map((belief) => (belief === strange[0] ? start : belief)) };
}

/** For a grid that needs no network, as every cell of it is about to be overruled. */
export function blankBeliefs(grid: Grid): GridBeliefs {
  const blank = { tile: 0, covered: 0, marks: NO_MARKS, drawn: -SURE, links: NO_SIDES, walls: NO_SIDES };
  const cells = cellsOf(grid).map((cell) => ({ ...blank, ...pointAt(grid.lattice, ...cell), cell }));
  return { ...grid, board: 0, otherGrid: 0, cells };
}
