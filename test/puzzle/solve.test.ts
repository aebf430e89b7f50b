import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  latticeBoard,
  scatteredBoard,
  seeded,
  tileCells,
  walkedBoard,
  withReachableEnd,
} from '../../bench/solver-boards.js';
import { prunedSearch } from '../../bench/solver-rivals.js';
import { type Board, boardFromRows, boardToRows, type Cell } from '../../src/puzzle/board.js';
import { isSolution } from '../../src/puzzle/check-path.js';
import { solve, solveFrom } from '../../src/puzzle/solve.js';
import { hasShared, sharedPath } from '../support/shared.js';
import { hasPath } from './brute-force.js';
import { NEEDS_SEARCH } from './needs-search.js';

const board = (rows: string) => boardFromRows(rows.split('/'));
const line = (cells: string) => cells.split(' ').map((cell): Cell => [Number(cell[0]), Number(cell[1])]);

const boardsUpTo = (side: number) =>
  fc
    .tuple(fc.integer({ min: 1, max: side }), fc.integer({ min: 1, max: side }), fc.noBias(fc.nat()))
    .map(([rows, columns, seed]): Board => {
      const random = seeded(seed);
      const start = random(rows * columns);
      const tiles = Array.from({ length: rows * columns }, (_, cell) => cell === start || random(6) > 0);
      return { rows, columns, tiles, start: [Math.floor(start / columns), start % columns] };
    });

describe('solve', () => {
  it.each(['S', 'S#', '#/S', 'S#/##', '.../.S./...', '###/#S#/###'])('solves %s', (rows) => {
    const solution = solve(board(rows));
    expect(solution.status === 'solved' && isSolution(board(rows), solution.path)).toBe(true);
  });

  it.each([
    [4, 2000],
    [5, 300],
  ])('agrees with brute force on boards up to side %i', (side, numRuns) => {
    const agrees = fc.property(
      boardsUpTo(side),
      (b) => solve(b).status === (hasPath(b) ? 'solved' : 'unsolvable'),
    );
    fc.assert(agrees, { seed: 1, numRuns });
  });

  it('agrees with a depth-first search, from every start, on boards that are not plainly unsolvable', () => {
    const random = seeded(2);
    for (let count = 0; count < 6; count++) {
      const shape = scatteredBoard(6, 7, 0.15, random);
      for (const start of tileCells(shape)) {
        expect(solve({ ...shape, start }).status).toBe(prunedSearch({ ...shape, start }, Infinity));
      }
    }
  });

  it('solves boards that were made from a path', () => {
    const random = seeded(3);
    for (let count = 0; count < 20; count++) {
      expect(solve(walkedBoard(5 + random(25), 5 + random(25), 0.15, random)).status).toBe('solved');
    }
  });

  it('gives one verdict for a board and its mirror image', () => {
    const random = seeded(4);
    for (let count = 0; count < 10; count++) {
      const lattice = latticeBoard(17, 17, random);
      const mirrored: Board = {
        ...lattice,
        tiles: lattice.tiles.toReversed(),
        start: [16 - lattice.start[0], 16 - lattice.start[1]],
      };
      expect(solve(mirrored).status).toBe(solve(lattice).status);
    }
  });

  it.each([
    [300, 300],
    [1, 100_000],
  ])('does not run out of stack on %i×%i', (rows, columns) => {
    const tiles = new Array(rows * columns).fill(true);
    expect(solve({ rows, columns, tiles, start: [0, 0] }).status).toBe('solved');
    for (let row = 0; row < rows; row++) tiles[row * columns + 2] = false;
    expect(solve({ rows, columns, tiles, start: [0, 0] })).toMatchObject({ reason: { code: 'cut-off' } });
  });

  it('is deterministic', () => {
    const walked = walkedBoard(30, 30, 0.1, seeded(5));
    expect(solve(walked)).toEqual(solve(walked));
  });

  it('times out rather than give a verdict that it has not reached', () => {
    expect(solve(boardFromRows(NEEDS_SEARCH), { timeoutMs: 0 })).toEqual({ status: 'timeout' });
    expect(solve(boardFromRows(NEEDS_SEARCH))).toMatchObject({
      status: 'unsolvable',
      reason: { code: 'exhausted' },
    });
  });

  it('refuses a start that is not on a tile', () => {
    expect(() => solve({ ...board('S.'), start: [0, 1] })).toThrow(RangeError);
  });

  // biome-ignore format: a table
  it.each([
    ['S#.#', { code: 'cut-off', cells: [[0, 3]] }],
    ['#S#', { code: 'dead-ends', cells: [[0, 0], [0, 2]] }],
    ['#S#/###/###', { code: 'parity', startColour: 4, otherColour: 5 }],
    ['#S#/##.', { code: 'pockets', entries: [[0, 0], [0, 2]] }],
    ['#S#/###/.#.', { code: 'forced-moves' }],
    ['####/S#..', { code: 'end-colour', cell: [0, 3] }],
  ])('explains %s', (rows, reason) => {
    expect(solve(board(rows))).toEqual({ status: 'unsolvable', reason });
  });
});

