import type { Cell } from '../../puzzle/board.js';
import type { CellLook } from '../board-look.js';
import {
  brightness,
  type Colour,
  channel,
  colourFrom,
  distance,
  meanColour,
  packColour,
  relit,
  tintOf,
  toRgb,
} from '../colour.js';
import { clamp, count, mean, quantile, sortedBy } from '../statistics.js';
import { isSittingCat } from './cat.js';
import { type Face, ROUND } from './face.js';
import { hasFineMark } from './fine-marks.js';
import { fitsCell } from './fits.js';
import { connectedGroups, SIDES, towards } from './grid.js';
import type { Letter } from './letters.js';
import type { CellView, Survey } from './survey.js';

/** Figures that look alike, and so play one role. */
export interface Group {
  readonly views: readonly CellView[];
  readonly look: CellLook;
  /** What it adds to a tile: its own colour, or its emblem's. */
  readonly colour: Colour;
  /** From 0, for greys and the board's own hues, to 1 for a colour that is meant to catch the eye. */
  readonly vividness: number;
  readonly design: 'plain' | 'pip' | 'emblem' | 'struck-out' | 'cat';
  readonly letter?: Letter;
  /** False for a lone figure that may be something lying over the board. */
  readonly fits: boolean;
  /** Whether it is a bare tile but for marks as faint as compression leaves. */
  readonly isFaint: boolean;
}

/** Slate and brown blocks stay under the first; the dullest start seen, maroon at 60% brightness, nears the second. */
const DULL_TINT = 14;
const VIVID_TINT = 36;
/** Hatching falls on the samples differently in each cell, by up to this share of its own contrast. */
const PATTERN_SLACK = 0.45;
/** Just outside a pip, in pitches from its centre. A start's disc is wider than the last. */
const PIP_RIMS = [0.12, 0.15, 0.18, 0.21];
const MIN_INK = 0.035;
/** The share of a tile's brightness that the deepest shadow leaves. */
const MIN_LIGHT = 0.7;

export function lookOfFace(
  { samples }: Face,
  light: (colour: Colour) => Colour = (colour) => colour,
): CellLook {
  const round = ROUND.map((spot) => light(samples[spot]));
  const colour = meanColour(round);
  return { colour: toRgb(colour), pattern: Math.round(mean(round.map((other) => distance(other, colour)))) };
}

export function looksAlike(a: CellLook, b: CellLook, tolerance: number): boolean {
  const slack = tolerance + PATTERN_SLACK * Math.min(a.pattern, b.pattern);
  return (
    distance(packColour(...a.colour), packColour(...b.colour)) <= slack &&
    Math.abs(a.pattern - b.pattern) <= slack * 0.6
  );
}

/** Splits figures by their looks, with the light evened out. */
export function alikeFigures(survey: Survey, figures: readonly CellView[]): CellView[][] {
  const { tile, tolerance } = survey.palette;
  const looks = figures.map((view) => ({
    view,
    look: lookOfFace(view, (colour) => relit(colour, view.tileColour, tile)),
    hasInk: hasInk(survey, view),
    design: hasInk(survey, view) && isStruckOut(survey, view) ? 'struck-out' : hasPip(survey, view),
  }));
  const groups = connectedGroups(looks, (one) =>
    looks.filter(
      (other) =>
        one.design === other.design &&
        (one.view.ring === undefined) === (other.view.ring === undefined) &&
        (one.design === 'struck-out' || looksAlike(one.look, other.look, tolerance)),
    ),
  );
  // A small letter hardly changes a cell's look.
  return groups.flatMap((group) => {
    const inked = group.filter((member) => member.hasInk && member.design !== 'struck-out');
    const lettered = inked.length > 3 ? [] : inked.filter(({ view }) => survey.letter(view.cell));
    const rest = group.filter((member) => !lettered.includes(member));
    return [...lettered.map((member) => [member]), rest]
      .filter(({ length }) => length > 0)
      .map((members) => members.map(({ view }) => view));
  });
}

/** A small dot in the middle of a coloured cell or of a band. */
export function hasPip({ sampler, palette }: Survey, { cell, tileColour }: CellView): boolean {
  const near = 2 * palette.tolerance;
  const around = (radius: number): Colour[] =>
    SIDES.flatMap((side) => [
      sampler.near(cell, side, radius),
      sampler.near(cell, side, radius * 0.7, radius * 0.7),
    ]);
  const centre = sampler.at(...cell);
  if (!around(0.04).every((colour) => distance(colour, centre) <= near)) return false;
  return PIP_RIMS.some((radius) => {
    const ring = around(radius);
    return (
      distance(ring[0], centre) > near &&
      distance(ring[0], tileColour) > near &&
      ring.every((colour) => distance(colour, ring[0]) <= near)
    );
  });
}

/** A bare tile, but for compression's marks or a shadow that darkens the gap around it too. */
export function isFaint(survey: Survey, view: CellView): boolean {
  const { fill, tileColour, marks, samples } = view;
  const { tolerance } = survey.palette;
  const departures = marks.map((spot) => distance(samples[spot], fill));
  return (
    !hasFineMark(view) &&
    (distance(fill, tileColour) <= tolerance / 2 || isInShadow(survey, view)) &&
    quantile(departures, 0.8) <= 2 * tolerance
  );
}

