import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decodeText } from '../../src/puzzle/input/decode-text.js';

it('never mistakes the UTF-8 that the bot writes, however short the one Chinese name in it', () => {
  const han = fc.integer({ min: 0x4e00, max: 0x9fa5 }).map((point) => String.fromCodePoint(point));
  const name = fc.string({ unit: han, minLength: 1, maxLength: 3 });
  const roundTrip = (value: object) => {
    const text = `${JSON.stringify(value, undefined, 2)}\n`;
    return decodeText(Buffer.from(text)) === text;
  };
  fc.assert(
    fc.property(name, fc.nat(50), (name, count) => roundTrip({ cells: Array(count).fill(1), name })),
    { seed: 1, numRuns: 200 },
  );
  expect(roundTrip({ cells: Array(50_000).fill(1), name: '关' })).toBe(true);
});
