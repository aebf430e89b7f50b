import { describe, expect, it } from 'vitest';
import { ReaderError } from '../../src/words/index.js';
import { RedesignedGame } from '../support/redesigned-game/index.js';
import { virtual } from '../support/virtual.js';
import { VirtualClock } from '../support/virtual-clock.js';

const size = { width: 432, height: 768 };

function redesigned(options = {}, computer = {}) {
  const clock = new VirtualClock();
  const game = new RedesignedGame({ clock, size, tiles: [8, 10], popupEvery: 0, ...options });
  const rig = virtual({ ...size, app: game }, { ...computer, clock });
  return { ...rig, game, play: (more = {}) => rig.play({ read: true, ...more }) };
}

/** Finds no line on any screen, and the given words on every button. */
const labelling = (label: () => string) => ({
  read: async () => [],
  readLines: async () => [],
  readLabel: async () => label(),
});

describe('a game that no profile knows', () => {
  it('is played to its end by reading, and each screen is read only once', async () => {
    const first = redesigned({ firstLevel: 643, lastLevel: 645, chapterLength: 644, popupEvery: 3 });
    const { code, summary, events, stdout, stderr } = await first.play();
    expect([code, summary.screen, stderr, first.phone.wrongTouches]).toEqual([0, 'no-more-levels', '', []]);
    expect(events('level').map(({ gameLevel }) => gameLevel)).toEqual([643, 644, 645]);
    expect([stdout, first.game.popupsShown.length]).toEqual([expect.stringContaining('Level 644'), 1]);

    const { play, game } = redesigned({ seed: 2 }, { configDir: first.configDir });
    expect([(await play({ levels: 2, reader: labelling(() => '下一关') })).code, game.wins]).toEqual([0, 2]);

    const relabelled = redesigned({ seed: 2 }, { configDir: first.configDir });
    const refused = await relabelled.play({ patience: 1, reader: labelling(() => '分享后继续') });
    expect([refused.code, relabelled.phone.touches.length]).toEqual([4, 1]);
  });

  it('stops at the level that was asked for, and says when it is past it', async () => {
    const { play, game, phone } = redesigned({ firstLevel: 42, language: 'en' });
    expect((await play({ until: 41 })).summary).toMatchObject({
      reason: 'already-past',
      gameLevel: 42,
      exitCode: 2,
    });
    expect(phone.touches).toEqual([]);
    expect([(await play({ until: 43 })).summary.reason, game.wins, phone.wrongTouches]).toEqual([
      'until',
      2,
      [],
    ]);
  });

  it('is not read when told not to be, and its filled board is no win', async () => {
    const { play, phone } = redesigned();
    expect([(await play({ read: false, patience: 1 })).summary, phone.touches.length]).toMatchObject([
      { exitCode: 4, levels: 0 },
      1,
    ]);
  });
});

describe('a known game', () => {
  it('draws nothing for --until when no number can be read', async () => {
    const { play, phone } = virtual();
    const { summary } = await play({ until: 5, reader: labelling(() => '') });
    expect([summary.reason, summary.exitCode, phone.touches]).toEqual(['no-level-number', 1, []]);
  });

  it('leaves a button with the right colour and place alone when its words are forbidden', async () => {
    const { play, phone } = virtual({ game: { name: 'lianyilian' } });
    const { code } = await play({ read: true, patience: 1, reader: labelling(() => '看视频继续') });
    expect([code, phone.game.nextPresses]).toEqual([4, 0]);
  });

  it('says once that the reader does not load, and plays on', async () => {
    const fail = () => Promise.reject(new ReaderError('reader-unavailable'));
    const { code, events } = await virtual().play({
      read: true,
      levels: 3,
      reader: { read: fail, readLines: fail, readLabel: fail },
    });
    expect([code, events('warning')]).toMatchObject([0, [{ about: 'reader' }]]);
  });

  it('closes a pop-up by its mark, but never again once that has led out of the game', async () => {
    const { play, phone, configDir } = virtual();
    phone.showPopup('unknown');
    phone.once('up', () => {
      phone.showPopup('unknown');
      phone.switchToApp(1500);
    });
    const reader = labelling(() => '');
    const { code, events } = await play({ read: true, patience: 4, reader });
    expect([code, events('led-away').length, phone.touches.map(({ target }) => target)]).toEqual([
      4,
      1,
      ['close'],
    ]);

    const later = virtual({}, { configDir });
    later.phone.showPopup('unknown');
    expect([
      (await later.play({ read: true, patience: 2, reader })).summary.hold.doubt,
      later.phone.touches,
    ]).toEqual(['led-away', []]);
  });
});
