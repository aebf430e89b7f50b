// A number or a wall that is in doubt is never guessed at, since a path that ignores one loses the level.

import { sortedBy, sum } from '../../pixels/statistics.js';
import type { Wall } from '../../puzzle/board.js';
import { type Belief, bordersAmong } from './beliefs.js';

const SURE_NUMBER = 0.6;
/** A wall is in doubt while its odds are nearer to 0 than this. */
const SURE_WALL = 1;

/** The tiles that bear 1, 2, 3 and so on, each once. Empty for a board without numbers, and undefined for a doubt. */
export function numberedTiles(tiles: readonly Belief[]): Belief[] | undefined {
  const isNumbered = ({ marks }: Belief): boolean =>
    marks.number > Math.max(0, marks.start, marks.goal, marks.head);
  const bearers = tiles
    .flatMap(({ numbers }, at) =>
      numbers ? { tile: tiles[at], numbers, number: numbers.indexOf(Math.max(...numbers)) } : [],
    )
    // Some games count the steps of the line on its tiles.
    .filter(({ tile, numbers }) => isNumbered(tile) || (tile.drawn < 0 && sum(numbers) > 0.9));
  // A lone 2 is no start or goal, but a game of 2048 or a button.
  if (bearers.length === 1 && sum(bearers[0].numbers.slice(1)) > 0.9) return undefined;
  if (!bearers.some(({ tile }) => isNumbered(tile)) && bearers.length < 2) return [];
  const inOrder = sortedBy(bearers, ({ number }) => number);
  const isWhole = inOrder.every(({ numbers }, at) => numbers[at] >= SURE_NUMBER);
  if (isWhole) return inOrder.length > 1 ? inOrder.map(({ tile }) => tile) : [];
  // A lone figure that is no number may be the start.
  return bearers.length === 1 && sum(bearers[0].numbers) < 0.5 ? [] : undefined;
}

/** Undefined for a doubt. */
export function wallsAmong(tiles: readonly Belief[], hasNumbers: boolean): Wall[] | undefined {
  const borders = bordersAmong(tiles);
  // Walls are all but unknown without numbers, so there it takes a sure one to raise the question.
  if (!hasNumbers && borders.every(({ wall }) => wall < SURE_WALL)) return [];
  if (borders.some(({ wall }) => Math.abs(wall) < SURE_WALL)) return undefined;
  return borders.filter(({ wall }) => wall > 0).map(({ from, to }) => [from.cell, to.cell]);
}
