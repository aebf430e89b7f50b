import type { Cell } from '../../puzzle/board.js';
import { type Colour, distance, distanceFromBlend, relit } from '../colour.js';
import { type Arm, BAND_WIDTH, findArm, HAIRLINE, isOnArm } from '../line/arms.js';
import { clamp, count, mean, shareOf } from '../statistics.js';
import { isUnderTail, looksTowards } from './cat.js';
import { type Face, MARGIN, ROUND, SPOTS } from './face.js';
import { coreInk, hasFineMark, ringAround } from './fine-marks.js';
import { beside, boundsOf, cellsApart, keyOf, SIDES, type Side, towards } from './grid.js';
import { type Letter, readLetter, type Window } from './letters.js';
import { Palette } from './palette.js';
import type { Sampler } from './sampler.js';

/**
 * - `tile`: a bare tile, though something may reach over its edge.
 * - `figure`: something else that is drawn to fit the cell: a start, a goal, a hole or a recoloured tile.
 * - `void`: the backdrop.
 * - `clutter`: anything that takes no notice of the lattice.
 */
export type Kind = 'tile' | 'figure' | 'void' | 'clutter';

/** A cell, seen in the light of what a bare tile looks like. */
export interface CellView extends Face {
  readonly kind: Kind;
  /** The colour that a bare tile would have here. */
  readonly tileColour: Colour;
  readonly backdrops: readonly Colour[];
  readonly arms: readonly Arm[];
  /** The spots that are unlike a bare tile's, thin arms aside. */
  readonly marks: readonly number[];
  /** Where a small mark lies in its middle, in pitches from the centre. */
  readonly core: readonly Cell[];
  /** The colour of a border that only this tile has. */
  readonly ring?: Colour;
}

/** Marks on less of a face than this are specks. */
const MIN_MARK = 0.035;
/** A letter that is off centre takes less of a face than this. */
const MAX_LABEL = 0.2;
/** A tile is still a tile with this much of it hidden from one side. */
const MAX_HIDDEN = 0.55;
/** A cell is plain if this much of it is in one colour. The rest may be a neighbour's tail. */
const PLAIN = 0.85;
/** As a share of the usual outline's contrast. */
const MIN_OUTLINE = 0.4;
const SOLID = 0.93;
/** A band that fills its tiles is wider than this, in pitches. The neck between two rounded tiles is not. */
const FULL_BAND = 0.75;
/** How far a figure's middle may be from the cell's, where the face's edge is 1. */
const MAX_OFF_CENTRE = 0.36;
/** Tiles that take less of the pitch are dots, and a mark may lie around them. */
export const DOT_SHARE = 0.68;

/** The cells of one lattice, each judged when it is first asked for. */
export class Survey {
  readonly sampler: Sampler;
  readonly palette: Palette;
  readonly #views = new Map<number, CellView>();
  readonly #letters = new Map<number, Letter | undefined>();

  /** `tiles` are faces that are taken to be bare tiles. */
  constructor(sampler: Sampler, tiles: readonly Face[]) {
    this.sampler = sampler;
    this.palette = new Palette(sampler, tiles);
  }

  view(cell: Cell): CellView {
    const view = this.#views.get(keyOf(cell)) ?? this.#judge(this.sampler.face(cell));
    this.#views.set(keyOf(cell), view);
    return view;
  }

  neighbours({ cell }: CellView): CellView[] {
    return SIDES.map((side) => this.view(beside(cell, side)));
  }

  letter(cell: Cell): Letter | undefined {
    if (!this.#letters.has(keyOf(cell))) {
      const ink = this.inkOf(this.sampler.face(cell));
      this.#letters.set(
        keyOf(cell),
        ink.length > 0 && !isUnderTail(this.sampler, cell, this.palette.tolerance)
          ? readLetter(this.sampler, cell, windowOn(ink, this.sampler.reach), this.#hairlines(cell))
          : undefined,
      );
    }
    return this.#letters.get(keyOf(cell));
  }

