import { expect, it } from 'vitest';
import { smallPhone } from '../support/phones.js';
import { soak } from '../support/soak.js';

it('clears every level of a short soak, with no wrong touch', async () => {
  const phones = [6, 9, 12, 14, 15].map((android) =>
    smallPhone({
      serial: `soak-${android}`,
      android,
      width: 360,
      height: 720,
      game: { seed: android, firstLevel: 11 },
    }),
  );
  const { result, wins, faults, wrongTouches, leftAsFound } = await soak(phones, {
    levelsEach: 8,
    faultShare: 0.4,
    seed: 1,
  });
  expect([result.code, wins, result.events('level').length]).toEqual([0, 40, 40]);
  expect([wrongTouches, leftAsFound]).toEqual([[], true]);
  expect(Object.keys(faults).length).toBeGreaterThan(5);
});
