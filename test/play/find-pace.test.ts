import { expect, it } from 'vitest';
import { DeviceError } from '../../src/device/device-error.js';
import { findPace } from '../../src/play/find-pace.js';

/** A game that follows drags down to `slowestMs`, on a phone whose `input` takes `inputMs` a tile. */
function search({ slowestMs = 0, inputMs = 33, longest = 40, deaf = [], refused = false }) {
  const strokes = {
    longest,
    clear: async () => true,
    async try(method, paceMs, tiles) {
      if (refused) throw new DeviceError('touch-refused');
      const msPerTile = Math.max(paceMs, method === 'monkey' ? 0 : inputMs);
      const followed = !deaf.includes(method) && msPerTile >= slowestMs;
      return { followed, answered: followed, tiles, msPerTile };
    },
  };
  const limits = { clock: { now: () => 0 }, untilMs: 1, slowInput: false };
  return findPace(strokes, ['motionevent', 'monkey', 'tap'], limits, () => undefined);
}

it.each([
  ['monkey where it is clearly faster', {}, 'monkey', 21],
  ['motionevent where it is as fast', { inputMs: 15 }, 'motionevent', 21],
  ['a margin over the fastest pace that was followed', { slowestMs: 80 }, 'motionevent', 120],
  ['the quickest of the slow paces, though it strode past it', { slowestMs: 50 }, 'motionevent', 72],
  ['the slowest pace', { slowestMs: 250 }, 'motionevent', 360],
  ['no faster than the default on a tiny board', { longest: 3 }, 'motionevent', 32],
  ['taps as the last resort', { deaf: ['motionevent', 'monkey'] }, 'tap', 42],
])('chooses %s', async (_, game, touch, paceMs) => {
  expect((await search(game)).best).toMatchObject({ touch, paceMs });
});

it('keeps the refusal when no method works', async () => {
  expect(await search({ refused: true })).toMatchObject({
    best: undefined,
    failure: { code: 'touch-refused' },
  });
});
