import { describe, it } from 'vitest';
import { play, smallPhone } from '../support/phones.js';

describe.concurrent('whole games', () => {
  it.for([960, 1200])('passes chapter ends on a 540×%i screen', async (height, { expect }) => {
    const phone = smallPhone({ height, game: { chapters: 2, seed: height } });
    const { code, events } = await play(phone, ['--levels', 5]);
    expect([code, phone.wrongTouches]).toEqual([0, []]);
    const twoLevels = ['result', 'result', 'chapter-end', 'chapter-chooser'];
    expect(events('pressed').map(({ screen }) => screen)).toEqual([...twoLevels, ...twoLevels]);
  });

  it.for([960, 1200])(
    'takes no green share button after a win for a chapter end, at 540×%i',
    async (height, { expect }) => {
      const phone = smallPhone({ height });
      phone.on(
        'up',
        () =>
          phone.touches.at(-1)?.target === 'next' && setTimeout(() => phone.showPopup('green-share'), 100),
      );
      const { code } = await play(phone, ['--patience', 3]);
      expect([code, phone.game.wins, phone.wrongTouches]).toEqual([4, 1, []]);
    },
  );

  it.for([960, 1200])(
    'plays 最强连一连 through its gift to its end, at 540×%i',
    async (height, { expect }) => {
      const phone = smallPhone({ height, game: { name: 'lianyilian', giftEvery: 2, lastLevel: 3 } });
      const { code, events } = await play(phone, []);
      expect([code, phone.wrongTouches]).toEqual([0, []]);
      expect(events('game')).toMatchObject([{ game: 'lianyilian' }]);
      expect(events('pressed').map(({ screen }) => screen)).toEqual(['result', 'gift', 'result', 'result']);
      expect(events('summary')).toMatchObject([{ levels: 3, screen: 'no-more-levels' }]);
    },
  );
});