/** A notification's shadow keeps a tile's hue, deepens across it, and deepens on the gaps beside it too. */
function isInShadow({ sampler, palette }: Survey, { cell, fill, tileColour }: CellView): boolean {
  const light = brightness(fill) / Math.max(1, brightness(tileColour));
  const dimmed = colourFrom((index) => channel(tileColour, index) * light);
  if (light > 1 || light < MIN_LIGHT || distance(fill, dimmed) > palette.tolerance / 2) return false;
  const slope = (place: Cell, along: number): number =>
    brightness(sampler.near(place, 2, sampler.reach * 0.7, along)) -
    brightness(sampler.near(place, 0, sampler.reach * 0.7, -along));
  const deepening = slope(cell, 0.1) - slope(palette.model.cell, 0.1);
  return deepening >= (brightness(tileColour) - brightness(fill)) / 4 && slope(cell, 0.5) > 0;
}

function hasInk(survey: Survey, view: CellView): boolean {
  return survey.inkOf(view).length > 1 || view.core.length > 1;
}

export function describe(survey: Survey, views: readonly CellView[]): Group {
  const { sampler, palette } = survey;
  const [view] = sortedBy(views, (each) => survey.inkOf(each).length).slice(views.length >> 1);
  const ink = survey.inkOf(view);
  const isBare = (colour: Colour): boolean =>
    distance(colour, view.tileColour) <= palette.tolerance || survey.isBackdrop(view, colour);
  const own = ROUND.map((spot) => view.samples[spot]).filter((colour) => !isBare(colour));
  const byVividness = sortedBy(own.length > 0 ? own : [view.fill], (colour) => vividnessOf(survey, colour));
  const colour = view.ring ?? byVividness[Math.floor(byVividness.length * 0.7)];
  const isPlain = ink.length < MIN_INK * ROUND.length && !hasFineMark(view);
  const isSingle = views.length === 1;
  const isCat = isSingle && !isPlain && isSittingCat(sampler, view.cell, palette.tolerance);
  const isStruck = isStruckOut(survey, view);
  const letter =
    isSingle && !isCat && !isStruck && hasInk(survey, view) ? survey.letter(view.cell) : undefined;
  const design = isCat
    ? 'cat'
    : letter
      ? 'emblem'
      : isStruck
        ? 'struck-out'
        : hasPip(survey, view)
          ? 'pip'
          : isPlain
            ? 'plain'
            : 'emblem';
  return {
    views,
    look: lookOfFace(view),
    colour,
    vividness: vividnessOf(survey, colour),
    design,
    letter,
    fits: !isSingle || isCat || (letter !== undefined && letter !== '2') || fitsCell(survey, view),
    isFaint: !isCat && !letter && design !== 'struck-out' && views.every((each) => isFaint(survey, each)),
  };
}

/** How much of a colour's tint is left once the tile's or the backdrop's is allowed for. */
export function vividnessOf({ palette }: Survey, colour: Colour): number {
  const tint = tintOf(colour);
  const left = [palette.tile, palette.gap].map((bare) => {
    const way = tintOf(bare);
    const share = clamp(
      mean(way.map((value, index) => value * tint[index])) / (mean(way.map((value) => value ** 2)) || 1),
      0,
      1.2,
    );
    return Math.max(...tint.map((value, index) => Math.abs(value - share * way[index])));
  });
  return clamp((Math.min(...left) - DULL_TINT) / (VIVID_TINT - DULL_TINT), 0, 1);
}

/** A cross has ink on its diagonals and none between them; hatching changes colour again and again. */
export function isStruckOut({ sampler, palette }: Survey, { cell }: CellView): boolean {
  // A hole among dots is larger than they are.
  const reach = Math.max(sampler.reach, 0.34);
  const differ = (a: Colour, b: Colour): boolean => distance(a, b) > palette.tolerance;
  const isCrossAt = (middle: Cell): boolean => {
    const centre = sampler.at(...middle);
    return [0.18, 0.3, 0.4, 0.5, 0.6].some((radius) =>
      SIDES.every((side) => {
        const between = sampler.near(middle, side, radius * reach * 1.2);
        const isInk = (way: number): boolean =>
          distance(sampler.near(middle, side, way * radius * reach, way * radius * reach), centre) <
          distance(between, centre) / 2;
        return differ(between, centre) && [0.5, 0.75, 1].every(isInk);
      }),
    );
  };
  // A cross from a font sits a little above or below the middle.
  const isCross = [0, -0.015, 0.015, -0.03, 0.03].some((down) => isCrossAt([cell[0] + down, cell[1]]));
  const isStriped = (side: (typeof SIDES)[number]): boolean => {
    const ray = sampler.ray(
      towards(cell, side, reach * 0.5, -reach * 0.85),
      towards(cell, side, reach * 0.5, reach * 0.85),
    );
    const middle = meanColour(ray);
    const [first] = sortedBy(ray, (colour) => -distance(colour, middle));
    const isInk = ray.map((colour) => distance(colour, first) < distance(middle, first) * 0.7);
    return (
      differ(first, middle) &&
      count(
        isInk.map((value, at) => at > 0 && value !== isInk[at - 1]),
        Boolean,
      ) >= 5
    );
  };
  return isCross || SIDES.filter(isStriped).length >= 3;
}
