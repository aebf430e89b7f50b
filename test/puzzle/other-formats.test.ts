import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_BRACKETED_VALUES, MAX_UNBROKEN_LINES } from '../../src/puzzle/input/problem.js';
import { parseBoards, type Symbols } from '../../src/puzzle/parse-boards.js';
import { read } from './brief.js';

const BOARD = 'S##./####/####';
const DIGITS = { tile: 0, hole: 1, start: 2 };
const LIST = '[[2, 0, 0, 1], [0, 0, 0, 0], [0, 0, 0, 0]]';

const IN_USUAL_SYMBOLS = {
  'nested lists': '[["S",1,1,0],\n [1,1,1,1],\n [1,1,1,1]]',
  'bare symbols': '[[S, #, #, .],\n [#, #, #, #],\n [#, #, #, #]]',
  strings: "const level = [\n  'S##.',\n  '####',\n  '####',\n];",
  'strings with remarks':
    'rows = [  # it\'s easy\n  "S##.",  # 1\n  # "#..#",\n  "####",\n  "####"  # 第三行\n]',
  'strings of separated cells': '["S 1 1 0", "1 1 1 1", "1 1 1 1"]',
  'bare rows': '[\nS##.\n####\n####\n]',
  'a row in each pair of brackets': '[S##.]\n[####]\n[####]',
  'one string in each row': '[["S##."], ["####"], ["####"]]',
  'a long string': '"""Finds a line.\nSee the notes."""\ngrid = """S##.\n####\n####"""',
  'an indented template': 'const grid = `\n  S##.\n  ####\n  ####\n`;',
  'escaped line breaks': '{"board": "S##.\\n####\\n####"}',
  'joined strings': 'String s = "S##.\\n" +\n  "####\\n" +\n  "####\\n";',
  slashes: BOARD,
  'slashes in JSON': `{"name": "first", "board": "${BOARD}"}`,
  'our own JSON': '{"source":"a.txt","board":["S##.","####","####"],"path":[[0,0],[0,1],[1,1],[1,0]]}',
  'other lists beside it': '{"tags": ["easy", "hard"], "size": [3, 4], "rows": ["S##.", "####", "####"]}',
  'a Markdown table': '| S | # | # | . |\n|---|---|---|---|\n| # | # | # | # |\n| # | # | # | # |',
  'a YAML list': 'board:\n  - "S##."\n  - "####"\n  - "####"',
  'a code fence': '```json\n["S##.", "####", "####"]\n```',
  'full-width brackets': '［［“Ｓ”，１，１，０］，［１，１，１，１］，［１，１，１，１］］',
  'brackets in titles': '[1] Holes (1,0) (0,1) :(\nS##.\n####\n####\nthe end :)',
  'an equals sign in a title': 'name = "easy"\n"S","#","#","."\n"#","#","#","#"\n"#","#","#","#"',
};

const IN_DIGITS = {
  spaces: '2 0 0 1\n0 0 0 0\n0 0 0 0',
  'a size above': '3 4\n2001\n0000\n0000',
  decimals: '2.0,0E+00,0.00e+00,1.0\n0.0,0.0,0.0,0.0\n0.0,0.0,0.0,0.0',
  'indented JSON': JSON.stringify({ id: 1, start: [0, 0], map: JSON.parse(LIST) }, undefined, 2),
  'a Python program': `DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n# old = [[2, 0], [0, 0]]\ngrid = ${LIST}\nseen = [[0, 0, 0], [0, 0, 0]]\nprint(grid[0][1], (0, 1))`,
  tuples: 'grid = (\n  (2, 0, 0, 1),\n  (0, 0, 0, 0),\n\n  (0, 0, 0, 0),\n)',
  'printed rows': '[2, 0, 0, 1]\n[0, 0, 0, 0]\n[0, 0, 0, 0]',
  'assigned rows': 'm[0] = [2, 0, 0, 1];\nm[1] = [0, 0, 0, 0];\nm[2] = [0, 0, 0, 0];',
  'appended rows': 'm.append([2, 0, 0, 1])\nm.append([0, 0, 0, 0])\nm.append([0, 0, 0, 0])',
  numpy: '[[2. 0. 0. 1.]\n [0. 0. 0. 0.]\n [0. 0. 0. 0.]]',
  'a numpy call': `a = np.array(${LIST}, dtype=int)`,
  TypeScript: `/* [[2, 1]] */\nexport const grid: number[][] = ${LIST}; // [[2]]`,
  C: 'int map[3][4] =\n{\n{2,0,0,1},\n{0,0,0,0},\n{0,0,0,0},\n};',
  Java: 'int[][] m = new int[][]{new int[]{2,0,0,1}, new int[]{0,0,0,0}, new int[]{0,0,0,0}};',
  Kotlin: 'val m = arrayOf(intArrayOf(2,0,0,1), intArrayOf(0,0,0,0), intArrayOf(0,0,0,0))',
  MATLAB: 'A = [2 0 0 1; 0 0 0 0; 0 0 0 0];',
  YAML: 'grid:\n  - [2, 0, 0, 1]\n  - [0, 0, 0, 0]\n  - [0, 0, 0, 0]',
  'one list laid out in rows': 'var map = [\n2,0,0,1,\n0,0,0,0,\n0,0,0,0\n];',
};

