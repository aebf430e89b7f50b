import type { Cell } from '../../puzzle/board.js';
import type { BoardLook } from '../board-look.js';
import { brightness, distance, medianColour, packColour } from '../colour.js';
import { colourUnder, startEvidence } from '../line/direction.js';
import { ordersThrough } from '../line/recoloured.js';
import { findStroke, type Stroke } from '../line/stroke.js';
import type { Refusal } from '../reading.js';
import { count, median, sortedBy } from '../statistics.js';
import { partsOf } from './extent.js';
import { type Face, SPOTS } from './face.js';
import { bearsGlyph } from './fine-marks.js';
import { boundsOf, cellsIn, connectedGroups } from './grid.js';
import { alikeFigures, describe, type Group, isStruckOut } from './looks.js';
import { type Casting, castRoles } from './roles.js';
import type { CellView, Survey } from './survey.js';

/** One way to see a lattice's cells as a board. */
export interface Layout {
  readonly survey: Survey;
  /** The start, the goal and the line included. */
  readonly tiles: readonly CellView[];
  /** Those that are drawn. */
  readonly holes: readonly CellView[];
  /** The ways in which the line may run, each from the start. Only recoloured tiles leave several. */
  readonly lines: readonly (readonly Cell[])[];
  readonly goal?: Cell;
  readonly cost: number;
}

/** Holes, start, goal, line, head and one button. More looks than that make another kind of game. */
const MOST_GROUPS = 6;
/** On the scale of the costs in roles.ts. Nothing dearer is believed. */
export const MOST_COST = 3.1;
/** A start that is only a shade off the tiles differs by at least this, and by thrice what any other does. */
const MIN_SHADE = 5;
/** At least this share of the tiles, start and goal aside, have nothing within `MIDDLE` of their centres. */
const MIN_BLANK = 0.6;
const MIDDLE = 0.6;
/** With less (see line/direction.ts), neither end of a line bears a start's mark. */
const MIN_EVIDENCE = 1.5;

/** The boards that a survey's cells could make, given that `seeds` are bare tiles. */
export function findLayouts(
  survey: Survey,
  seeds: readonly Face[],
  look?: BoardLook,
): Layout[] | Refusal['code'] {
  const isBlank = ({ cell }: Face): boolean => {
    const view = survey.view(cell);
    const { kind, marks, arms } = view;
    if (kind === 'figure') return arms.length > 0 || isStruckOut(survey, view);
    return kind === 'tile' && (arms.length > 0 || marks.every((spot) => Math.hypot(...SPOTS[spot]) > MIDDLE));
  };
  const { sampler, palette } = survey;
  const isKey =
    survey.view(palette.model.cell).arms.length === 0 &&
    bearsGlyph(sampler, palette.model, palette.tolerance);
  if (isKey || count(seeds, isBlank) < Math.max(1, MIN_BLANK * (seeds.length - 2)))
    return seeds.length > 3 ? 'other-grid' : 'no-tiles';
  const layouts = layoutsAmong(survey, partsOf(survey, seeds, false), look);
  if (layouts !== 'no-start') return layouts;
  const withFace = layoutsAmong(survey, partsOf(survey, seeds, true), look);
  return typeof withFace === 'string' ? layouts : withFace.filter(({ lines: [line] }) => line.length === 1);
}

