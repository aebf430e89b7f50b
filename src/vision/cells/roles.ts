import type { BoardLook } from '../board-look.js';
import { brightness, type Colour, distance, hueLikeness } from '../colour.js';
import { shareOf, sum } from '../statistics.js';
import { MARGIN } from './face.js';
import { boundsOf, cellsIn, within } from './grid.js';
import { type Group, looksAlike } from './looks.js';
import type { CellView, Survey } from './survey.js';

/** `aside` is for what merely happens to lie on the lattice beside the board, such as a button. */
export type Role = 'tile' | 'hole' | 'start' | 'goal' | 'line' | 'head' | 'aside';

/** A role for every group, and how far-fetched that is: 0 is ordinary, and each 1 is a few times rarer. */
export interface Casting {
  readonly groups: Readonly<Record<Role, readonly Group[]>>;
  readonly cost: number;
}

const ROLES: readonly Role[] = ['tile', 'hole', 'start', 'goal', 'line', 'head', 'aside'];
/** Several groups may share these. */
const MANY: readonly Role[] = ['tile', 'hole', 'aside'];
const NEVER = Number.POSITIVE_INFINITY;
/** A letter or a cat rules out every other role, so it needs little more. */
const NAMED = -0.3;
const KNOWN_LOOK = -2.5;
/** Tints this alike are shades of one colour. */
const SAME_HUE = 0.9;

interface Scene {
  readonly survey: Survey;
  /** The bare tiles and those under a stroke. */
  readonly certain: readonly CellView[];
  /** A stroke brings its own start. */
  readonly hasStroke: boolean;
  /** What shows beside the stroke, which is no hole's colour. */
  readonly under: readonly Colour[];
  readonly look?: BoardLook;
}

/** Every sensible way to give the groups roles. Whether the board then has a path is not asked here. */
export function castRoles(scene: Scene, groups: readonly Group[]): Casting[] {
  let castings: Casting[] = [
    { groups: { tile: [], hole: [], start: [], goal: [], line: [], head: [], aside: [] }, cost: 0 },
  ];
  for (const group of groups) {
    const options = ROLES.map((role) => ({
      role,
      cost: roleCost(scene, group, role) + lookCost(scene, group, role),
    })).filter(({ cost }) => cost < NEVER);
    castings = castings.flatMap((casting) =>
      options
        .filter(({ role }) => MANY.includes(role) || casting.groups[role].length === 0)
        .map(({ role, cost }) => ({
          groups: { ...casting.groups, [role]: [...casting.groups[role], group] },
          cost: casting.cost + cost,
        })),
    );
  }
  return castings
    .map((casting) => ({ ...casting, cost: casting.cost + wholeCost(scene, casting) }))
    .filter(({ cost }) => cost < NEVER);
}

/** Holes are dull or struck out. Starts, goals and lines catch the eye. */
function roleCost({ survey, certain, hasStroke, under }: Scene, group: Group, role: Role): number {
  const { views, vividness, design, letter } = group;
  const dullness = 1 - vividness;
  const isSingle = views.length === 1;
  const isNamed = design === 'cat' || (letter !== undefined && letter !== '2');
  // A tile in shadow would look like this.
  const isNearTile = distance(views[0].fill, views[0].tileColour) <= 2 * survey.palette.tolerance;
  const isUnderLine = under.some((colour) => distance(colour, views[0].fill) <= survey.palette.tolerance);
  if (group.isFaint) return role === 'tile' ? 0 : role === 'start' && isSingle && !hasStroke ? 1.5 : NEVER;
  if (!group.fits && role !== 'start' && role !== 'aside' && design !== 'struck-out') return NEVER;
  switch (role) {
    case 'tile':
      return !isNamed && design !== 'struck-out' && showsMoves(survey, views)
        ? isSingle
          ? 2.5
          : 0.5
        : NEVER;
    case 'hole':
      if (isNamed) return NEVER;
      if (design === 'struck-out') return -0.5;
      if (isUnderLine) return NEVER;
      if (design === 'plain' && isNearTile) return 2.5;
      // One mark on one bare tile may be a floating ball. It takes a known look to make it a hole.
      if (isSingle && design !== 'plain' && liesOnBareTile(survey, views[0])) return 4.5;
      return (isSingle ? 2.5 : 1.5) * vividness + (design === 'plain' ? 0 : 1);
    case 'start':
      if (!isSingle || hasStroke) return NEVER;
      if (isNamed) return design === 'cat' || letter === 'S' ? NAMED : NEVER;
      if (design === 'plain' && runsOut(survey, views[0])) return NEVER;
      return design === 'struck-out'
        ? 3
        : (design === 'plain' ? 1.5 : 1) * dullness - 0.2 * startHue(group) + (group.fits ? 0 : 1);
    case 'goal':
      if (!isSingle) return NEVER;
      if (isNamed) return letter === 'G' || letter === 'E' ? NAMED : NEVER;
      if (isUnderLine && !isNearTile) return NEVER;
      return design === 'struck-out' ? 3 : 0.3 + (design === 'plain' ? 1.7 : 0.7) * dullness;
    case 'line':
      return hasStroke || isNamed || isNearTile || design === 'struck-out' ? NEVER : 0.5 + 1.5 * dullness;
    case 'head':
      return hasStroke || isNamed || !isSingle ? NEVER : design === 'pip' ? -0.8 : 1 + dullness;
    case 'aside': {
      const bounds = boundsOf(certain.map(({ cell }) => cell));
      if (views.some(({ cell }) => within(bounds, cell)) || (design === 'plain' && !isSingle)) return NEVER;
      return design === 'plain' || isNamed ? 3 : 1.5;
    }
  }
}

