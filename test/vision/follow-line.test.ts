import { describe, expect, it } from 'vitest';
import { BLACK, rect, WHITE } from '../../bench/vision/svg.js';
import { followLine } from '../../src/vision/follow-line.js';
import { LEVEL, levelOf, mustRead, screen, tileAt } from './drawn-screens.js';

describe.each([
  ['with its colours', (known) => known],
  ['without its colours', ({ board, lattice }) => ({ board, lattice })],
])('followLine, given a board %s,', (_, pick) => {
  it.each([
    ['a cat', {}],
    ['a band with like ends', { start: 'inset', lineWidth: 0.8, radius: 0 }],
    ['a line of middling width', { start: 'flat', lineWidth: 0.37 }],
    ['a thin line', { start: 'flat', lineWidth: 0.3 }],
  ] as const)('follows %s to the end', async (_, look) => {
    const known = pick(mustRead(await screen({ look })));
    for (const drawn of [1, 2, 13, 23, 24]) {
      expect(followLine(await screen({ look, drawn }), known), `${drawn}`).toEqual(
        LEVEL.path.slice(0, drawn),
      );
    }
  });

  it('orders recoloured tiles only where there is one order, or the board is full', async () => {
    const look = { start: 'flat', lineWidth: 0.5 } as const;
    const known = pick(mustRead(await screen({ look })));
    const follow = async (drawn: number) => {
      const over = LEVEL.path
        .slice(1, drawn)
        .map((cell) => tileAt(cell, [240, 90, 120]))
        .join('');
      return followLine(await screen({ look, over }), known);
    };
    expect(await follow(6)).toEqual(LEVEL.path.slice(0, 6));
    expect(await follow(15)).toBeUndefined();
    expect(await follow(24)).toHaveLength(24);
  });

  it.each([
    ['a pop-up', { drawn: 8, over: rect(60, 380, 360, 100, WHITE) }],
    ['the ghost of the filled board', { drawn: 24, over: rect(0, 0, 480, 800, WHITE, 0, 'opacity=".9"') }],
    ['a level with one more tile', { level: levelOf([0, 0], 'RRRRDLLLLDRRRRDLLLLDRRRR') }],
    ['a level with one tile fewer', { level: levelOf([0, 0], 'RRRRDLLLLDRRRRDLLLLDRR') }],
    ['the same tiles with another start', { level: { ...LEVEL, path: LEVEL.path.toReversed() } }],
    ['a cat that ends on the start', { level: { ...LEVEL, path: LEVEL.path.toReversed() }, drawn: 24 }],
  ])('gives nothing for %s', async (_, options) => {
    expect(followLine(await screen(options), pick(mustRead(await screen())))).toBeUndefined();
  });

  it.each([0, 1, 200])('gives nothing for a frame of %i px a side', async (side) => {
    const frame = { width: side, height: side, data: new Uint8Array(side * side * 4) };
    expect(followLine(frame, pick(mustRead(await screen())))).toBeUndefined();
  });
});

it('followLine tells a dimmed board by its colours', async () => {
  const dimmed = await screen({ drawn: 5, over: rect(0, 0, 480, 800, BLACK, 0, 'opacity=".3"') });
  expect(followLine(dimmed, mustRead(await screen()))).toBeUndefined();
});
