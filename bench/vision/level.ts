import type { Cell } from '../../src/puzzle/board.js';
import type { Random } from './random.js';

/** A board grown from a line, which is therefore its solution. */
export interface Level {
  readonly rows: number;
  readonly columns: number;
  readonly path: readonly Cell[];
}

export function randomLevel(random: Random): Level {
  if (random.chance(0.06)) {
    const length = random.whole(4, 9);
    const upright = random.chance(0.5);
    const path = Array.from({ length }, (_, index): Cell => (upright ? [index, 0] : [0, index]));
    return trimmed(random.chance(0.5) ? path : path.toReversed());
  }
  const largest = random.chance(0.25) ? 15 : 9;
  const [rows, columns] = [random.whole(3, largest), random.whole(3, largest)];
  const wanted = Math.max(6, rows * columns * random.between(0.6, 0.95));
  let path: Cell[] = [[random.whole(0, rows - 1), random.whole(0, columns - 1)]];
  // Where the line runs into itself, its end is rewired and goes on from elsewhere.
  for (let tries = 0; path.length < wanted && tries < 20_000; tries++) {
    const [down, across] = random.pick([
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ]);
    const [row, column] = [path[path.length - 1][0] + down, path[path.length - 1][1] + across];
    if (row < 0 || column < 0 || row >= rows || column >= columns) continue;
    const met = path.findIndex((cell) => cell[0] === row && cell[1] === column);
    if (met < 0) path.push([row, column]);
    else path = [...path.slice(0, met + 1), ...path.slice(met + 1).reverse()];
    if (random.chance(0.05)) path.reverse();
  }
  return trimmed(path);
}

function trimmed(cells: readonly Cell[]): Level {
  const top = Math.min(...cells.map(([row]) => row));
  const left = Math.min(...cells.map(([, column]) => column));
  const path = cells.map(([row, column]): Cell => [row - top, column - left]);
  return {
    rows: Math.max(...path.map(([row]) => row)) + 1,
    columns: Math.max(...path.map(([, column]) => column)) + 1,
    path,
  };
}

export function levelRows({ rows, columns, path }: Level): string[] {
  const symbols = Array.from({ length: rows }, () => Array<string>(columns).fill('.'));
  for (const [index, [row, column]] of path.entries()) symbols[row][column] = index === 0 ? 'S' : '#';
  return symbols.map((row) => row.join(''));
}
