import { hasFace, isSittingCat } from '../cells/cat.js';
import { connectedGroups, opposite } from '../cells/grid.js';
import type { CellView, Survey } from '../cells/survey.js';
import { type Colour, distance, medianColour } from '../colour.js';
import { median, shareOf } from '../statistics.js';
import { type Arm, BAND_WIDTH, HAIRLINE } from './arms.js';

/** A line that is drawn from cell to cell, as a band or a thin stroke. */
export interface Stroke {
  /** From one end to the other. Which end is the start is not settled here. */
  readonly views: readonly CellView[];
  readonly colour: Colour;
  /** In pitches. */
  readonly width: number;
}

interface Join {
  readonly to: CellView;
  readonly arm: Arm;
}

/** A join this much narrower than the line is a tail or a foot. */
const MIN_WIDTH_SHARE = 0.55;
/** In pitches from a cell's centre. A square cap may end right on it. */
const NEAR_MIDDLE = 0.08;

/** The neighbours that a cell's arms lead to. A start or a head may be drawn over its own arm. */
export function joinsOf(survey: Survey, view: CellView): Join[] {
  return survey.neighbours(view).flatMap((to, side) => {
    const mine = view.arms.find((arm) => arm.side === side);
    const theirs = to.arms.find((arm) => opposite(arm.side) === side);
    if (mine && theirs) return { to, arm: mine };
    const [arm, other] = mine ? [mine, to] : [theirs, view];
    return arm && other.kind === 'figure' ? { to, arm } : [];
  });
}

/** The one line among these cells; 'tangled' if joins branch, loop or make several. */
export function findStroke(survey: Survey, views: readonly CellView[]): Stroke | 'tangled' | undefined {
  const isLike = (a: Colour, b: Colour): boolean => distance(a, b) <= 4 * survey.palette.tolerance;
  const all = new Map(
    views.map((view) => [view, joinsOf(survey, view).filter(({ to }) => views.includes(to))]),
  );
  const arms = [...all.values()].flat().map(({ arm }) => arm);
  if (arms.length === 0) return undefined;
  const width = median(arms.map((arm) => arm.width));
  const colour = medianColour(arms.map((arm) => arm.colour));
  // A badge over a tile's edge makes an arm too, but in a colour of its own.
  const isBadge = (view: CellView, { to, arm }: Join): boolean =>
    (view.kind === 'clutter' || to.kind === 'clutter') && !isLike(arm.colour, colour);
  const next = (view: CellView): CellView[] =>
    (all.get(view) ?? [])
      .filter(
        (join) => join.arm.width >= MIN_WIDTH_SHARE * width - survey.sampler.pixel && !isBadge(view, join),
      )
      .map(({ to }) => to);
  const joined = views.filter((view) => next(view).length > 0);
  if (isHint(survey, views, { views: joined, colour, width })) return undefined;
  if (joined.length === 2 && joined.some((view) => stopsShort(survey, view))) return 'tangled';
  // An arm that leads nowhere means that part of the line was not made out.
  const isLoose = (view: CellView): boolean =>
    view.arms.filter(
      (arm) =>
        isLike(arm.colour, colour) &&
        (arm.width >= Math.max(BAND_WIDTH, 0.8 * width) || Math.abs(arm.width - width) < 0.2 * width),
    ).length > next(view).length;
  if (joined.some(isLoose)) return 'tangled';
  const ends = joined.filter((view) => next(view).length === 1);
  if (ends.length !== 2 || joined.some((view) => next(view).length > 2)) return 'tangled';
  const [line, ...others] = connectedGroups([ends[0], ...joined], next);
  return others.length === 0 ? { views: line, colour, width } : 'tangled';
}

/** The cat draws its own band, so a thin stroke beside it is a hint, as a hairline is in any game. */
function isHint(survey: Survey, views: readonly CellView[], line: Stroke): boolean {
  const { sampler, palette } = survey;
  const { tolerance } = palette;
  if (line.width >= BAND_WIDTH) return false;
  const figures = views.filter(({ kind }) => kind === 'figure');
  if (figures.some(({ cell }) => isSittingCat(sampler, cell, tolerance))) return true;
  if (shareOf(line.views, ({ fill, tileColour }) => distance(fill, tileColour) <= tolerance) < 0.5)
    return false;
  // A dark cat's eyes hardly show. Its tail does, and is not in the line's colour.
  const isTail = ({ side, colour }: Arm, { fill }: CellView): boolean =>
    side === 0 && distance(colour, fill) <= 2 * tolerance && distance(colour, line.colour) > 4 * tolerance;
  return (
    line.width < HAIRLINE ||
    figures.some((view) => view.arms.some((arm) => isTail(arm, view))) ||
    figures.some((view) => line.views.includes(view) && hasFace(sampler, view.cell, 2, tolerance))
  );
}

/** A line reaches the middle of a bare tile. A button that lies over a gap stops short of it. */
function stopsShort({ sampler, palette }: Survey, { kind, cell, arms, tileColour }: CellView): boolean {
  return (
    kind === 'tile' &&
    arms.every(
      ({ side, width }) =>
        width >= BAND_WIDTH &&
        distance(sampler.near(cell, side, NEAR_MIDDLE), tileColour) <= palette.tolerance,
    )
  );
}