describe('a fixed end', () => {
  it.each(['SE', 'S#/E#', 'S##/#E#/###'])('is where the path of %s finishes', (rows) => {
    const solution = solve(board(rows));
    expect(solution.status === 'solved' && solution.path.at(-1)).toEqual(board(rows).end);
    expect(boardToRows(board(rows)).join('/')).toBe(rows);
  });

  it('agrees with brute force, wherever it lies', () => {
    const agrees = fc.property(boardsUpTo(4), (free) =>
      tileCells(free).every(
        (end) => (solve({ ...free, end }).status === 'solved') === hasPath({ ...free, end }),
      ),
    );
    fc.assert(agrees, { seed: 1, numRuns: 600 });
  });

  it('is reached on large boards that were made from a path', () => {
    const random = seeded(6);
    for (let count = 0; count < 20; count++) {
      expect(solve(withReachableEnd(walkedBoard(20, 20, 0.15, random), random)).status).toBe('solved');
    }
  });

  // biome-ignore format: a table
  it.each([
    ['S#.E', { code: 'cut-off', cells: [[0, 3]] }],
    ['SE#', { code: 'stray-dead-ends', cells: [[0, 2]] }],
    ['S#.##/#E###', { code: 'stray-pocket', entry: [0, 3] }],
    ['S#/#E', { code: 'fixed-end-colour', cell: [1, 1] }],
    ['#S#/###/##E', { code: 'parity', startColour: 4, otherColour: 5 }],
    ['#S##/#E##', { code: 'forced-moves' }],
  ])('explains %s', (rows, reason) => {
    expect(solve(board(rows))).toEqual({ status: 'unsolvable', reason });
  });

  it('must be a tile', () => {
    expect(() => solve({ ...board('S#.'), end: [0, 2] })).toThrow(RangeError);
  });

  it('is demanded by the checker', () => {
    expect(isSolution(board('SE/##'), line('00 10 11 01'))).toBe(true);
    expect(isSolution(board('SE/##'), line('00 01 11 10'))).toBe(false);
  });

  it.each([
    ['00 10', { status: 'solved' }],
    ['00 10 11 01', { status: 'solved' }],
    ['00 01', { reason: { code: 'end-too-soon' } }],
    ['00 01 11 10', { reason: { code: 'end-too-soon' } }],
  ])('is kept by a line that begins %s', (cells, expected) => {
    expect(solveFrom(board('SE/##'), line(cells))).toMatchObject(expected);
  });
});

describe('solveFrom', () => {
  const open = board('S##/###/###');

  it('continues the line', () => {
    const path = line('00 10 11 01 02 12 22 21 20');
    expect(solveFrom(open, path.slice(0, 3))).toEqual({ status: 'solved', path });
    expect(solveFrom(open, path)).toEqual({ status: 'solved', path });
  });

  it('says when the line has spoilt the board', () => {
    expect(solveFrom(open, line('00 01 11 21 22'))).toMatchObject({ reason: { code: 'cut-off' } });
  });

  it.each(['01 02', '00 11', '00 01 00', '00 01 02 03'])('refuses the line %s', (cells) => {
    expect(solveFrom(open, line(cells))).toMatchObject({ reason: { code: 'illegal-line' } });
  });

  it.each(['00 01 11', '01 00 10 11', '00 01 10 11', '00 01 00 10', '00 01 02 12'])(
    'does not take %s for a solution',
    (cells) => expect(isSolution(board('S#./##.'), line(cells))).toBe(false),
  );
});

describe.skipIf(!hasShared)('the reference sets', () => {
  it.each([
    ['levels/fill.txt', 'solved'],
    ['boards/game.txt', 'solved'],
    ['boards/large.txt', 'solved'],
    ['boards/huge.txt', 'solved'],
    ['boards/unsolvable.txt', 'unsolvable'],
    ['boards/unsolvable-deep.txt', 'unsolvable'],
    ['boards/unsolvable-lattice.txt', 'unsolvable'],
  ])('%s is all %s', (file, status) => {
    const boards = readFileSync(sharedPath(file), 'utf8').trim().split(/\n\n+/);
    const statuses = boards.map(
      (rows) => solve(boardFromRows(rows.split('\n')), { timeoutMs: Infinity }).status,
    );
    expect(new Set(statuses)).toEqual(new Set([status]));
  });
});
