import type { Cell } from '../puzzle/board.js';
import { boundsOf, cellsIn, within } from './cells.js';
import { blendOf, type Colour, distance, medianColour } from './colour.js';
import { ColourPlane, type Spot } from './colour-plane.js';
import { MIDDLE, OFF_FRAME, PER_CELL, type SampleGrid } from './sample-grid.js';
import { clamp, count, median, quantile } from './statistics.js';

/** What this frame's tiles and background look like, learnt from the frame itself. */
export interface Theme {
  /** Missing when no free tile is left to learn from. */
  readonly tile?: ColourPlane;
  readonly background: ColourPlane;
  readonly tileColour: Colour;
  readonly backgroundColour: Colour;
  readonly contrast: number;
  readonly noise: number;
  /** How far a sample may be from the tile's colour, or the background's, and still count as it. */
  readonly tileTolerance: number;
  readonly backgroundTolerance: number;
}

/** Places on a tile that even a round one covers, away from a line through its middle. */
const PROBES = [3, 4, 8, 9].flatMap((row) => [3, 4, 8, 9].map((column) => [row, column]));

/** A cell's usual colour, and how far most of it strays from that. */
export function probeCell(grid: SampleGrid, cell: Cell): Spot & { readonly unevenness: number } {
  const corner = grid.corner(cell);
  const colours = PROBES.map(([row, column]) => grid.colours[corner + row * grid.width + column]);
  const colour = colours.includes(OFF_FRAME) ? OFF_FRAME : medianColour(colours);
  return {
    x: (corner % grid.width) + MIDDLE,
    y: Math.floor(corner / grid.width) + MIDDLE,
    colour,
    unevenness: quantile(
      colours.map((other) => distance(other, colour)),
      0.8,
    ),
  };
}

/** `tiles` are cells known to hold something, and `free` those of them that show the bare tile colour. */
export function learnTheme(
  grid: SampleGrid,
  tiles: readonly Cell[],
  free: readonly Cell[],
): Theme | undefined {
  const probes = (free.length > 0 ? free : tiles).map((cell) => probeCell(grid, cell)).filter(isOnFrame);
  const gaps = gapSpots(grid, tiles);
  if (probes.length === 0 || gaps.length === 0) return undefined;
  const tile = new ColourPlane(probes);
  // Where every tile has a line on it, their unevenness is the line's doing.
  const noise = Math.min(free.length > 0 ? 255 : 4, median(probes.map(({ unevenness }) => unevenness)));
  let background = new ColourPlane(gaps);
  // A narrow gap is blurred with the tiles beside it; empty cells show the true colour.
  if (grid.gap < 5) background = planeOfEmptyCells(grid, tiles, tile, background, noise) ?? background;
  const contrast = median(probes.map(({ x, y }) => distance(tile.at(x, y), background.at(x, y))));
  return {
    tile: free.length > 0 ? tile : undefined,
    background,
    tileColour: medianColour(probes.map(({ colour }) => colour)),
    backgroundColour: medianColour(probes.map(({ x, y }) => background.at(x, y))),
    contrast,
    noise,
    tileTolerance: Math.min(contrast / 2, Math.max(clamp(contrast / 4, 4, 20), 3 * noise, 2 * tile.spread)),
    backgroundTolerance: Math.min(
      contrast * 0.45,
      Math.max(4, contrast / 20, 3 * noise, 2 * background.spread),
    ),
  };
}

function isOnFrame({ colour }: Spot): boolean {
  return colour !== OFF_FRAME;
}

/** Where gaps cross, which no line covers; in a picture cut right to one row, the gaps between its tiles. */
function gapSpots(grid: SampleGrid, tiles: readonly Cell[]): Spot[] {
  const spotsAt = (offsets: readonly number[]): Spot[] =>
    [...new Set(tiles.flatMap((cell) => offsets.map((offset) => grid.corner(cell) + offset)))]
      .map((at) => ({ x: at % grid.width, y: Math.floor(at / grid.width), colour: grid.colours[at] }))
      .filter(isOnFrame);
  const down = grid.width;
  const crossings = spotsAt([0, PER_CELL, PER_CELL * down, PER_CELL * (down + 1)]);
  return crossings.length > 0 ? crossings : spotsAt([2, 2 * down, PER_CELL + 2 * down, PER_CELL * down + 2]);
}

function planeOfEmptyCells(
  grid: SampleGrid,
  tiles: readonly Cell[],
  tile: ColourPlane,
  gaps: ColourPlane,
  noise: number,
): ColourPlane | undefined {
  const taken = new Set(tiles.map((cell) => grid.corner(cell)));
  const candidates = cellsIn(boundsOf(tiles, 1))
    .filter((cell) => within(grid.bounds, cell) && !taken.has(grid.corner(cell)))
    .map((cell) => probeCell(grid, cell))
    .filter(({ colour, unevenness }) => colour !== OFF_FRAME && unevenness <= 6 + 2 * noise)
    .map((spot) => ({ spot, ...blendOf(gaps.at(spot.x, spot.y), tile.at(spot.x, spot.y), spot.colour) }))
    .filter(({ share, miss }) => share > (grid.gap < 3 ? 0.25 : 0.6) && share < 1.4 && miss < 0.4);
  // The drawn line is even too, but the gap is no blend of it and the tile.
  const least = Math.min(...candidates.map(({ miss }) => miss));
  const spots = candidates.filter(({ miss }) => miss <= least + 0.12).map(({ spot }) => spot);
  if (spots.length < 2) return undefined;
  const plane = new ColourPlane(spots);
  const agreeing = count(
    spots,
    ({ x, y, colour }) => distance(colour, plane.at(x, y)) <= 0.2 * distance(colour, tile.at(x, y)),
  );
  return agreeing >= 2 ? plane : undefined;
}