// biome-ignore format: a table
const IN_OTHER_SYMBOLS: [string, Symbols][] = [
  ['7110\n1111\n1111', { start: 7 }],
  ['S..X\n....\n....', { tile: '.', hole: 'x' }],
  [' 1  0  0 -1\n 0  0  0  0\n0 0 0 0', { tile: 0, hole: -1, start: 1 }],
  ['Level 1\n*aab\naaaa\naaaa', { tile: 'a', hole: 'b', start: '*' }],
  ['第1关\n起口口墙\n口口口口\n口口口口', { tile: '口', hole: '墙', start: '起' }],
  ['🐱⬜️⬜️⬛️\n⬜️⬜️⬜️⬜️\n⬜️⬜️⬜️⬜️', { tile: '⬜', hole: '⬛', start: '🐱' }],
  ['@--+\n----\n----', { tile: '-', hole: '+', start: '@' }],
  ['start open open wall\nopen open open open\nopen open open open', { tile: 'open', hole: 'wall', start: 'start' }],
  ['[["S", True, True, None], [True, True, True, True], [True, True, True, True]]', { tile: 'True', hole: 'None' }],
  ['[["start","open","open","wall"],["open","open","open","open"],["open","open","open","open"]]', { tile: 'open', hole: 'wall', start: 'start' }],
  ['[[1,2,3,0],[6,5,4,11],[7,8,9,10]]', { tile: '2-11', hole: 0, start: 1 }],
  ['1 2 3 0\n6 5 4 11\n7 8 9 10', { tile: '2-11', hole: 0, start: 1 }],
  ['["S## ", "####", "####"]', { hole: ' ' }],
];

const problemOf = (text: string) => parseBoards(text).map((parsed) => 'problem' in parsed && parsed.problem);

