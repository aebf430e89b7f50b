import type { Cell } from '../../puzzle/board.js';
import type { BoardLook } from '../board-look.js';
import { brightness, distance, medianColour, packColour } from '../colour.js';
import { mayBeBezel } from '../covers/bezel.js';
import { colourUnder, startEvidence } from '../line/direction.js';
import { ordersThrough } from '../line/recoloured.js';
import { findStroke, joinsOf, type Stroke } from '../line/stroke.js';
import type { Refusal } from '../reading.js';
import { count, median, sortedBy } from '../statistics.js';
import { hasFace } from './cat.js';
import { type Face, mirrored, ROUND, SPOTS } from './face.js';
import { fillsTile, fitsCell } from './fits.js';
import { boundsOf, cellsIn, connectedGroups, within } from './grid.js';
import { alikeFigures, describe, isStruckOut, lookOfFace, looksAlike } from './looks.js';
import { type Casting, castRoles } from './roles.js';
import { type CellView, DOT_SHARE, type Survey } from './survey.js';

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
const MOST_CELLS = 900;
/** A start that is only a shade off the tiles differs by at least this, and by thrice what any other does. */
const MIN_SHADE = 5;
/** At least this share of the tiles, start and goal aside, have nothing within `MIDDLE` of their centres. */
const MIN_BLANK = 0.6;
const MIDDLE = 0.6;
/** Spots of a bare tile that may differ from their mirror image. A glyph has more. */
const MOST_LOPSIDED = 6;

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
  if (bearsGlyph(survey) || count(seeds, isBlank) < Math.max(1, MIN_BLANK * (seeds.length - 2)))
    return seeds.length > 3 ? 'other-grid' : 'no-tiles';
  const parts = sortedBy(partsOf(survey, seeds), (part) => -count(part, isTile));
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
  if (found === 'tangled') return 'unclear-line';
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
  const layouts = castings
    .filter(({ cost }) => cost <= MOST_COST + Math.abs(evidence) / 2)
    .flatMap((casting) => layoutsOf(survey, certain, casting, stroke, evidence));
  if (layouts.length > 0) return layouts;
  return groups.length > 2
    ? 'other-grid'
    : count(groups, (group) => group.views.length === 1) > 1
      ? 'several-starts'
      : 'no-start';
}

function isTile({ kind }: CellView): boolean {
  return kind === 'tile';
}

function bearsGlyph({ palette: { template, tolerance } }: Survey): boolean {
  // A thin line may run through the middle of most tiles.
  return (
    count(
      ROUND,
      (spot) =>
        SPOTS[spot].every((offset) => Math.abs(offset) > 0.1) &&
        distance(template[spot], template[mirrored(spot)]) > 3 * tolerance,
    ) > MOST_LOPSIDED
  );
}

/** The stretches of tiles, figures and line that the seeds lie in. */
function partsOf(survey: Survey, seeds: readonly Face[]): CellView[][] {
  const bounds = boundsOf(seeds.map(({ cell }) => cell));
  const isDrawn = ({ kind }: CellView): boolean => kind === 'tile' || kind === 'figure';
  const inner = cellsIn(bounds)
    .map((cell) => survey.view(cell))
    .filter(({ kind }) => kind === 'figure');
  const verdicts = new Map<CellView, boolean>();
  // Among the seeds anything counts. Beyond them lie the screen's buttons and titles.
  const isPlausible = (view: CellView): boolean => {
    if (within(bounds, view.cell)) return true;
    if (
      [view.fill, ...view.arms.map(({ colour }) => colour)].some((colour) =>
        mayBeBezel(survey.sampler, colour),
      )
    )
      return false;
    if (survey.sampler.hasShape(view.cell) && !survey.isBackdrop(view, view.fill)) return true;
    if (!verdicts.has(view) && isOutlier(survey, view)) verdicts.set(view, false);
    if (!verdicts.has(view) && isTile(view) && !survey.isBackdrop(view, view.tileColour)) return true;
    const isLike = (other: CellView): boolean =>
      looksAlike(lookOfFace(view), lookOfFace(other), survey.palette.tolerance / 2) &&
      isStruckOut(survey, view) === isStruckOut(survey, other);
    if (!verdicts.has(view)) verdicts.set(view, fitsCell(survey, view) || inner.some(isLike));
    return verdicts.get(view) === true;
  };
  const next = (view: CellView): CellView[] => {
    const joined = joinsOf(survey, view).map(({ to }) => to);
    // Where a line runs on at its full width, it ends on a tile, whatever that looks like.
    const [one, other] = view.arms.map(({ width }) => width);
    const runsOn = view.arms.length === 2 && Math.min(one, other) > 0.6 * Math.max(one, other);
    const isEnd = (to: CellView): boolean =>
      runsOn && to.kind === 'figure' && to.arms.length === 0 && joined.includes(to);
    return [...survey.neighbours(view).filter(isDrawn), ...joined].filter(
      (to) => isEnd(to) || isPlausible(to),
    );
  };
  const all = new Set(seeds.map(({ cell }) => survey.view(cell)).filter(isDrawn));
  for (const view of all) if (all.size < MOST_CELLS) for (const other of next(view)) all.add(other);
  return connectedGroups([...all], next);
}

/** Past the last shape of a tile's size, only the cat, a line, a struck-out hole or another whole tile belongs to a board. */
function isOutlier(survey: Survey, view: CellView): boolean {
  const { sampler, palette } = survey;
  if (
    sampler.shapes.length === 0 ||
    sampler.lattice.tileShare <= DOT_SHARE ||
    within(boundsOf(sampler.shapes), view.cell)
  )
    return false;
  return !(
    view.arms.length > 0 ||
    fillsTile(survey, view) ||
    isStruckOut(survey, view) ||
    hasFace(sampler, view.cell, 2, palette.tolerance)
  );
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