  #hairlines(cell: Cell): Arm[] {
    const { sampler, palette } = this;
    const arms = SIDES.flatMap(
      (side) => findArm(sampler, cell, side, [palette.tileAt(cell), palette.gap], palette.tolerance) ?? [],
    );
    return arms.filter(({ width }) => width < HAIRLINE);
  }

  isBackdrop({ backdrops }: Pick<CellView, 'backdrops'>, colour: Colour): boolean {
    return backdrops.some((backdrop) => distance(colour, backdrop) <= this.palette.tolerance);
  }

  /** The spots of a face that are not in its main colour. */
  inkOf({ samples, fill }: Face): number[] {
    return ROUND.filter((spot) => distance(samples[spot], fill) > 1.5 * this.palette.tolerance);
  }

  #judge(face: Face): CellView {
    const { sampler, palette } = this;
    const { tolerance } = palette;
    const tileColour = palette.tileAt(face.cell);
    const backdrops = palette.backdropsAt(face.cell);
    const isPlain = this.inkOf(face).length <= (1 - PLAIN) * ROUND.length;
    const arms = this.#armsOf(face, [tileColour, ...backdrops]);
    const strokes = arms.filter(({ width }) => width < BAND_WIDTH);
    const marks = palette.spots.filter((spot) => {
      const colour = face.samples[spot];
      if (distance(colour, tileColour) <= tolerance) return false;
      if (distance(colour, relit(palette.template[spot], palette.tile, tileColour)) <= tolerance)
        return false;
      return !isOnArm(
        strokes,
        [SPOTS[spot][0] * sampler.reach, SPOTS[spot][1] * sampler.reach],
        2 * sampler.pixel + 0.01,
      );
    });
    const isBare = arms.length === 0 && distance(face.fill, tileColour) <= 2 * tolerance;
    const core = isBare && !palette.hasCore ? coreInk(sampler, face, tolerance) : [];
    const ring = isBare
      ? ringAround(sampler, face, [palette.rim, palette.gap, ...backdrops], tolerance)
      : undefined;
    const seen = { ...face, tileColour, backdrops, arms, marks, core, ring };
    const kind = this.#kindOf(seen, isPlain);
    // Stripes on the page are no line.
    return { ...seen, kind, arms: kind === 'void' && sampler.lattice.tileShare > DOT_SHARE ? [] : arms };
  }

  /** Where tiles touch, a solid one meets its like, or an outline in its colour. That is no line. */
  #armsOf({ cell, fill, samples }: Face, bare: readonly Colour[]): Arm[] {
    const { sampler, palette } = this;
    const arms = SIDES.flatMap((side) => findArm(sampler, cell, side, bare, palette.tolerance) ?? []);
    if (arms.length === 0 || !sampler.isTight) return arms;
    if (shareOf(MARGIN, (spot) => distance(samples[spot], fill) <= palette.tolerance) < SOLID) return arms;
    const isLike = (a: Colour, b: Colour): boolean => distance(a, b) <= 4 * palette.tolerance;
    const meets = palette.isTouching || (isLike(fill, palette.rim) && !isLike(palette.rim, palette.gap));
    return arms.filter(
      ({ colour, width }) => width < BAND_WIDTH || !isLike(colour, fill) || (!meets && width > FULL_BAND),
    );
  }

  #kindOf(view: Omit<CellView, 'kind'>, isPlain: boolean): Kind {
    const { sampler, palette } = this;
    const { cell, fill, marks } = view;
    if (!SIDES.every((side) => sampler.shows(towards(cell, side, sampler.reach)))) return 'clutter';
    const isBackdrop = this.isBackdrop(view, fill);
    // Where only an outline makes a tile, a neighbour's glow or shadow must not pass for one.
    const least = Math.max(
      palette.tolerance,
      isBackdrop ? Math.min(...palette.model.bounds) * MIN_OUTLINE : 0,
    );
    const isEdge = (change: number): boolean => change > least;
    // A cell of the page has an edge wherever it meets a ruled tile.
    const needed = isBackdrop ? 4 : 3;
    const isTileColoured = distance(fill, view.tileColour) <= palette.tolerance;
    const sides = isTileColoured ? view.bounds : view.edges;
    const goesByCorners = sampler.isTight || !(isBackdrop || isTileColoured);
    const isOutlined =
      ((!isBackdrop || isTileColoured) && sampler.hasShape(cell)) ||
      count(sides, isEdge) >= needed ||
      (goesByCorners && count(view.corners, isEdge) >= needed);
    if (isOutlined && marks.length <= MAX_HIDDEN * palette.spots.length)
      return this.#bearsFigure(view) ? 'figure' : 'tile';
    const ink = this.inkOf(view);
    const hasEmblem = ink.length >= MIN_MARK * ROUND.length && offCentre(ink) <= MAX_OFF_CENTRE;
    if (hasEmblem && (isOutlined || this.standsFree(view))) return 'figure';
    if (isBackdrop) return this.#hasEyes(view) ? 'figure' : isPlain ? 'void' : 'clutter';
    if (isOutlined) return 'figure';
    return isPlain && palette.couldTingeGap(cell, fill) && sampler.isTight ? 'void' : 'clutter';
  }

  /** Whether the marks on a tile belong to it, and do not just reach in from outside. */
  #bearsFigure(view: Omit<CellView, 'kind'>): boolean {
    const share = view.marks.length / this.palette.spots.length;
    if (share < MAX_LABEL && hasFineMark(view)) return true;
    if (view.ring !== undefined) return true;
    const isCentred = offCentre(view.marks) <= MAX_OFF_CENTRE && !isAtEdges(view.marks);
    if (share >= MIN_MARK && (isCentred || this.#hasEyes(view))) return true;
    return (
      (view.marks.length > 1 && share < MAX_LABEL && this.letter(view.cell) !== undefined) ||
      (this.#hasHalo(view) && !this.#hasHalo({ ...view, cell: this.palette.model.cell }))
    );
  }

  #hasEyes({ cell }: Face): boolean {
    return looksTowards(this.sampler, cell, 2, this.palette.tolerance);
  }

  /** A ring around a dot. An outline or a shadow that every dot has looks the same. */
  #hasHalo({ cell, tileColour, backdrops }: Omit<CellView, 'kind'>): boolean {
    const { sampler, palette } = this;
    if (sampler.lattice.tileShare > DOT_SHARE) return false;
    const isForeign = (colour: Colour): boolean =>
      [...backdrops, palette.rim].every(
        (backdrop) => distanceFromBlend(colour, tileColour, backdrop) > 2 * palette.tolerance,
      );
    return SIDES.every((side) =>
      sampler.ray(towards(cell, side, 0.1, 0.1), towards(cell, side, 0.4, 0.4)).some(isForeign),
    );
  }

  /** Whether the backdrop shows all around a cell. */
  standsFree(view: Omit<CellView, 'kind'>): boolean {
    const around = SIDES.flatMap((side) =>
      [-0.3, -0.1, 0.1, 0.3].map((along) => this.sampler.near(view.cell, side, 0.48, along)),
    );
    return shareOf(around, (colour) => this.isBackdrop(view, colour)) >= PLAIN;
  }
}

