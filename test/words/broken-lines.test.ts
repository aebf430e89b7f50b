import { expect, it } from 'vitest';
import { joinBrokenLines } from '../../src/words/ocr/broken-lines.js';

const box = (left: number, top: number, width: number, height: number) => ({ left, top, width, height });

it('joins 下一 and 一关, as the detector found them, and leaves their neighbours apart', () => {
  const others = [box(138, 772, 109, 32), box(241, 777, 21, 21), box(247, 845, 49, 31)];
  const pieces = [box(311, 779, 30, 20), box(332, 779, 38, 21)];
  expect(joinBrokenLines([...others, ...pieces])).toEqual([...others, box(311, 779, 59, 21)]);
});
