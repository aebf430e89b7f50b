import fc from 'fast-check';
import { expect, it } from 'vitest';
import { generateLevel } from '../../src/sim/game/level.js';
import { Random } from '../../src/sim/random.js';
import { rig } from './rig.js';

it('generates boards of the asked size whose own solution covers them', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 63 }), fc.nat(), (tiles, seed) => {
      const { rows, solution = [] } = generateLevel(tiles, new Random(seed));
      expect(rows.join('').replaceAll('.', '')).toHaveLength(tiles);
      expect(rows.length <= 9 && rows[0].length <= 7).toBe(true);
      expect(new Set(solution.map(({ row, column }) => `${row},${column}`)).size).toBe(tiles);
      expect(solution.map(({ row, column }) => rows[row][column]).join('')).toBe('S'.padEnd(tiles, '#'));
      const steps = solution
        .slice(1)
        .map((to, i) => Math.hypot(to.row - solution[i].row, to.column - solution[i].column));
      expect(steps).toEqual(Array(tiles - 1).fill(1));
    }),
    { seed: 1, numRuns: 200 },
  );
});

it('deals a level by its seed and number alone', () => {
  const board = (seed: number, firstLevel: number) => rig({ game: { seed, firstLevel } }).phone.game.board;
  const { phone, win, tap, wait } = rig({ game: { seed: 5 } });
  win();
  tap('next');
  wait(500);
  expect(phone.game.board).toEqual(board(5, 2));
  expect(board(6, 2)).not.toEqual(board(5, 2));
});

it.each([
  [{ android: 5 }, /android must be one of/],
  [{ width: 0 }, /sides must be whole numbers/],
  [{ game: { tiles: [9, 3] as const } }, /game.tiles/],
  [{ game: { boards: [['S#', '#']] } }, /game.boards\[0\]/],
  [{ game: { boards: [['##']] } }, /one "S"/],
  [{ game: { stall: { frames: 5, every: 5 } } }, /game.stall/],
  [{ game: { animationScale: 0 } }, /animationScale/],
])('names the bad option in %j', (options, message) => {
  expect(() => rig(options)).toThrow(message);
});
