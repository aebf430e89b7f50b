import { describe, expect, it } from 'vitest';
import { paintSvg } from '../../bench/vision/paint-screen.js';
import { BLACK, css, disc, rect, stroke, WHITE } from '../../bench/vision/svg.js';
import type { Frame, Rgb } from '../../src/device/frame.js';
import { boardToRows } from '../../src/puzzle/board.js';
import { learnLook, lookOf } from '../../src/vision/learn-look.js';
import { readBoard } from '../../src/vision/read-board.js';
import { mustRead } from './drawn-screens.js';

/** Paints one cell around the origin. Cells are 60 px apart. */
type Painter = Record<string, string>;

const GREY: Rgb = [205, 208, 214];
const DARK: Rgb = [60, 60, 66];
const GREEN: Rgb = [50, 170, 80];
const RED: Rgb = [225, 60, 60];
const BLUE: Rgb = [74, 123, 208];
const ROWS = ['S###', '#.##', '####', '.###'];
const WITH_GOAL = ['S###', '...#', 'E###'];

const square = (fill: Rgb, side = 54, radius = 6, more = ''): string =>
  rect(-side / 2, -side / 2, side, side, fill, radius, more);
const outline = (colour: Rgb, width: number): string => `stroke="${css(colour)}" stroke-width="${width}"`;
const ruled = (fill: Rgb): string => square(fill, 60, 0, outline(BLACK, 2));
const letterS = (colour: Rgb): string => stroke('M7 -8C2 -14 -9 -11 -7 -4S9 1 7 7S-4 12 -8 7', colour, 3);
const letterE = (colour: Rgb): string => stroke('M7 -11H-6V11H7M-6 0H5', colour, 3, 'square');
const GAPPED: Painter = { '#': square(GREY), S: square(GREEN), '.': '' };

function paint(
  rows: readonly string[],
  painter: Painter,
  { page = WHITE, stretch = 1, over = '' } = {},
): Promise<Frame> {
  const cells = rows.flatMap((row, down) =>
    [...row].map(
      (mark, across) =>
        `<g transform="translate(${90 + across * 60} ${130 + down * 60 * stretch}) scale(1 ${stretch})">${painter[mark]}</g>`,
    ),
  );
  return paintSvg(360, 560, rect(0, 0, 360, 560, page) + cells.join('') + over);
}

const rowsIn = async (frame: Promise<Frame>): Promise<string[]> => boardToRows(mustRead(await frame).board);

describe('readBoard reads a board with', () => {
  it.each<[string, Painter]>([
    ['holes as dark blocks', { ...GAPPED, '.': square(DARK) }],
    ['holes as crosses', { ...GAPPED, '.': square(GREY) + stroke('M-15 -15L15 15M15 -15L-15 15', DARK, 4) }],
    ['ruled cells', { '#': ruled(WHITE), S: ruled([130, 45, 45]), '.': ruled([100, 100, 100]) }],
    ['touching tiles', { '#': square(GREY, 60, 15), S: square(GREEN, 60, 15), '.': '' }],
    ['dots', { '#': disc(0, 0, 14, GREY), S: disc(0, 0, 14, GREEN), '.': '' }],
    ['tiles that are only outlined', { ...GAPPED, '#': square(WHITE, 52, 8, outline(DARK, 2)) }],
    ['a disc for a start', { ...GAPPED, S: square(GREY) + disc(0, 0, 17, RED) }],
  ])('%s', async (_, painter) => {
    expect(await rowsIn(paint(ROWS, painter))).toEqual(ROWS);
  });

  it('oblong cells', async () => {
    expect(await rowsIn(paint(ROWS, GAPPED, { stretch: 1.4 }))).toEqual(ROWS);
  });

  it('three tiles', async () => {
    expect(await rowsIn(paint(['S##'], GAPPED))).toEqual(['S##']);
  });

  it('the next moves lit up', async () => {
    const lit = ROWS.with(0, 'S+##').with(1, '+.##');
    const painter = { ...GAPPED, '.': square(DARK), '+': square([180, 215, 190]) };
    expect(await rowsIn(paint(lit, painter))).toEqual(ROWS);
  });

  it('lettered buttons right below it', async () => {
    const word = [-14, 4, 22].map(
      (x) => `<g transform="translate(${x - 4}) scale(.7)">${letterS(WHITE)}</g>`,
    );
    const button = (x: number): string =>
      `<g transform="translate(${x} 365)">${rect(-31, -16, 62, 32, BLUE, 5)}${word.join('')}</g>`;
    expect(await rowsIn(paint(ROWS, GAPPED, { over: [84, 152, 220].map(button).join('') }))).toEqual(ROWS);
  });

  it('letters on its start and its goal, whatever their colours', async () => {
    const painter = { ...GAPPED, S: square(RED) + letterS(WHITE), E: square(GREEN) + letterE(WHITE) };
    const { board, endsUnsure } = mustRead(await paint(WITH_GOAL, painter));
    expect([boardToRows(board), endsUnsure]).toEqual([WITH_GOAL, undefined]);
  });

  it('only colours on its start and its goal, and says that they may be swapped', async () => {
    const { board, endsUnsure } = mustRead(await paint(WITH_GOAL, { ...GAPPED, E: square(RED) }));
    expect([boardToRows(board), endsUnsure]).toEqual([WITH_GOAL, true]);
  });
});

it('readBoard refuses a board that has barely begun to fade in', async () => {
  const frame = await paint(ROWS, { ...GAPPED, '#': square([249, 249, 249], 54, 0) });
  expect(readBoard(frame)).toEqual({ kind: 'none', reason: { code: 'too-faint' } });
});

describe('a look', () => {
  const painter = { ...GAPPED, S: square(RED), E: square(GREEN), '.': square(DARK) };

  it('that the user points out settles which end is the start', async () => {
    const frame = await paint(WITH_GOAL, painter);
    const points = { start: { x: 90, y: 130 }, tile: { x: 150, y: 130 }, hole: { x: 90, y: 190 } };
    const reading = readBoard(frame, { look: learnLook(frame, points) });
    expect(reading).toMatchObject({ board: { start: [0, 0], end: [2, 0] } });
    expect(reading).not.toHaveProperty('endsUnsure');
  });

  it('of another game is set aside', async () => {
    const first = await paint(ROWS, GAPPED);
    const look = lookOf(first, mustRead(first));
    const other = await paint(ROWS, { ...GAPPED, '#': square([60, 70, 110]) }, { page: [15, 15, 30] });
    expect(readBoard(other, { look })).toEqual(readBoard(other));
  });
});
