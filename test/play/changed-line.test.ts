import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { BLACK, rect, WHITE } from '../../bench/vision/svg.js';
import { decodePicture } from '../../src/image/decode.js';
import { changedLine } from '../../src/play/observe/changed-line.js';
import { perceive } from '../../src/play/observe/perceive.js';
import { boardToRows } from '../../src/puzzle/board.js';
import { solve } from '../../src/puzzle/solve.js';
import { hasShared, sharedPath } from '../support/shared.js';
import { LEVEL, levelOf, mustRead, screen, tileAt } from '../vision/drawn-screens.js';

/** Returns the function that reads later frames of the level that this one shows. */
function begin(frame, path = LEVEL.path) {
  const { board, drawn, ...placed } = mustRead(frame);
  const level = { ...placed, rows: boardToRows(board), drawn, path, reach: path.length };
  return (later, more = {}) => changedLine({ frame, drawn }, later, { ...level, ...more });
}

describe('the line is what has changed along the path', () => {
  it.each([
    ['a cat', {}],
    ['a band with like ends', { start: 'inset', lineWidth: 0.8, radius: 0 }],
    ['a thin line', { start: 'flat', lineWidth: 0.1 }],
  ] as const)('for %s', async (_, look) => {
    const lineIn = begin(await screen({ look }));
    for (const drawn of [1, 2, 13, 23, 24])
      expect(lineIn(await screen({ look, drawn }))).toEqual(LEVEL.path.slice(0, drawn));
  });

  it('for recoloured tiles, whose order no picture shows', async () => {
    const look = { start: 'flat', lineWidth: 0.5 } as const;
    const over = LEVEL.path.slice(1, 15).map((cell) => tileAt(cell, [240, 90, 120]));
    expect(begin(await screen({ look }))(await screen({ look, over: over.join('') }))).toEqual(
      LEVEL.path.slice(0, 15),
    );
  });

  it('when the level was first seen half drawn, and is then drawn on or cleared', async () => {
    const lineIn = begin(await screen({ drawn: 8 }));
    for (const drawn of [1, 8, 20]) expect(lineIn(await screen({ drawn }))).toHaveLength(drawn);
  });

  it('and goes astray in the order of the finger', async () => {
    const astray = [...LEVEL.path.slice(0, 3), ...LEVEL.path.slice(7, 12)];
    const later = await screen({
      level: { ...LEVEL, path: [...astray, ...LEVEL.path.slice(3, 7), ...LEVEL.path.slice(12)] },
      drawn: astray.length,
    });
    expect(begin(await screen())(later)).toEqual(astray);
  });
});

it.each([
  ['a pop-up', { drawn: 8, over: rect(60, 380, 360, 100, WHITE) }],
  ['a scrim', { drawn: 22, over: rect(0, 0, 480, 800, BLACK, 0, 'opacity=".3"') }],
  ['the ghost of the filled board', { drawn: 24, over: rect(0, 0, 480, 800, WHITE, 0, 'opacity=".97"') }],
  ['a level with one tile fewer', { level: levelOf([0, 0], 'RRRRDLLLLDRRRRDLLLLDRR') }],
  ['the same tiles with another start', { level: { ...LEVEL, path: LEVEL.path.toReversed() } }],
])('%s is no line', async (_, options) => {
  expect(begin(await screen())(await screen(options))).toBeUndefined();
});

it('a short line after a whole stroke waits, where much has changed around the board', async () => {
  const frame = await screen();
  const { board, drawn, ...placed } = mustRead(frame);
  const level = { ...placed, rows: boardToRows(board), drawn, path: LEVEL.path, reach: LEVEL.path.length };
  const kindOf = async (over: string, overdue = false) =>
    perceive(await screen({ drawn: 13, over }), [], { level, afterWin: true, overdue }, [], {
      first: { frame, drawn },
    }).kind;
  const [timer, banner] = [rect(20, 20, 90, 30, BLACK), rect(0, 0, 480, 120, BLACK)];
  expect([await kindOf(timer), await kindOf(banner), await kindOf(banner, true)]).toEqual([
    'board',
    'unknown',
    'board',
  ]);
});

it('a change where no finger has been is no line', async () => {
  expect(begin(await screen())(await screen({ drawn: 8 }), { reach: 3 })).toBeUndefined();
});

describe.skipIf(!hasShared)('on real screenshots', () => {
  const load = async (name: string) => decodePicture(await readFile(sharedPath(`screens/${name}.png`)));

  it.each([
    ['yibihua/rec-level-642', 'yibihua/rec-partial-642-one-left', 42],
    ['other-games/green-b', 'other-games/green-b-partial', 12],
  ])('the line from %s to %s is followed', async (first, later, length) => {
    const [one, other] = await Promise.all([load(first), load(later)]);
    const { board, drawn } = mustRead(other);
    const rest = solve(board).path.filter((cell) => !drawn.map(String).includes(String(cell)));
    expect(begin(one, [...drawn, ...rest])(other)).toHaveLength(length);
  });

  it.each([
    ['yibihua/rec-level-641', 'yibihua/rec-filled-641', true],
    ['yibihua/rec-level-641', 'yibihua/rec-level-642', false],
    ['yibihua/rec-level-641', 'yibihua/rec-result-waiting', false],
    ['other-games/green-b', 'other-games/green-result', false],
  ])('from %s to %s, a whole line is %s', async (first, later, isWhole) => {
    const frame = await load(first);
    const { path } = solve(mustRead(frame).board);
    expect(begin(frame, path)(await load(later))).toEqual(isWhole ? path : undefined);
  });
});
