import { describe, it } from 'vitest';
import { COSTS } from '../../src/sim/index.js';
import { traces } from '../support/phones.js';
import type { PhoneOptions } from '../support/sim/options.js';
import { virtual } from '../support/virtual.js';

describe('phones that differ', () => {
  const kinds: [string, PhoneOptions, RegExp?][] = [
    ['RGB_565 frames', { android: 7, quirks: { pixelFormat: 'RGB_565' } }],
    ['raw frames that only PNG replaces', { quirks: { rawUnparsable: true } }],
    ['a foldable whose default display is dark', { android: 15, quirks: { displays: 'dark-default' } }],
    [
      'a size override captured at physical size',
      { android: 9, quirks: { overrideSize: { width: 360, height: 640 } } },
    ],
    ['a size override', { android: 13, quirks: { overrideSize: { width: 432, height: 768 } } }],
    ['Android 6 on its side', { android: 6, width: 900, height: 1600, quirks: { rotation: 1 } }],
    ['Android 7 on its other side', { android: 7, width: 900, height: 1600, quirks: { rotation: 3 } }],
    ['a screen on its side', { android: 16, width: 900, height: 1600, quirks: { rotation: 1 } }],
    ['a dumpsys that takes a second', { costs: { ...COSTS.none, dumpsysMs: 1000 } }],
    ['no focused window', { quirks: { dumpsys: 'null-focus' } }],
    ['unusual dumpsys output', { quirks: { dumpsys: 'unusual' } }, /does not say which app/],
    ['a broken motionevent', { quirks: { motionevent: 'broken' } }, /Trying monkey/],
    ['a motionevent that does nothing', { quirks: { motionevent: 'ignored' } }, /Trying monkey/],
    [
      'monkey taken by another tool',
      { android: 10, quirks: { monkey: 'already-registered' } },
      /Trying motionevent/,
    ],
    ['nothing but taps', { android: 8, quirks: { monkey: 'broken' } }, /Tapping tile by tile/],
  ];
  it.for(kinds)('plays with %s', async ([, options, notice = /^$/], { expect }) => {
    const { phone, play } = virtual(options);
    const before = traces(phone);
    const { code, stderr } = await play({ levels: 2, capture: undefined });
    expect(stderr).toMatch(notice);
    expect([code, phone.game.wins]).toEqual([0, 2]);
    expect(phone.wrongTouches).toEqual([]);
    expect(traces(phone)).toEqual(before);
  });

  const deaf: [string, PhoneOptions, RegExp][] = [
    ['refused', { maker: 'Xiaomi', quirks: { touches: 'refused' } }, /USB debugging \(Security settings\)/],
    [
      'refused',
      { maker: 'OPPO', android: 8, quirks: { touches: 'refused' } },
      /Disable permission monitoring/,
    ],
    ['ignored', { maker: 'vivo', quirks: { touches: 'ignored' } }, /USB模拟点击/],
  ];
  it.for(deaf)("names the maker's remedy when touches are %s", async ([, options, remedy], { expect }) => {
    const { phone, play } = virtual(options);
    const before = traces(phone);
    const { code, stderr } = await play();
    expect(code).toBe(3);
    expect(stderr).toMatch(remedy);
    expect(traces(phone)).toEqual(before);
  });
});
