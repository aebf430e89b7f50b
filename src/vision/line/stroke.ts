import { hasFace } from '../cells/cat.js';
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
  if (isHint(survey, joined, width)) return undefined;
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
function isHint({ sampler, palette }: Survey, joined: readonly CellView[], width: number): boolean {
  const isBare = ({ fill, tileColour }: CellView): boolean => distance(fill, tileColour) <= palette.tolerance;
  if (width >= BAND_WIDTH || shareOf(joined, isBare) < 0.5) return false;
  return (
    width < HAIRLINE ||
    joined.some(({ kind, cell }) => kind === 'figure' && hasFace(sampler, cell, 2, palette.tolerance))
  );
}
