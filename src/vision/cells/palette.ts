import type { Cell } from '../../puzzle/board.js';
import {
  type Colour,
  channel,
  colourFrom,
  distance,
  distanceFromBlend,
  medianColour,
  relit,
} from '../colour.js';
import { clamp, count, leastSquares, lowest, median, sortedBy } from '../statistics.js';
import { type Face, ROUND, SPOTS } from './face.js';
import { coreInk, MIN_CORE_INK } from './fine-marks.js';
import { boundsOf, cellsApart, cellsIn, connectedGroups, SIDES, towards } from './grid.js';
import type { Sampler } from './sampler.js';

/** Colours count as one within this share of the tiles' contrast, so a fading board reads like a full one. */
const TOLERANCE_SHARE = 0.3;
const MIN_TOLERANCE = 3;
/** Above what JPEG leaves, and below the palest line that a game draws. */
const MAX_TOLERANCE = 14;
/** Enough tiles to outvote a tail or a badge on some. */
const TEMPLATE_TILES = 7;

export function toleranceFor(contrast: number, { picture }: Sampler): number {
  const grain = picture.isGrainy ? 1 + picture.noise : 0;
  return clamp(contrast * TOLERANCE_SHARE, MIN_TOLERANCE + grain, MAX_TOLERANCE + grain);
}

/** What a tile stands out from: the gap, or the corners between tiles that touch. */
function surroundOf({ fill, rim, gap }: Face): Colour {
  return distance(fill, gap) > distance(fill, rim) / 2 ? gap : rim;
}

export function contrastOf(faces: readonly Face[]): number {
  return median(faces.map((face) => distance(face.fill, surroundOf(face))));
}

/** Splits faces by colour, largest group first. Neighbours are compared, so light may vary across a group. */
export function groupByColour(faces: readonly Face[], sampler: Sampler): Face[][] {
  const tolerances = new Map(faces.map((face) => [face, toleranceFor(contrastOf([face]), sampler)]));
  const areAlike = (a: Face, b: Face): boolean => {
    const tolerance = Math.min(tolerances.get(a) ?? 0, tolerances.get(b) ?? 0);
    return (
      distance(a.fill, b.fill) <= tolerance || (cellsApart(a.cell, b.cell) < 1.5 && isShaded(a, b, tolerance))
    );
  };
  const groups = connectedGroups(faces, (face) => faces.filter((other) => areAlike(face, other)));
  return sortedBy(groups, ({ length }) => -length);
}

/** A shadow darkens a tile and the gap around it alike. */
function isShaded(a: Face, b: Face, tolerance: number): boolean {
  return (
    distance(a.fill, b.fill) <= 4 * tolerance &&
    distance(relit(a.fill, a.gap, b.gap), b.fill) <= tolerance * 0.7
  );
}

/** The colours of a board's bare tiles and of what lies behind them, wherever the light puts them. */
export class Palette {
  readonly tile: Colour;
  readonly gap: Colour;
  readonly rim: Colour;
  readonly contrast: number;
  readonly tolerance: number;
  /** Whether bare tiles meet with nothing between them. */
  readonly isTouching: boolean;
  /** Whether even bare tiles have something in their middles. */
  readonly hasCore: boolean;
  /** The plainest bare tile. */
  readonly model: Face;
  /** A bare tile's samples. */
  readonly template: readonly Colour[];
  /** The spots that lie on every bare tile. */
  readonly spots: readonly number[];
  /** A panel with a narrow rim shows in no whole cell. */
  readonly #panel: Colour[];
  readonly #tiles: readonly Face[];
  readonly #shapes: readonly Face[];
  readonly #slopes: number[][];
  /** Cells of the open page around the board. */
  readonly #page: readonly Face[];

