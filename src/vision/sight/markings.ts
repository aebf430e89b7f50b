// What the marks on a board's tiles may mean: its start, its goal, and a line that is already drawn.

import { sortedBy } from '../../pixels/statistics.js';
import { type Belief, bordersAmong } from './beliefs.js';

export interface Marking {
  /** From the start to the head. Empty where no start is marked. */
  readonly line: readonly Belief[];
  readonly goal?: Belief;
  /** Against tiles that are all plain. */
  readonly odds: number;
}

/** Nothing less likely is tried. */
const LEAST_ODDS = -4;
/** How many lines of each length are gone on with, and how many markings come out. */
const BEAM = 80;
const MOST_MARKINGS = 12;

const best = <Item extends { odds: number }>(items: readonly Item[], most: number): Item[] =>
  sortedBy(items, ({ odds }) => -odds).slice(0, most);

/** The likeliest lines of two tiles or more. Where tiles are only recoloured, their links are in doubt and many fit. */
function linesOver(tiles: readonly Belief[], starts: readonly Belief[]): Marking[] {
  const passed = tiles.filter(({ drawn }) => drawn > LEAST_ODDS);
  const steps = new Map(passed.map((from): [Belief, { to: Belief; odds: number }[]] => [from, []]));
  for (const { from, to, way } of bordersAmong(passed, [0, 1, 2, 3]))
    steps.get(from)?.push({ to, odds: to.drawn + (from.links[way] + to.links[way ^ 1]) / 2 });
  let growing = starts
    .filter((start) => steps.has(start))
    .map((start) => ({ line: [start], odds: start.drawn + start.marks.start }));
  let lines: Marking[] = [];
  while (growing.length > 0) {
    const longer = growing.flatMap(({ line, odds }) =>
      (steps.get(line[line.length - 1]) ?? [])
        .filter(({ to }) => !line.includes(to))
        .map((step) => ({ line: [...line, step.to], odds: odds + step.odds })),
    );
    growing = best(longer, BEAM);
    const ended = growing.map(({ line, odds }) => ({
      line,
      odds: odds + Math.max(LEAST_ODDS, line[line.length - 1].marks.head),
    }));
    lines = best([...lines, ...ended], MOST_MARKINGS);
  }
  return lines;
}

/** Likeliest first. With `numbered`, its first tile is the start and its last the goal. */
export function markingsOf(tiles: readonly Belief[], numbered: readonly Belief[]): Marking[] {
  if (numbered.length > 0) {
    const [start, goal] = [numbered[0], numbered[numbered.length - 1]];
    const fresh = { line: [start], odds: start.marks.start };
    return best([fresh, ...linesOver(tiles, [start])], MOST_MARKINGS).map((one) => ({ ...one, goal }));
  }
  const starts = best(
    tiles.map((tile) => ({ line: [tile], odds: tile.marks.start })),
    4,
  );
  const goals = tiles.filter(({ marks }) => marks.goal > LEAST_ODDS);
  const lines: Marking[] = [{ line: [], odds: 0 }, ...starts, ...linesOver(tiles, tiles)];
  const withGoals = lines.flatMap(({ line, odds }) =>
    goals
      .filter((goal) => line.length > 0 && !line.includes(goal))
      .map((goal) => ({ line, goal, odds: odds + goal.marks.goal })),
  );
  return best([...lines, ...withGoals], MOST_MARKINGS);
}
