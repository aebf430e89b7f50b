import { Dice } from './dice.js';

export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface Level {
  /** `#` tile, `.` hole, `S` start, `E` fixed goal. No outer row or column is all holes. */
  readonly rows: string[];
  readonly solution: Cell[];
}

const MOST_TILES = 40;
const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** Grows a line at either end. Where it meets itself it is rejoined there, so it never gets stuck. */
function wander(dice: Dice, tiles: number, height: number, width: number): Cell[] {
  let line = [{ row: dice.integer(0, height - 1), column: dice.integer(0, width - 1) }];
  while (line.length < tiles) {
    if (dice.chance(0.5)) line.reverse();
    const [down, right] = dice.pick(STEPS);
    const row = line.at(-1).row + down;
    const column = line.at(-1).column + right;
    if (row < 0 || row >= height || column < 0 || column >= width) continue;
    const met = line.findIndex((cell) => cell.row === row && cell.column === column);
    line =
      met < 0 ? [...line, { row, column }] : [...line.slice(0, met + 1), ...line.slice(met + 1).reverse()];
  }
  return line;
}

function trimmed(line: Cell[]): Cell[] {
  const top = Math.min(...line.map(({ row }) => row));
  const left = Math.min(...line.map(({ column }) => column));
  return line.map(({ row, column }) => ({ row: row - top, column: column - left }));
}

function tileCount(seed: number, level: number): number {
  const dice = new Dice(seed, 3);
  return Math.min(MOST_TILES, Math.round(dice.integer(3, 9) + (level - 1) * dice.between(2.5, 5)));
}

/** The board is made from its solution. Levels count from 1. */
export function makeLevel(seed: number, level: number, hasGoal: boolean): Level {
  const dice = new Dice(seed, 4, level);
  const tiles = tileCount(seed, level) - (level > 8 ? dice.integer(0, 3) : 0);
  const area = tiles / dice.between(0.74, 0.95);
  const across = Math.min(7, Math.round(Math.sqrt(area) * dice.between(0.85, 1.15)));
  const width = tiles <= 4 && dice.chance(0.3) ? area : Math.max(2, across);
  const solution = trimmed(wander(dice, tiles, Math.ceil(area / width), Math.floor(width)));
  const extent = (axis: keyof Cell) => Math.max(...solution.map((cell) => cell[axis])) + 1;
  const grid = Array.from({ length: extent('row') }, () => Array(extent('column')).fill('.'));
  solution.forEach(({ row, column }, index) => {
    grid[row][column] = index === 0 ? 'S' : hasGoal && index === tiles - 1 ? 'E' : '#';
  });
  return { rows: grid.map((row) => row.join('')), solution };
}