describe('boards as other programs write them', () => {
  it.each(Object.entries(IN_USUAL_SYMBOLS))('reads %s', (_name, text) => {
    expect(read(text)).toEqual([BOARD]);
  });

  it.each(Object.entries(IN_DIGITS))('reads %s, once told the symbols that it guesses', (_name, text) => {
    expect(read(text, DIGITS)).toEqual([BOARD]);
    const guess = { tile: ['0'], hole: ['1'], start: ['2'] };
    expect(problemOf(text)).toMatchObject([{ symbol: '2', symbols: { found: ['0', '1', '2'], guess } }]);
  });

  it.each(IN_OTHER_SYMBOLS)('reads %j, and guesses its symbols', (text, symbols) => {
    expect(read(text, symbols)).toEqual([BOARD]);
    const [problem, ...others] = problemOf(text);
    expect([read(text, problem ? problem.symbols?.guess : {}), others]).toEqual([[BOARD], []]);
  });

  it.each([
    ['a list of boards', '[[["S",1]], [[1],["S"]]]'],
    ['JSON lines', '{"board":["S#"]}\n{"board":[["#"],["S"]]}'],
    ['variables', 'level1 = ["S#"]\nlevel2 = [\n[1],\n["S"]]'],
    ['a list of slashed boards', '["S#/..", "#./S."]'],
    ['plain rows and brackets', 'S#\n\n[[1],["S"]]'],
  ])('reads both boards in %s', (name, text) => {
    expect(read(text)).toEqual(name.includes('slashed') ? ['S#/..', '#./S.'] : ['S#', '#/S']);
  });

  it('does not take a list in a title for a board', () => {
    expect(read('holes: [[0,1],[1,1]]\nS##\n\nid = "1001"\nS\n#')).toEqual(['S##', 'S/#']);
  });

  it('gives each board its line, and its name for a title', () => {
    const text = '[\n{"name": "Easy", "rows": ["S#"]},\n{"name": "难", "rows": [\n"#S"]}]\nlast = ["S##"]';
    expect(parseBoards(text)).toMatchObject([
      { line: 2, title: 'Easy' },
      { line: 4, title: '难' },
      { line: 5, title: 'last' },
    ]);
  });

  it.each([
    ['[["S",1,1],\n [1,1],\n [1,1,1]]', 'ragged 2:6'],
    ['["S##",\n "#?#"]', 'unknown-symbol 2:4'],
    ['["S# ", " ##"]', 'unknown-symbol 1:5'],
    ['[["S",1,1],\n [1,1,1],\n [1,', 'unclosed-bracket 3:2'],
    ['["S",1,1,0,1,1]', 'flat-list 1:3'],
    ['{"rows": 3, "cols": 4, "start": [0, 0], "holes": [[0, 3], [1, 2]]}', 'no-rows'],
    ['S##\n#xE\n###', 'unknown-symbol 2:2'],
    ['S##\n##E last row', 'unknown-symbol 2:5'],
  ])('refuses %j as %s', (text, expected) => {
    expect(read(text)).toEqual([expected]);
  });

  it('reads any board back from JSON, however it is indented', () => {
    const rows = fc
      .integer({ min: 2, max: 5 })
      .chain((width) =>
        fc.array(fc.stringMatching(new RegExp(`^[#.]{${width}}$`)), { minLength: 2, maxLength: 4 }),
      );
    const asDigits = (board: string[]) => board.map((row) => [...row].map((cell) => '#.S'.indexOf(cell)));
    const survives = fc.property(
      fc.array(rows, { minLength: 1, maxLength: 3 }),
      fc.nat(2),
      (shapes, indent) => {
        const boards = shapes.map(([first, ...rest]) => [`S${first.slice(1)}`, ...rest]);
        const expected = boards.map((board) => board.join('/'));
        expect(read(JSON.stringify(boards, undefined, indent))).toEqual(expected);
        expect(read(JSON.stringify({ levels: boards.map(asDigits) }, undefined, indent), DIGITS)).toEqual(
          expected,
        );
      },
    );
    fc.assert(survives, { seed: 1, numRuns: 60 });
  });
});

describe('symbols', () => {
  it('take the place of the usual ones for their role', () => {
    expect(read('2001\n0000', { tile: 0, start: 2 })).toEqual(['unknown-symbol 1:4']);
    expect(read('20x3y', { tile: 0, hole: ['x', 'y'], start: 2, end: 3 })).toEqual(['S#.E.']);
    expect(read(' S#\n##', { hole: 'space' })).toEqual(['.S#/##.']);
    expect(() => parseBoards('S', { tile: 0, hole: '0' })).toThrow(RangeError);
  });

  it('are not taken from the index that `map` passes', () => {
    expect(['S#', '#S'].flatMap(parseBoards as (text: string) => unknown)).toHaveLength(2);
  });

  it('that are unknown give one problem a file', () => {
    expect(read('S.X\n...\n\nS..\n...\n\nS.X\n.\n\n'.repeat(500))).toEqual(['unknown-symbol 1:3']);
    expect(read('110\n111\n\n'.repeat(20))).toEqual(['no-start 1:1']);
  });

  it('that are slips are reported one by one', () => {
    expect(read('S#x\n\nS#\n\nS#?')).toEqual(['unknown-symbol 1:3', 'S#', 'unknown-symbol 5:3']);
  });
});

it('refuses what would have to be held in memory all at once', () => {
  expect(read('S\n'.repeat(MAX_UNBROKEN_LINES + 1))).toEqual(['too-many-lines']);
  expect(read('['.repeat(MAX_BRACKETED_VALUES + 1))).toEqual(['too-many-values']);
});
