import { expect, it } from 'vitest';
import type { Frame } from '../../src/device/frame.js';
import { markPicture } from '../../src/image/overlay.js';
import { boardFromRows } from '../../src/puzzle/board.js';

const grey = () => ({ width: 300, height: 200, data: new Uint8Array(300 * 200 * 4).fill(90) });
const pixel = ({ width, data }: Frame, x: number, y: number) => [
  ...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3),
];

it('draws the start, the line, its direction and its end on a copy', async () => {
  const frame = grey();
  const marked = await markPicture(frame, {
    board: boardFromRows(['S##']),
    lattice: { origin: { x: 50, y: 50 }, pitchX: 100, pitchY: 100, tileShare: 0.9 },
    path: [
      [0, 0],
      [0, 1],
      [0, 2],
    ],
  });
  expect(pixel(marked, 26, 50)).toEqual([0, 160, 64]);
  expect(pixel(marked, 150, 50)).toEqual([20, 80, 220]);
  expect(pixel(marked, 250, 50)).toEqual([224, 30, 40]);
  // An arrow is wide behind and narrow in front.
  expect(pixel(marked, 191, 60)).toEqual([20, 80, 220]);
  expect(pixel(marked, 212, 60)).toEqual([90, 90, 90]);
  expect(frame).toEqual(grey());
});

it('outlines a box in its colour', async () => {
  const marked = await markPicture(grey(), {
    boxes: [{ box: { left: 20, top: 20, width: 60, height: 40 }, colour: [255, 0, 255] }],
  });
  expect(pixel(marked, 50, 20)).toEqual([255, 0, 255]);
  expect(pixel(marked, 50, 40)).toEqual([90, 90, 90]);
});