/** Where to look for a letter: in most of the cell, or closely at ink that lies to one side. */
function windowOn(ink: readonly number[], reach: number): Window {
  if (offCentre(ink) <= MAX_OFF_CENTRE) return { middle: [0, 0], span: 0.84 };
  const { top, left, bottom, right } = boundsOf(ink.map((spot) => SPOTS[spot]));
  const span = Math.min(1, Math.max(bottom - top, right - left) * reach + 0.26);
  const inCell = (offset: number): number => clamp(offset * reach, (span - 1) / 2, (1 - span) / 2);
  return { middle: [inCell((top + bottom) / 2), inCell((left + right) / 2)], span };
}

/** Whether spots keep to the rim without going all round it, as a tail below and a badge above do. */
function isAtEdges(spots: readonly number[]): boolean {
  const reaches = (side: Side): boolean =>
    spots.some((spot) => cellsApart(SPOTS[spot], towards([0, 0], side, 0.9)) < 0.35);
  return spots.every((spot) => Math.hypot(...SPOTS[spot]) > 0.6) && count(SIDES, reaches) < 3;
}

/** How far the middle of some spots lies from the cell's centre, where the face's edge is 1. */
export function offCentre(spots: readonly number[]): number {
  return Math.hypot(mean(spots.map((spot) => SPOTS[spot][0])), mean(spots.map((spot) => SPOTS[spot][1])));
}