function liesOnBareTile({ palette }: Survey, { samples, tileColour }: CellView): boolean {
  return shareOf(MARGIN, (spot) => distance(samples[spot], tileColour) <= palette.tolerance) > 0.5;
}

/** Some games light up the tiles that can be drawn next: all the free ones around one marked cell. */
function showsMoves(survey: Survey, views: readonly CellView[]): boolean {
  const isBare = ({ kind, arms }: CellView): boolean => kind === 'tile' && arms.length === 0;
  const isHead = (head: CellView): boolean =>
    (head.kind === 'figure' || head.arms.length === 1) &&
    views.every((view) => survey.neighbours(head).includes(view)) &&
    !survey.neighbours(head).some(isBare) &&
    distance(views[0].fill, views[0].tileColour) < distance(head.fill, head.tileColour) / 2;
  return survey.neighbours(views[0]).some(isHead);
}

/** Where only colour tells them apart, starts tend to green and blue, and goals to red and gold. */
function startHue({
  look: {
    colour: [red, green, blue],
  },
}: Group): number {
  return Math.tanh((Math.max(green, blue) - red) / 80);
}

function lookCost({ survey, look }: Scene, group: Group, role: Role): number {
  const known = (['hole', 'start', 'goal'] as const).filter((each) => {
    const cellLook = look?.[each];
    return cellLook && looksAlike(cellLook, group.look, survey.palette.tolerance);
  });
  return known.some((each) => each === role) ? KNOWN_LOOK : 0;
}

function wholeCost({ survey, certain, hasStroke }: Scene, { groups }: Casting): number {
  const { hole, aside } = groups;
  const [[start], [goal], [line], [head]] = [groups.start, groups.goal, groups.line, groups.head];
  if (!hasStroke && !start && (!line || (head && head.design !== 'pip') || (!head && line.views.length < 2)))
    return NEVER;
  if (head && !line && head.design !== 'pip') return NEVER;
  const viewsOf = (some: readonly (Group | undefined)[]): CellView[] =>
    some.flatMap((group) => group?.views ?? []);
  const cells = [...certain, ...viewsOf([...groups.tile, start, goal, line, head])].map(({ cell }) => cell);
  const bounds = boundsOf([...cells, ...viewsOf(hole).map(({ cell }) => cell)]);
  if (viewsOf(aside).some(({ cell }) => within(boundsOf(cells), cell))) return NEVER;
  const hasVoids =
    hole.length > 0 &&
    cellsIn(bounds).some(
      (cell) =>
        survey.view(cell).kind === 'void' &&
        !hole.some(({ colour }) => distance(colour, survey.view(cell).fill) <= survey.palette.tolerance),
    );
  const { tile, gap } = survey.palette;
  const isCat = start?.design === 'cat';
  return sum([
    // A game draws all its holes, in one way, or none of them.
    hasVoids ? 3 : 0,
    3 * Math.max(0, hole.length - 1),
    // Holes are seldom lighter than the tiles, least of all on a light page.
    hole.some(({ design, colour }) => design === 'plain' && brightness(colour) > brightness(tile))
      ? brightness(gap) > 2 * brightness(tile)
        ? 1.5
        : 0.5
      : 0,
    // The cat's game has no goal, and draws a band.
    isCat && (goal || line) ? NEVER : 0,
    // Beside a proper mark, one that ignores its cell is something lying over the board.
    start && !start.fits && goal ? NEVER : 0,
    // Buttons come in rows, and nothing is mistaken for the cat.
    isCat ? -1.5 * aside.length : -1.2 * Math.max(0, aside.length - 1),
    aside.length > 0 && goal && !within(boundsOf(certain.map(({ cell }) => cell)), goal.views[0].cell)
      ? 1
      : 0,
    head && !line && start && hueLikeness(head.colour, start.colour) < SAME_HUE ? 1 : 0,
    line ? lineCost(survey, line, start) : 0,
    // Most of a board in a dull colour is its tiles, and the few cells left are blocks.
    line && line.views.length > 2 * certain.length ? 1.8 - 1.2 * line.vividness : 0,
  ]);
}

/** A line mostly takes the start's colour, or a shade of it. */
function lineCost({ palette }: Survey, line: Group, start?: Group): number {
  if (!start) return 0;
  if (distance(line.views[0].fill, start.views[0].fill) <= palette.tolerance)
    return start.design === 'pip' ? 0 : -1;
  return hueLikeness(line.colour, start.colour) > SAME_HUE ? -0.7 : 0.7;
}

/** Whether a cell's colour is the page's, or goes on into something that is no part of the board. */
function runsOut(survey: Survey, view: CellView): boolean {
  const isSame = ({ cell, kind, fill }: CellView): boolean =>
    survey.sampler.shows(cell) &&
    (kind === 'void' || kind === 'clutter') &&
    distance(fill, view.fill) <= survey.palette.tolerance / 2;
  return survey.isBackdrop(view, view.fill) || survey.neighbours(view).some(isSame);
}
