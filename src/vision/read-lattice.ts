import { sameCell } from '../puzzle/board.js';
import type { BoardLook } from './board-look.js';
import { hasFace } from './cells/cat.js';
import type { Face } from './cells/face.js';
import { fitsCell } from './cells/fits.js';
import { findLayouts, type Layout } from './cells/layouts.js';
import { lookOfFace, looksAlike } from './cells/looks.js';
import { contrastOf, groupByColour, toleranceFor } from './cells/palette.js';
import { Sampler } from './cells/sampler.js';
import { settle } from './cells/settle.js';
import { type CellView, DOT_SHARE, Survey } from './cells/survey.js';
import { brightness, distance, tintOf, toRgb } from './colour.js';
import type { LatticeGuess } from './lattice/fit.js';
import type { Picture } from './picture.js';
import { type BoardReading, type Refusal, refusal } from './reading.js';
import { clamp, count, shareOf } from './statistics.js';

/** Bare tiles, drawn holes and a line: any of the three may be the commonest. */
const MOST_TILE_COLOURS = 3;
/** Fewer tiles could be any pair of buttons, unless the game's look is known. */
const MIN_TILES = 3;
/** One tile and a short band leave the pitch open, and so the band's length. */
const MIN_BESIDE_BAND = 5;
/** As a share of the picture's shorter side, the board is at least this long. Page dots and icons are not. */
const MIN_BOARD_SIDE = 0.15;
/** On the same scale. A status bar's icons and a line of Chinese are smaller. */
const MIN_PITCH_OF_FEW = 0.06;
/** On the scale of the costs in cells/roles.ts. */
const KNOWN_TILE = -2;
/** Tiles are seldom more colourful, or darker, than this. */
const PALE_TINT = 36;
const DARK = 66;
const HALF_LIT = 120;
/** A colour this unlikely is tried only if no other makes an ordinary board. */
const UNLIKELY_TILE = 1.3;
/** A board with fewer tiles could arise by chance, so each of its cells is checked. */
const FEW_TILES = 8;
/** Dots have nothing between them. Every third tile of a finer board has. */
const MOST_DOTS_FREE = 0.8;

export interface Outcome {
  readonly reading: BoardReading;
  /** The layout that was read or refused, if the cells made any. */
  readonly layout?: Layout;
}

/** The board on one lattice. A look that makes no board there is set aside. */
export function readLattice(picture: Picture, guess: LatticeGuess, look?: BoardLook): Outcome {
  const sampler = new Sampler(
    picture,
    guess.lattice,
    guess.seeds.length > 2 ? guess.seeds.map(({ cell }) => cell) : [],
  );
  const outcome = readCells(sampler, guess.seeds, look);
  return look && !outcome.layout ? readCells(sampler, guess.seeds) : outcome;
}

/** Each colour that repeats among the seeds is tried as the bare tile's. */
function readCells(sampler: Sampler, seeds: LatticeGuess['seeds'], look?: BoardLook): Outcome {
  const colours = groupByColour(
    seeds.map(({ cell }) => sampler.face(cell)),
    sampler,
  );
  const isKnown = (tiles: readonly Face[]): boolean =>
    look !== undefined &&
    looksAlike(look.tile, lookOfFace(tiles[tiles.length >> 1]), toleranceFor(contrastOf(tiles), sampler));
  const layouts: Layout[] = [];
  let code: Refusal['code'] | undefined;
  let leastInDoubt = Number.POSITIVE_INFINITY;
  const known = colours.filter(isKnown);
  for (const tiles of known.length > 0 ? known.slice(0, 1) : colours.slice(0, MOST_TILE_COLOURS)) {
    const cost = known.length > 0 ? KNOWN_TILE : tileCost(tiles, colours[0]);
    if (cost >= UNLIKELY_TILE && layouts.some((layout) => layout.cost < cost - 0.5)) continue;
    // If the likely tiles could not be made out, the blocks among them are no board.
    if (cost >= leastInDoubt + UNLIKELY_TILE) continue;
    const found = findLayouts(new Survey(sampler, tiles), tiles, look);
    if (typeof found === 'string') {
      code ??= found;
      if (found === 'unclear-line' || found === 'covered') leastInDoubt = Math.min(leastInDoubt, cost);
    } else {
      const fewest = known.length > 0 ? 2 : MIN_TILES;
      const large = found.filter(
        (layout) =>
          layout.tiles.length >=
            (seeds.length === 1 && layout.tiles.some(isBanded) ? MIN_BESIDE_BAND : fewest) &&
          isLarge(sampler.picture, layout) &&
          (known.length > 0 || isBorneOut(layout, seeds)),
      );
      layouts.push(...large.map((layout) => ({ ...layout, cost: layout.cost + cost })));
    }
  }
  if (layouts.length === 0) return { reading: refusal(code ?? 'no-tiles') };
  const settled = settle(layouts);
  return settled.reading.kind === 'board' && leavesOutTile(settled.layout, seeds)
    ? { reading: refusal('covered') }
    : settled;
}

