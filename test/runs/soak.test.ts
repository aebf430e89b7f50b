import { expect, it } from 'vitest';
import { traces } from '../support/phones.js';
import { strikeAfterWins } from '../support/soak.js';
import { virtual } from '../support/virtual.js';

it.each([6, 9, 12, 14, 15])(
  'clears every level of a short soak on Android %i, with no wrong touch',
  async (android) => {
    const { phone, play } = virtual({
      android,
      width: 360,
      height: 720,
      game: { seed: android, firstLevel: 11 },
    });
    const before = traces(phone);
    const faults = {};
    strikeAfterWins(phone, { levels: 8, faultShare: 0.6, seed: android }, faults);
    const { code, events } = await play({ levels: 8 });
    expect([code, phone.game.wins, events('level').length]).toEqual([0, 8, 8]);
    expect([phone.wrongTouches, traces(phone)]).toEqual([[], before]);
    expect(Object.keys(faults).length).toBeGreaterThan(1);
  },
);
