import { boundsOf } from '../cells/grid.js';
import type { Picture } from '../picture.js';
import { sortedBy, sum } from '../statistics.js';
import type { LatticeGuess } from './fit.js';
import { type Mesh, meshOf } from './mesh.js';
import { findPatches, type Patch } from './patches.js';
import { latticeAround, sharpened } from './pitch-by-edges.js';
import { findRepeats } from './repeats.js';
import { cutByShade } from './shades.js';
import { divideTouching } from './touching.js';

/** A tile that a thin line turns on keeps three quarters of its box; a disc, a little less. */
const MIN_SOLIDITY = 0.55;
/** Cells twice as long as they are wide are dominoes on a finer grid. */
const MOST_OBLONG = 1.9;
/** A panel's length, as a share of the picture's and as a multiple of its own width. */
const MIN_PANEL_SPAN = 0.85;
const MIN_PANEL_OBLONG = 1.25;
/** Two shapes that take less of the pitch are an icon and a button, not dots. */
const MIN_SHARE_OF_PAIR = 0.2;
/** The largest are tried. These bound the time that a busy picture takes. */
const MOST_PATCHES = 700;
const MOST_REPEATS = 6;
const MOST_LONE_TILES = 4;
const MOST_TOUCHING = 6;
/** As a share of the picture's shorter side. No board has 40 columns. */
const MIN_PITCH = 1 / 40;

/** One way to part a picture into patches. `edge` is the least change of colour that parts two tiles. */
export interface Pass {
  readonly mesh: Mesh;
  readonly edge: number;
}

/** For most pictures, for faint ones, for textured ones, and for those both faint and blurred. */
export function passesOver(picture: Picture): Pass[] {
  const mesh = meshOf(picture);
  const passes = (picture.isGrainy ? [10, 6, 24] : [10, 3, 28]).map((edge) => ({ mesh, edge }));
  return picture.isGrainy ? [...passes, { mesh: cutByShade(mesh), edge: 8 }] : passes;
}

/** How much of the picture a guess's patches cover, in pixels. */
export function areaOf({ seeds }: LatticeGuess): number {
  return sum(seeds.map(({ patch }) => patch.width * patch.height * patch.solidity));
}

/**
 * Lattices that might be a board's, likeliest first.
 * Those that take work to find are sought only around patches that are `isWanted` by then.
 */
export function* guessLattices(
  { mesh, edge }: Pass,
  isWanted: (patch: Patch) => boolean,
): Generator<LatticeGuess> {
  const { picture } = mesh;
  const minPitch = Math.min(picture.width, picture.height) * MIN_PITCH;
  const patches = sortedBy(findPatches(mesh, edge), ({ width, height }) => -width * height);
  const compact = patches
    .filter((patch) => isCompact(patch) && !isPanel(patch, picture))
    .slice(0, MOST_PATCHES);
  const repeats = findRepeats(compact).filter((guess) => mayBeBoard(guess, minPitch));
  const touching = patches
    .slice(0, MOST_TOUCHING)
    .flatMap((patch) => divideTouching(picture, patch, edge) ?? []);
  for (const guess of sortedBy([...repeats, ...touching], (each) => -areaOf(each)).slice(0, MOST_REPEATS)) {
    yield guess;
    if (isShort(guess) && isWanted(guess.seeds[0].patch)) yield sharpened(picture, guess);
  }
  const repeated = new Set(
    repeats.flatMap(({ seeds }) => (seeds.length > 3 ? seeds.map(({ patch }) => patch) : [])),
  );
  const lone = compact.filter((patch) => !repeated.has(patch) && mayBeLoneTile(patch, minPitch));
  for (const patch of lone.slice(0, MOST_LONE_TILES))
    if (isWanted(patch)) yield latticeAround(picture, patch);
}

/** Any two like things make a lattice, so a pair must be upright and a turned one must be larger. */
function mayBeBoard({ lattice, seeds }: LatticeGuess, minPitch: number): boolean {
  const [shorter, longer] = sortedBy([lattice.pitchX, lattice.pitchY], (pitch) => pitch);
  return (
    shorter >= minPitch &&
    longer < shorter * MOST_OBLONG &&
    (seeds.length > 2 || lattice.tileShare >= MIN_SHARE_OF_PAIR) &&
    (!lattice.perspective || seeds.length > (lattice.tileShare > 0.6 ? 1 : 3))
  );
}

function isCompact({ width, height, solidity }: Patch): boolean {
  return solidity >= MIN_SOLIDITY && width < height * MOST_OBLONG && height < width * MOST_OBLONG;
}

/** On a wide screen an upright game and the bars beside it are three like shapes. A cut-out row's tiles are square. */
function isPanel({ width, height }: Patch, picture: Picture): boolean {
  const [long, short, side] =
    height > width ? [height, width, picture.height] : [width, height, picture.width];
  return long >= MIN_PANEL_SPAN * side && long > MIN_PANEL_OBLONG * short;
}

/** With nothing to repeat it, only a square or a disc will do. */
function mayBeLoneTile({ width, height, solidity }: Patch, minPitch: number): boolean {
  return width >= minPitch && Math.abs(width - height) <= 0.05 * width + 1 && solidity >= 0.7;
}

function isShort({ lattice, seeds }: LatticeGuess): boolean {
  const { top, left, bottom, right } = boundsOf(seeds.map(({ cell }) => cell));
  return !lattice.perspective && lattice.tileShare > 0.6 && Math.min(bottom - top, right - left) <= 1;
}