/** Whether a shape of a tile's size, and nearly its colour, lies beside the board: a tile in deep shadow. */
function leavesOutTile({ survey, tiles, holes }: Layout, seeds: LatticeGuess['seeds']): boolean {
  return seeds.some(({ cell }) => {
    const view = survey.view(cell);
    if (view.kind !== 'figure' || tiles.includes(view) || holes.includes(view)) return false;
    return (
      distance(view.fill, view.tileColour) <= 4 * survey.palette.tolerance &&
      survey.neighbours(view).some((next) => tiles.includes(next))
    );
  });
}

/** Bare tiles are mostly the commonest cells, less glaring than a line, and lighter than a block. */
function tileCost(tiles: readonly Face[], commonest: readonly Face[]): number {
  const { fill, gap } = tiles[tiles.length >> 1];
  const vividness = clamp((Math.max(...tintOf(fill).map(Math.abs)) - PALE_TINT) / PALE_TINT, 0, 1);
  const isPastelOrDeep =
    toRgb(fill).every((value) => value > HALF_LIT) || toRgb(fill).every((value) => value < HALF_LIT);
  const darkness = clamp((DARK - brightness(fill)) / (DARK / 3), 0, 1);
  const isOnDarker = brightness(gap) < brightness(fill);
  return (
    (tiles === commonest ? 0 : tiles.length > 1 ? 0.4 : 0.8) +
    (isPastelOrDeep ? 0.6 : 1.8) * vividness +
    (isOnDarker ? 0.4 * darkness : Math.max(1.5 * darkness, brightness(gap) > 2 * brightness(fill) ? 1 : 0))
  );
}

/** Whether enough repeats to rule out chance: two bare tiles, a line of some length, or three like shapes. */
function isBorneOut({ survey, tiles, holes, lines: [line] }: Layout, seeds: LatticeGuess['seeds']): boolean {
  if (seeds.length === 1 && line.length > 1 && !tiles.some(({ arms }) => arms.length > 0)) return false;
  if (
    survey.sampler.lattice.tileShare <= DOT_SHARE &&
    shareOf(tiles, (view) => view.arms.length > 0 || survey.standsFree(view)) < MOST_DOTS_FREE
  )
    return false;
  if (tiles.length >= FEW_TILES) return true;
  if (seeds.length === 1 && line.length === 1) return false;
  const isCell = (view: CellView): boolean =>
    view.kind === 'tile' ||
    fitsCell(survey, view) ||
    (seeds.length > 2 && hasFace(survey.sampler, view.cell, 2, survey.palette.tolerance));
  if (!tiles.every(isCell)) return false;
  const shapes = count(seeds, ({ cell }) => [...tiles, ...holes].some((view) => sameCell(view.cell, cell)));
  if (shapes < 0.7 * seeds.length) return false;
  return (
    count(tiles, ({ kind }) => kind === 'tile') > 1 ||
    tiles.some(({ cell }) => survey.letter(cell) === 'S' && line.length > 1) ||
    line.length > 3 ||
    (shapes > 2 &&
      tiles.every((view) => count(survey.neighbours(view), ({ kind }) => kind === 'clutter') < 2))
  );
}

function isLarge({ width, height }: Picture, { survey, tiles }: Layout): boolean {
  const { pitchX, pitchY } = survey.sampler.lattice;
  const share = Math.min(pitchX, pitchY) / Math.min(width, height);
  return tiles.length >= FEW_TILES || (share >= MIN_PITCH_OF_FEW && tiles.length * share >= MIN_BOARD_SIDE);
}

function isBanded({ arms }: CellView): boolean {
  return arms.some(({ width }) => width > DOT_SHARE);
}