  constructor(sampler: Sampler, tiles: readonly Face[]) {
    this.#tiles = tiles;
    this.#shapes = sampler.shapes.map((cell) => sampler.face(cell));
    this.tile = medianColour(tiles.map(({ fill }) => fill));
    this.gap = medianColour(tiles.map(({ gap }) => gap));
    this.rim = medianColour(tiles.map(({ rim }) => rim));
    this.contrast = contrastOf(tiles);
    this.tolerance = toleranceFor(this.contrast, sampler);
    this.isTouching =
      sampler.lattice.tileShare >= 1 - sampler.pixel / 2 ||
      (sampler.isTight && meet(sampler, tiles, this.contrast));
    const [top, left] = tiles[0].cell;
    this.#slopes = [0, 1, 2].map((index) =>
      leastSquares([
        ...tiles.map(({ cell, fill }) => [cell[0] - top, cell[1] - left, 1, channel(fill, index)]),
        // A few tiles say little of a slope.
        [2, 0, 0, 0],
        [0, 2, 0, 0],
      ]),
    );
    // The plainest, since holes may be tiles with a cross on them.
    const inkOn = ({ samples, fill }: Face): number =>
      count(ROUND, (spot) => distance(samples[spot], fill) > this.tolerance);
    const plainest = sortedBy(tiles, inkOn).slice(0, TEMPLATE_TILES);
    this.model = plainest[0];
    const models = plainest.filter((face) => inkOn(face) <= 1.5 * inkOn(plainest[0]) + 2);
    this.hasCore = models.every((face) => coreInk(sampler, face, this.tolerance).length >= MIN_CORE_INK);
    const columns = SPOTS.map((_, spot) =>
      models.map(({ samples, fill }) => relit(samples[spot], fill, this.tile)),
    );
    this.template = columns.map((colours) => (models.length < 3 ? this.tile : medianColour(colours)));
    const isOnTile = (spot: number): boolean =>
      count(columns[spot], (colour) => distance(colour, this.tile) > this.tolerance / 2) <= models.length / 4;
    this.spots = SPOTS.flatMap((_, spot) => (ROUND.includes(spot) || isOnTile(spot) ? spot : []));
    const cells = [...tiles.map(({ cell }) => cell), ...sampler.shapes];
    this.#panel =
      cells.length > 3 && sampler.lattice.tileShare > 0.92 ? panelAround(sampler, cells, this.tolerance) : [];
    const around = cellsIn(boundsOf(cells, 1));
    this.#page = around
      .filter(
        (cell) =>
          !tiles.some((tile) => cellsApart(tile.cell, cell) === 0) && isOpen(sampler, cell, this.tolerance),
      )
      .map((cell) => sampler.face(cell));
  }

  /** The bare tiles nearest to a place, nearest first. */
  nearestTiles(cell: Cell, most: number): Face[] {
    return lowest(this.#tiles, most, (tile) => cellsApart(tile.cell, cell));
  }

  /** The colour that a bare tile would have here. */
  tileAt(cell: Cell): Colour {
    const [{ cell: from, fill }] = this.nearestTiles(cell, 1);
    const slopes = this.#slopes;
    return colourFrom(
      (index) =>
        channel(fill, index) +
        slopes[index][0] * (cell[0] - from[0]) +
        slopes[index][1] * (cell[1] - from[1]),
    );
  }

  /** The colours that may show here where there is no tile. */
  backdropsAt(cell: Cell): Colour[] {
    // Pages mostly change colour from top to bottom, so the same row is the best guide.
    const page = lowest(
      this.#page,
      5,
      (face) => Math.abs(face.cell[0] - cell[0]) + Math.abs(face.cell[1] - cell[1]) / 4,
    );
    const nearest = this.nearestTiles(cell, 3);
    // Far from the bare tiles, the gaps between recoloured ones show what the page has become.
    const shapes = cellsApart(nearest[0].cell, cell) > 1.5 ? this.#shapes : [];
    return [
      ...[...nearest, ...shapes.filter((face) => cellsApart(face.cell, cell) === 1)].map(({ gap }) => gap),
      ...page.map(({ fill }) => fill),
      ...this.#panel,
    ];
  }

  /** A gap of a pixel or two shows only as a tinge of what is behind it. */
  couldTingeGap(cell: Cell, colour: Colour): boolean {
    return this.nearestTiles(cell, 3).some(
      ({ fill, rim }) => distanceFromBlend(rim, fill, colour) <= this.tolerance,
    );
  }
}

/** Whether the way from a tile to the next shows no more than a faint seam. */
function meet(sampler: Sampler, tiles: readonly Face[], contrast: number): boolean {
  for (const { cell, fill } of tiles) {
    const next = tiles.find((other) => cellsApart(other.cell, cell) === 1);
    if (next) return sampler.ray(cell, next.cell).every((colour) => distance(colour, fill) < contrast / 2);
  }
  return false;
}

/** The colour that lies just outside the tiles on all four sides, if one does. */
function panelAround(sampler: Sampler, cells: readonly Cell[], tolerance: number): Colour[] {
  const { top, left, bottom, right } = boundsOf(cells, 0.58);
  const corners: Cell[] = [
    [top, left],
    [top, right],
    [bottom, right],
    [bottom, left],
  ];
  const ring = SIDES.flatMap((side) =>
    sampler.ray(corners[side], corners[(side + 1) % 4]).filter((_, at) => at % 8 === 0),
  );
  const colour = medianColour(ring);
  return count(ring, (other) => distance(other, colour) <= tolerance) > 0.8 * ring.length ? [colour] : [];
}

/** Whether a cell's colour runs out across a whole side and past its corners, as no tile's or line's does. */
function isOpen(sampler: Sampler, cell: Cell, tolerance: number): boolean {
  if (!sampler.shows(cell)) return false;
  const { fill } = sampler.face(cell);
  return SIDES.some((side) => {
    if (
      distance(sampler.near(cell, side, 0.5, 0.5), fill) > tolerance ||
      !sampler.shows(towards(cell, side, 0.55))
    )
      return false;
    return sampler
      .ray(towards(cell, side, 0.5, -0.6), towards(cell, side, 0.5, 0.6))
      .every((colour) => distance(colour, fill) <= tolerance);
  });
}
