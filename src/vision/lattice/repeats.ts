import type { Cell } from '../../puzzle/board.js';
import { boundsOf, cellsApart, keyOf, within } from '../cells/grid.js';
import { distance } from '../colour.js';
import { placeOf } from '../lattice.js';
import { count, sortedBy } from '../statistics.js';
import { fitLattice, type LatticeGuess, type Seed } from './fit.js';
import type { Patch } from './patches.js';

/** Like patches differ in width and height by no more than this share, and a pixel or two. */
const SIZE_SLACK = 0.1;
/** The slope of a row in a photograph turned by 10° and seen from one side. */
const MAX_SLOPE = 0.3;
/** The pitch of the smallest dots, in dots. */
const MAX_PITCH = 7;
/** How far from its place a patch may lie, in pitches. */
const MAX_OFFSET = 0.12;
/** How many cells a lattice may leap to take in a patch, as over holes or a line. */
const MAX_LEAP = 4.5;
/** Generous, since light may vary across a board. */
const SAME_COLOUR = 24;

/** Lattices of like patches, whatever their colours. Each grows from a patch and its nearest neighbours. */
export function findRepeats(patches: readonly Patch[]): LatticeGuess[] {
  const starts = patches.map((patch) => firstSeeds(patch, patches)).filter((seeds) => seeds.length > 1);
  const stride = ([first, ...others]: Seed[]): number =>
    Math.max(...others.map(({ patch }) => apart(patch, first.patch))) / first.patch.width;
  const taken = new Set<Patch>();
  const guesses: LatticeGuess[] = [];
  // Nearest first, since a neighbour beyond a hole would give twice the pitch.
  for (const seeds of sortedBy(starts, (start) => stride(start) - SIZE_SLACK * start.length)) {
    if (seeds.some(({ patch }) => taken.has(patch))) continue;
    const guess = grow(seeds, patches);
    for (const { patch } of guess.seeds) taken.add(patch);
    if (!hasStrays(guess, patches)) guesses.push(guess);
  }
  return guesses;
}

/** Like patches between the seeds mean that the true pattern is finer, or is not square. */
function hasStrays({ lattice, seeds }: LatticeGuess, patches: readonly Patch[]): boolean {
  const bounds = boundsOf(
    seeds.map(({ cell }) => cell),
    0.6,
  );
  const [{ patch: model }] = seeds;
  const isStray = (patch: Patch): boolean => {
    if (!areAlike(model, patch)) return false;
    const place = placeOf(lattice, patch);
    return (
      within(bounds, place) &&
      cellsApart(place, [Math.round(place[0]), Math.round(place[1])]) > 2 * MAX_OFFSET
    );
  };
  return count(patches, isStray) > seeds.length / 4;
}

function apart(a: Patch, b: Patch): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

function areAlike(a: Patch, b: Patch): boolean {
  return (
    Math.abs(a.width - b.width) <= SIZE_SLACK * a.width + 1.5 &&
    Math.abs(a.height - b.height) <= SIZE_SLACK * a.height + 1.5
  );
}

/** A patch with the next like one to its right and below it, unless one of those lies beyond a hole. */
function firstSeeds(patch: Patch, patches: readonly Patch[]): Seed[] {
  const like = patches.filter((other) => areAlike(patch, other));
  const next = (cell: Cell, size: number): (Seed & { gap: number })[] => {
    const inLine = like.filter(({ x, y }) => {
      const [along, across] = cell[1] ? [x - patch.x, y - patch.y] : [y - patch.y, x - patch.x];
      return along > size * 0.75 && along < size * MAX_PITCH && Math.abs(across) < along * MAX_SLOPE;
    });
    const nearest = sortedBy(inLine, (other) => apart(patch, other)).slice(0, 1);
    return nearest.map((other) => ({ cell, patch: other, gap: apart(patch, other) - size }));
  };
  const [near, far] = sortedBy(
    [...next([0, 1], patch.width), ...next([1, 0], patch.height)],
    ({ gap }) => gap,
  );
  if (!near) return [];
  const seeds: Seed[] = [{ cell: [0, 0], patch }, near];
  if (!far) return seeds;
  const [row, column] = placeOf(fitLattice(seeds), far.patch);
  const [along, across] = far.cell[0] ? [row, column] : [column, row];
  return along < 1.7 && Math.abs(across) < 0.2 ? [...seeds, far] : seeds;
}

function grow(first: readonly Seed[], patches: readonly Patch[]): LatticeGuess {
  const seeds = new Map(first.map((seed) => [keyOf(seed.cell), seed]));
  let lattice = fitLattice(first);
  for (let leap = 1.5; leap <= MAX_LEAP; ) {
    const known = [...seeds.values()];
    for (const patch of patches) {
      if (Math.abs(patch.width / first[0].patch.width - 1) > 4 * SIZE_SLACK) continue;
      const place = placeOf(lattice, patch);
      const cell: Cell = [Math.round(place[0]), Math.round(place[1])];
      if (!(cellsApart(place, cell) <= MAX_OFFSET) || seeds.has(keyOf(cell))) continue;
      if (known.some((seed) => cellsApart(seed.cell, cell) <= leap && areAlike(seed.patch, patch)))
        seeds.set(keyOf(cell), { cell, patch });
    }
    if (seeds.size > known.length) lattice = fitLattice([...seeds.values()]);
    else leap *= 3;
  }
  const all = [...seeds.values()];
  const kept = all.filter((seed) => all.some((other) => other !== seed && bearsOut(other, seed)));
  return kept.length < all.length ? { lattice: fitLattice(kept), seeds: kept } : { lattice, seeds: all };
}

/** A shape far from all others, and in a colour of its own, is a button that happens to lie on the lattice. */
function bearsOut(a: Seed, b: Seed): boolean {
  return cellsApart(a.cell, b.cell) < 1.5 || distance(a.patch.colour, b.patch.colour) <= SAME_COLOUR;
}
