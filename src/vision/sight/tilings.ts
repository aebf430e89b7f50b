// Which cells of a grid are the board's tiles.
import type { Frame } from '../../device/frame.js';
import { colourAt, colourDistance } from '../../pixels/colour.js';
import { sortedBy, sum } from '../../pixels/statistics.js';
import { type Cell, isInside } from '../../puzzle/board.js';
import { boundsOf, groupsOf, minus, neighboursOf } from '../cells.js';
import { pointAt } from '../lattice.js';
import type { Refusal } from '../reading.js';
import { type Belief, beliefAt, type GridBeliefs } from './beliefs.js';

export interface Tiling {
  readonly tiles: readonly Belief[];
  /** Against the likeliest tiling, so 0 or less. */
  readonly odds: number;
}

/** A cell is tried both ways while its chance of being a tile is farther than this from both 0 and 1. */
const DOUBT = 0.08;
const MOST_DOUBTS = 4;
/** Titles and panels beside a board are easily taken for covers. */
const LEAST_COVERED = { within: 0.4, beside: 0.55 };
const SAME_COLOUR = 16;
/** In cells: how much of a tile may lie outside the picture, and how much must show for it to be seen as cut. */
const CUT = { most: 0.08, least: 0.12 };
/** In cells: no whole tile's centre is nearer to the picture's edge. */
const LEAST_DEPTH = 0.39;

const isLikely = (belief?: Belief): boolean => belief !== undefined && belief.tile > 0.5;

/** The ways to tell tiles from holes that are worth trying, likeliest first, and why none is to be trusted if that is so. */
export function tilingsOf(
  beliefs: GridBeliefs,
  frame: Frame,
): { tilings: Tiling[]; doubt?: Refusal['code'] } {
  const { width, height } = frame;
  const { lattice } = beliefs;
  /** In cells, how far the centre is inside the picture. */
  const depthOf = ([row, column]: Cell): number => {
    const { x, y } = pointAt(lattice, row, column);
    return Math.min(Math.min(x, width - x) / lattice.pitchX, Math.min(y, height - y) / lattice.pitchY);
  };
  const half = lattice.tileShare / 2;
  const shown = (cell: Cell): Belief | undefined =>
    depthOf(cell) > CUT.least - half ? beliefAt(beliefs, cell) : undefined;
  const [group, second] = groupsOf(
    beliefs.cells.map(({ cell }) => cell).filter((cell) => isLikely(shown(cell))),
  );
  if (!group || group.length < 2) return { tilings: [], doubt: 'no-tiles' };
  const bounds = boundsOf(group);
  const beside = new Set(group.flatMap(neighboursOf).map(String));
  const near = beliefs.cells.filter(
    ({ cell }) => shown(cell) && (isInside(bounds, minus(cell, bounds.first)) || beside.has(`${cell}`)),
  );
  const doubted = (doubt: Refusal['code']): ReturnType<typeof tilingsOf> => ({
    tilings: [{ tiles: near.filter(isLikely), odds: 0 }],
    doubt,
  });
  const isCut = ({ cell }: Belief): boolean => depthOf(cell) < Math.max(half - CUT.most, LEAST_DEPTH);
  /** Whether it begins in the colour of a tile beside it. Otherwise a cut cell is just the page's edge. */
  const beginsAsTile = ({ cell }: Belief): boolean =>
    neighboursOf(cell).some((tile) => {
      const [down, across] = minus(cell, tile);
      const [from, to] = [0, 1 - half + CUT.least / 2].map((share) =>
        colourAt(frame, pointAt(lattice, tile[0] + down * share, tile[1] + across * share)),
      );
      return isLikely(shown(tile)) && colourDistance(from, to) < SAME_COLOUR;
    });
  const isHidden = ({ cell, covered }: Belief): boolean =>
    covered >= (isInside(bounds, minus(cell, bounds.first)) ? LEAST_COVERED.within : LEAST_COVERED.beside);
  if (
    near.some((belief) => isCut(belief) && (isLikely(belief) || (isHidden(belief) && beginsAsTile(belief))))
  )
    return doubted('cropped');
  if (near.some((belief) => !isCut(belief) && isHidden(belief))) return doubted('covered');
  if (second && second.length >= Math.max(3, group.length / 2)) return doubted('several-boards');

  const doubts = near.filter(({ tile }) => tile > DOUBT && tile < 1 - DOUBT);
  if (doubts.length > MOST_DOUBTS) return doubted('unclear-tiles');
  const tilings = Array.from({ length: 2 ** doubts.length }, (_, choice) => {
    const turned = doubts.filter((_, at) => choice & (1 << at));
    return {
      tiles: near.filter((belief) => isLikely(belief) !== turned.includes(belief)),
      odds: -sum(turned.map(({ tile }) => Math.abs(Math.log(tile / (1 - tile))))),
    };
  });
  return { tilings: sortedBy(tilings, ({ odds }) => -odds) };
}