function layoutsAmong(
  survey: Survey,
  stretches: readonly CellView[][],
  look?: BoardLook,
): Layout[] | Refusal['code'] {
  const parts = sortedBy(stretches, (part) => -count(part, isTile));
  if (parts.length === 0 || !parts[0].some(isTile)) return 'no-tiles';
  const [views, other = []] = parts;
  if (other.some(isTile))
    return other.some(({ kind }) => kind === 'figure') && count(other, isTile) > 1
      ? 'several-boards'
      : 'covered';
  const found = findStroke(survey, views);
  const stroke = found === 'tangled' ? undefined : found;
  const figures = views.filter((view) => view.kind === 'figure' && !stroke?.views.includes(view));
  const alike = alikeFigures(survey, figures.length > 0 || stroke ? figures : oddShade(survey, views));
  if (alike.length > MOST_GROUPS) return 'other-grid';
  // No line leaves a cell on three sides. Something lying over it does.
  if (found === 'tangled')
    return views.some(({ kind, arms }) => kind === 'clutter' && arms.length > 2) ? 'covered' : 'unclear-line';
  const groups = alike.map((members) => describe(survey, members));
  const certain = views.filter(
    (view) =>
      stroke?.views.includes(view) || (isTile(view) && !alike.some((members) => members.includes(view))),
  );
  const isFull = cellsIn(boundsOf(views.map(({ cell }) => cell))).length === views.length;
  if (
    isFull &&
    groups.some(
      ({ letter, views: [{ fill }], look }) =>
        letter === '2' && brightness(packColour(...look.colour)) < brightness(fill),
    )
  )
    return 'other-grid';
  // Beside a small S, a like smudge is a letter too blurred to read.
  const isSmudged = ({ marks, arms }: CellView): boolean => marks.length > 3 && arms.length === 0;
  if (
    groups.some(({ letter }) => letter === 'S') &&
    !groups.some(({ letter }) => letter === 'E' || letter === 'G') &&
    !stroke &&
    certain.some(isSmudged)
  )
    return 'several-starts';
  const castings = castRoles(
    {
      survey,
      certain,
      hasStroke: stroke !== undefined,
      under: stroke ? colourUnder(survey, stroke) : [],
      look,
    },
    groups,
  );
  const evidence = stroke ? startEvidence(survey, stroke, look) : 0;
  if (stroke && Math.abs(evidence) < MIN_EVIDENCE && groups.some((group) => mayBegin(survey, stroke, group)))
    return 'unclear-line';
  const layouts = castings
    .filter(({ cost }) => cost <= MOST_COST + Math.abs(evidence) / 2)
    .flatMap((casting) => layoutsOf(survey, certain, casting, stroke, evidence));
  if (layouts.length > 0) return layouts;
  const marked = count(groups, (group) => group.views.length === 1);
  if (groups.length > 3 || groups.length - marked > 2) return 'other-grid';
  return marked > 1 ? 'several-starts' : 'no-start';
}

/** A lone mark beside a line's end may be its start, drawn over the join. */
function mayBegin(survey: Survey, { views }: Stroke, { views: marks, design, letter }: Group): boolean {
  const isAtEnd = (view: CellView): boolean => view === views[0] || view === views[views.length - 1];
  return (
    marks.length === 1 && design !== 'struck-out' && !letter && survey.neighbours(marks[0]).some(isAtEnd)
  );
}

function isTile({ kind }: CellView): boolean {
  return kind === 'tile';
}

/** The one tile that stands out from its neighbours, though by less than the tolerance. */
export function oddShade(survey: Survey, views: readonly CellView[]): CellView[] {
  const oddness = (view: CellView): number =>
    Math.min(
      ...survey
        .neighbours(view)
        .filter(isTile)
        .map(({ fill }) => distance(fill, view.fill)),
    );
  const [odd, ...others] = sortedBy(views.filter(isTile), (view) => -oddness(view));
  if (others.length < 2) return [];
  const usual = medianColour(others.map(({ fill }) => fill));
  const spread = median(others.map(({ fill }) => distance(fill, usual)));
  const rival = others.find((view) => !survey.neighbours(view).includes(odd));
  return oddness(odd) >= Math.max(MIN_SHADE, 3 * spread, rival ? 3 * oddness(rival) : 0) ? [odd] : [];
}

function layoutsOf(
  survey: Survey,
  certain: readonly CellView[],
  { groups, cost }: Casting,
  stroke: Stroke | undefined,
  evidence: number,
): Layout[] {
  const [smudged, start, goal, line, head, holes] = (
    ['tile', 'start', 'goal', 'line', 'head', 'hole'] as const
  ).map((role) => groups[role].flatMap(({ views }) => views));
  const base = {
    survey,
    tiles: [...certain, ...smudged, ...start, ...goal, ...line, ...head],
    holes,
    goal: goal[0]?.cell,
  };
  if (stroke) {
    const cells = stroke.views.map(({ cell }) => cell);
    return [
      { ...base, lines: [cells], cost: cost - evidence / 2 },
      { ...base, lines: [cells.toReversed()], cost: cost + evidence / 2 },
    ];
  }
  const painted = [...start, ...line, ...head];
  const touching = (view: CellView): CellView[] =>
    survey.neighbours(view).filter((next) => painted.includes(next));
  if (connectedGroups(painted, touching).length > 1) return [];
  // A start in the line's own colour may be any tile of it.
  const starts = start.length > 0 ? start : line;
  return starts.flatMap((first) => {
    const others = painted.filter((view) => view !== first).map(({ cell }) => cell);
    const { orders } = ordersThrough(first.cell, others, head[0]?.cell);
    return orders.length > 0 ? { ...base, lines: orders, cost } : [];
  });
}
