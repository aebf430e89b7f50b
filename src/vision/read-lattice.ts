import { sameCell } from '../puzzle/board.js';
import type { BoardLook } from './board-look.js';
import type { Face } from './cells/face.js';
import { fitsCell } from './cells/fits.js';
import { findLayouts, type Layout } from './cells/layouts.js';
import { lookOfFace, looksAlike } from './cells/looks.js';
import { contrastOf, groupByColour, toleranceFor } from './cells/palette.js';
import { Sampler } from './cells/sampler.js';
import { settle } from './cells/settle.js';
import { Survey } from './cells/survey.js';
import { brightness, distance, tintOf } from './colour.js';
import type { LatticeGuess } from './lattice/fit.js';
import type { Picture } from './picture.js';
import { type BoardReading, type Refusal, refusal } from './reading.js';
import { clamp, count } from './statistics.js';

/** Bare tiles, drawn holes and a line: any of the three may be the commonest. */
const MOST_TILE_COLOURS = 3;
/** Fewer tiles could be any pair of buttons, unless the game's look is known. */
const MIN_TILES = 3;
/** As a share of the picture's shorter side, the board is at least this long. Page dots and icons are not. */
const MIN_BOARD_SIDE = 0.15;
/** On the scale of the costs in cells/roles.ts. */
const KNOWN_TILE = -2;
/** Tiles are seldom more colourful, or darker, than this. */
const PALE_TINT = 36;
const DARK = 66;
/** A colour this unlikely is tried only if no other makes an ordinary board. */
const UNLIKELY_TILE = 1.3;
/** A board with fewer tiles could arise by chance, so each of its cells is checked. */
const FEW_TILES = 8;

/** The board on one lattice. Each colour that repeats on it is tried as the bare tile's. */
export function readLattice(
  picture: Picture,
  { lattice, seeds }: LatticeGuess,
  look?: BoardLook,
): { reading: BoardReading; layout?: Layout } {
  const sampler = new Sampler(picture, lattice);
  const colours = groupByColour(
    seeds.map(({ cell }) => sampler.face(cell)),
    sampler,
  );
  const isKnown = (tiles: readonly Face[]): boolean =>
    look !== undefined &&
    looksAlike(look.tile, lookOfFace(tiles[tiles.length >> 1]), toleranceFor(contrastOf(tiles), sampler));
  const layouts: Layout[] = [];
  let code: Refusal['code'] | undefined;
  const known = colours.filter(isKnown);
  for (const tiles of known.length > 0 ? known.slice(0, 1) : colours.slice(0, MOST_TILE_COLOURS)) {
    const cost = known.length > 0 ? KNOWN_TILE : tileCost(tiles, colours[0]);
    if (cost >= UNLIKELY_TILE && layouts.some((layout) => layout.cost < cost - 0.5)) continue;
    const found = findLayouts(new Survey(sampler, tiles), tiles, look);
    if (typeof found === 'string') code ??= found;
    else {
      const fewest = known.length > 0 ? 2 : MIN_TILES;
      const large = found.filter(
        (layout) =>
          layout.tiles.length >= fewest &&
          isLarge(picture, layout) &&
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

/** Bare tiles are mostly the commonest cells, paler than a line and lighter than a block. */
function tileCost(tiles: readonly Face[], commonest: readonly Face[]): number {
  const { fill } = tiles[tiles.length >> 1];
  const vividness = clamp((Math.max(...tintOf(fill).map(Math.abs)) - PALE_TINT) / PALE_TINT, 0, 1);
  const darkness = clamp((DARK - brightness(fill)) / (DARK / 3), 0, 1);
  return (tiles === commonest ? 0 : tiles.length > 1 ? 0.4 : 0.8) + 1.8 * vividness + 1.5 * darkness;
}

/** Whether enough repeats to rule out chance: two bare tiles, a line of some length, or three like shapes. */
function isBorneOut({ survey, tiles, holes, lines: [line] }: Layout, seeds: LatticeGuess['seeds']): boolean {
  if (seeds.length === 1 && line.length > 1 && !tiles.some(({ arms }) => arms.length > 0)) return false;
  if (tiles.length >= FEW_TILES) return true;
  if (!tiles.every((view) => view.kind === 'tile' || fitsCell(survey, view))) return false;
  const shapes = count(seeds, ({ cell }) => [...tiles, ...holes].some((view) => sameCell(view.cell, cell)));
  if (shapes < 0.7 * seeds.length) return false;
  return (
    count(tiles, ({ kind }) => kind === 'tile') > 1 ||
    line.length > 3 ||
    (shapes > 2 &&
      tiles.every((view) => count(survey.neighbours(view), ({ kind }) => kind === 'clutter') < 2))
  );
}

function isLarge({ width, height }: Picture, { survey, tiles }: Layout): boolean {
  const { pitchX, pitchY } = survey.sampler.lattice;
  return tiles.length * Math.max(pitchX, pitchY) >= MIN_BOARD_SIDE * Math.min(width, height);
}
