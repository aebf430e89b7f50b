import { describe, it } from 'vitest';
import { QUICK_LINK, traces } from '../support/phones.js';
import { withoutRemembering } from '../support/read-once/remembered.js';
import { tiny } from '../support/tiny.js';
import { virtual } from '../support/virtual.js';

describe('whole games', () => {
  it.for([
    { android: 6, width: 720, height: 1280, source: 'monkey' },
    { android: 8, width: 1080, height: 1920, source: 'monkey' },
    { android: 10, width: 720, height: 1520, source: 'monkey' },
    { android: 12, width: 1080, height: 2340, source: 'motionevent' },
    { android: 14, width: 1080, height: 2400, source: 'motionevent' },
    { android: 15, width: 1440, height: 3200, source: 'motionevent' },
  ])(
    'clears levels on Android $android at $width×$height, one finger-down each',
    async ({ source, ...options }, { expect }) => {
      const { phone, play } = virtual({
        ...options,
        costs: QUICK_LINK,
        game: { seed: options.android, tiles: [16, 44] },
      });
      const before = traces(phone);
      const { code, stderr, events } = await play({ levels: 2 });
      expect([code, stderr, events('level').map(({ level }) => level)]).toEqual([0, '', [1, 2]]);
      expect(phone.game).toMatchObject({ wins: 2, nextPresses: 1, downsPerBoard: [1, 1] });
      expect([phone.touches[0].source, phone.wrongTouches, traces(phone)]).toEqual([source, [], before]);
    },
  );

  it('plays the same run twice, to the millisecond', async ({ expect }) => {
    const [one, other] = [tiny(), tiny()];
    await withoutRemembering(() =>
      Promise.all([one, other].map(({ play }) => play({ levels: 3, capture: undefined }))),
    );
    expect(one.phone.touches).toHaveLength(5);
    expect(other.phone.touches).toEqual(one.phone.touches);
  });

  it.for([960, 1200])('passes chapter ends on a 540×%i screen', async (height, { expect }) => {
    const { phone, play } = virtual({ height, game: { chapters: 2, firstLevel: 2, seed: height } });
    const { code, events } = await play({ levels: 3 });
    expect([code, phone.wrongTouches]).toEqual([0, []]);
    const pressed = events('pressed').map(({ screen }) => screen);
    expect(pressed).toEqual(['result', 'chapter-end', 'chapter-chooser', 'result']);
  });

  it.for([
    ['freezes as it opens', (phone) => phone.after(1060, () => phone.stall(1100))],
    [
      'is under a green share button',
      (phone) => phone.after(200, () => phone.showPopup('green-share', 3000)),
    ],
    ['loses the press', (phone) => phone.after(500, () => phone.loseNextTouch())],
  ] as const)('passes a chapter end that %s', async ([, fault], { expect }) => {
    const { phone, play } = tiny({ game: { chapters: 2, firstLevel: 2, tiles: [10, 10] } });
    phone.on('up', () => phone.touches.at(-1)?.target === 'next' && fault(phone));
    expect([(await play({ levels: 2 })).code, phone.wrongTouches]).toEqual([0, []]);
  });

  it('presses no level button that a pop-up has dimmed', async ({ expect }) => {
    const { phone, play } = tiny({ game: { chapters: 2, firstLevel: 2, tiles: [10, 10] } });
    phone.flicker();
    const dim = () => phone.showPopup('unknown', 3000);
    phone.on('up', () => phone.touches.at(-1)?.target === 'chapter' && phone.after(900, dim));
    expect([(await play({ levels: 2 })).code, phone.wrongTouches]).toEqual([0, []]);
  });

  it.for([960, 1200])(
    'takes no green share button after a win for a chapter end, at 540×%i',
    async (height, { expect }) => {
      const { phone, play, clock } = virtual({ height });
      phone.on(
        'up',
        () =>
          phone.touches.at(-1)?.target === 'next' &&
          clock.sleep(100).then(() => phone.showPopup('green-share')),
      );
      const { code } = await play({ patience: 3 });
      expect([code, phone.game.wins, phone.wrongTouches]).toEqual([4, 1, []]);
    },
  );

  it.for([960, 1200])(
    'plays 最强连一连 through its gift to its end, at 540×%i',
    async (height, { expect }) => {
      const { phone, play } = virtual({ height, game: { name: 'lianyilian', giftEvery: 2, lastLevel: 3 } });
      const { code, events } = await play();
      expect([code, phone.wrongTouches]).toEqual([0, []]);
      expect(events('game')).toMatchObject([{ game: 'lianyilian' }]);
      expect(events('pressed').map(({ screen }) => screen)).toEqual(['result', 'gift', 'result', 'result']);
      expect(events('summary')).toMatchObject([{ levels: 3, screen: 'no-more-levels' }]);
    },
  );
});
