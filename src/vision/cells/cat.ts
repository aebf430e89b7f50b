// All that the reader knows of 一笔画完's cat. Its friend badge needs no rule: it is one more thing at a tile's edge.
import type { Cell } from '../../puzzle/board.js';
import { brightness, type Colour, distance } from '../colour.js';
import { shareOf, spaced } from '../statistics.js';
import { beside, opposite, SIDES, type Side } from './grid.js';
import type { Sampler } from './sampler.js';

/** Where the eyes may be, in tile sides from the centre: forwards, and to each flank. */
const EYE_ROWS = spaced(0.1, 0.34, 7);
const EYE_COLUMNS = spaced(0.14, 0.38, 9);
/** The outlines of eyes and ears fall on different pixels on the two flanks. */
const MIN_MIRRORED = 0.6;
const CHEEK = 0.43;
/** How much darker than the face the eyes are, as a multiple of the colour tolerance. */
const EYE_CONTRAST = 2;
/** Just outside the tile, in tile sides from its centre: the root of the tail, and clear of it. */
const TAIL_ROOT = 0.56;
const TAIL_COLUMNS = spaced(-0.12, 0.12, 7);
const BESIDE_TAIL = 0.3;

/** Whether two mirrored eyes lie in the half of a cell towards one side, and none in the other half. */
export function looksTowards(sampler: Sampler, cell: Cell, side: Side, tolerance: number): boolean {
  const hasEyes = (way: Side, out: number): boolean => {
    const { tileShare } = sampler.lattice;
    const grey = (along: number): number =>
      brightness(sampler.near(cell, way, out * tileShare, along * tileShare));
    const face = Math.min(Math.max(grey(-0.08), grey(0), grey(0.08)), Math.max(grey(-CHEEK), grey(CHEEK)));
    return EYE_COLUMNS.some((along) => Math.max(grey(-along), grey(along)) < face - EYE_CONTRAST * tolerance);
  };
  return EYE_ROWS.some((out) => hasEyes(side, out) && !hasEyes(opposite(side), out));
}

/** Whether something narrow in the body's colour sticks out of one side. */
export function hasTail(sampler: Sampler, cell: Cell, side: Side, body: Colour, tolerance: number): boolean {
  const { tileShare } = sampler.lattice;
  const unlike = (along: number): number =>
    distance(sampler.near(cell, side, TAIL_ROOT * tileShare, along * tileShare), body);
  const clear = Math.max(unlike(-BESIDE_TAIL), unlike(BESIDE_TAIL));
  return clear > tolerance && TAIL_COLUMNS.some((along) => unlike(along) < clear / 2);
}

/** The cat before it has moved: face down and tail up, on one tile. */
export function isSittingCat(sampler: Sampler, cell: Cell, tolerance: number): boolean {
  const [up, , down] = SIDES;
  const body = sampler.near(cell, up, sampler.reach * 0.9, sampler.reach * 0.4);
  const isEven =
    distance(body, sampler.near(cell, up, sampler.reach * 0.9, -sampler.reach * 0.4)) <= tolerance;
  return isEven && hasFace(sampler, cell, down, tolerance) && hasTail(sampler, cell, up, body, tolerance);
}

/** Eyes in a cell that mirrors itself from flank to flank, as the letter S does not. */
export function hasFace(sampler: Sampler, cell: Cell, side: Side, tolerance: number): boolean {
  if (!looksTowards(sampler, cell, side, tolerance)) return false;
  const { tileShare } = sampler.lattice;
  const isMirrored = (out: number, along: number): boolean =>
    distance(
      sampler.near(cell, side, out * tileShare, along * tileShare),
      sampler.near(cell, side, out * tileShare, -along * tileShare),
    ) <=
    3 * tolerance;
  const pairs = spaced(-0.2, 0.35, 8).flatMap((out) => EYE_COLUMNS.map((along) => isMirrored(out, along)));
  return shareOf(pairs, Boolean) >= MIN_MIRRORED;
}

/** The sitting cat's tail curls like a letter. */
export function isUnderTail(sampler: Sampler, cell: Cell, tolerance: number): boolean {
  return isSittingCat(sampler, beside(cell, 2), tolerance);
}
