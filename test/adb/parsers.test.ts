import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { MethodRanking } from '../../src/adb/capture/method-ranking.js';
import { parseRawFrame } from '../../src/adb/capture/raw-frame.js';
import { decodeScreencap } from '../../src/adb/capture/screencap.js';
import { stateError } from '../../src/adb/choose-phones.js';
import { parseAwake, parseDisplayIds, parseFocus, parseLocked } from '../../src/adb/parse-dumpsys.js';
import { touchFailure } from '../../src/adb/touch/finger.js';
import { parseWmSize, toTouchPoint, touchSizeFor } from '../../src/adb/touch-space.js';

const raw = (format: number, pixel: number[], headerBytes = 16) =>
  Buffer.concat([
    Buffer.from(Uint32Array.of(2, 1, format, 1).buffer, 0, headerBytes),
    Buffer.from([...pixel, ...pixel]),
  ]);

describe('raw frames', () => {
  it.each([
    ['RGBA_8888', 1, [255, 128, 0, 255], 128],
    ['RGBX_8888', 2, [255, 128, 0, 0], 128],
    ['RGB_888', 3, [255, 128, 0], 128],
    ['RGB_565', 4, [0x00, 0xfc], 130],
    ['BGRA_8888', 5, [0, 128, 255, 255], 128],
    ['RGBA_F16', 22, [0, 0x3c, 0, 0x38, 0, 0, 0, 0x3c], 128],
    ['RGBA_1010102', 43, [0xff, 0x03, 0x08, 0xc0], 128],
  ])('reads orange in %s under both headers', (_, format, pixel, green) => {
    for (const headerBytes of [12, 16]) {
      const { width, height, data } = parseRawFrame(raw(format, pixel, headerBytes));
      expect([width, height, ...data.subarray(4, 7)]).toEqual([2, 1, 255, green, 0]);
    }
  });

  it.each([
    ['raw', Buffer.alloc(0), 'capture-empty'],
    ['gzip', gzipSync(''), 'capture-empty'],
    ['raw', raw(1, [1, 2, 3, 4]).subarray(0, 23), 'capture-corrupt'],
    ['raw', raw(99, [1, 2, 3, 4]), 'capture-corrupt'],
    ['gzip', Buffer.from('/system/bin/sh: gzip: not found\n'), 'capture-corrupt'],
    ['gzip', Buffer.from('x'), 'capture-corrupt'],
  ] as const)('names bad %s output (%#)', async (method, output, code) => {
    await expect(decodeScreencap(method, output, undefined)).rejects.toMatchObject({ code });
  });
});

describe('choosing a capture method', () => {
  const methodsOf = (ranking: MethodRanking) => ranking.attempts().map(({ method }) => method);

  it('races each rival once, and keeps the faster', () => {
    const ranking = new MethodRanking(['gzip', 'raw', 'png']);
    expect(methodsOf(ranking)).toEqual(['gzip', 'raw', 'png']);
    ranking.worked('gzip', 500);
    expect(ranking.attempts()).toMatchObject([{ method: 'raw', beatMs: 500 }, { method: 'gzip' }]);
    ranking.worked('raw', 300);
    expect(methodsOf(ranking)).toEqual(['raw']);
  });

  it('forgives a working method two bad frames, but not three', () => {
    const ranking = new MethodRanking(['raw', 'png']);
    ranking.worked('raw', 300);
    for (const expected of ['raw', 'raw', 'png']) {
      ranking.gaveBadFrame('raw');
      expect(methodsOf(ranking)[0]).toBe(expected);
    }
  });
});

describe('dumpsys', () => {
  const game = { package: 'com.tencent.mm', name: 'com.tencent.mm.plugin.appbrand.ui.AppBrandUI00' };
  const app = '  mFocusedApp=ActivityRecord{5f1 u0 com.tencent.mm/.plugin.appbrand.ui.AppBrandUI00 t12}';
  it.each([
    [`  mCurrentFocus=Window{41b37570 u0 ${game.package}/${game.name}}`, 34, { activities: [game] }],
    [`  mCurrentFocus=null\n${app}`, 34, { activities: [game] }],
    [
      `  mCurrentFocus=null\n  mCurrentFocus=Window{1 u0 ${game.package}/${game.name}}`,
      34,
      { activities: [game] },
    ],
    [`  mCurrentFocus=Window{1 u0 PopupWindow:3f}\n${app}`, 34, { activities: [game], coveredBy: 'other' }],
    [
      `  mCurrentFocus=Window{1 u0 NotificationShade}\n${app}`,
      34,
      { activities: [game], coveredBy: 'shade' },
    ],
    [`  mCurrentFocus=Window{1 u0 StatusBar}\n${app}`, 26, { activities: [game], coveredBy: 'shade' }],
    ["Can't find service: window", 34, { activities: [] }],
  ])('finds what is in front (%#)', (output, sdk, foreground) => {
    expect(parseFocus(output, sdk).map((display) => display.foreground)).toEqual([foreground]);
  });

  it('tells on, off and unknown apart', () => {
    const outputs = [
      'mWakefulness=Awake',
      'mWakefulness=Dozing',
      'screenState=SCREEN_STATE_OFF',
      'mScreenOnFully=true',
      'screenState=2',
      '',
    ];
    expect(outputs.map(parseAwake)).toEqual([true, false, false, true, undefined, undefined]);
  });

  it('is not misled by fields that only resemble the lock', () => {
    const outputs = [
      '    showing=true',
      '  a=1 mShowingLockscreen=true',
      '  showing=false\n  showingAndNotOccluded=true',
      'mIsShowing=true',
    ];
    expect(outputs.map(parseLocked)).toEqual([true, true, false, undefined]);
  });

  it('keeps every digit of a display id', () => {
    expect(parseDisplayIds('Display 4619827677550801152 (HWC display 0): port=0')).toEqual([
      '4619827677550801152',
    ]);
  });
});

describe('touch coordinates', () => {
  const panel = { width: 1440, height: 2560 };
  it.each([
    ['Physical size: 1440x2560', panel, { x: 400, y: 800 }],
    ['Physical size: 1440x2560\nOverride size: 1080x1920', panel, { x: 300, y: 600 }],
    ['Physical size: 1440x2560\nOverride size: 1080x1920', { width: 2560, height: 1440 }, { x: 300, y: 600 }],
    ['Physical size: 1440x2560\nOverride size: 720x1080', panel, { x: 200, y: 300 }],
    ['wm: not found', panel, { x: 400, y: 800 }],
  ])('follow %j', (output, frame, expected) => {
    expect(toTouchPoint({ x: 400, y: 800 }, frame, touchSizeFor(frame, parseWmSize(output), 28))).toEqual(
      expected,
    );
  });
});

it.each([
  [
    'java.lang.SecurityException: Injecting to another application requires INJECT_EVENTS permission',
    'touch-refused',
  ],
  ['Error: Unknown command: motionevent', 'touch-unavailable'],
  ['WARNING: linker: libfoo.so has text relocations', undefined],
  ['// Injection Failed', undefined],
])('"%s" means %s', (output, code) => {
  expect(touchFailure(output)?.code).toBe(code);
});

it("knows the states that adbkit's types lack", () => {
  const states = [
    'device',
    'authorizing',
    'connecting',
    'no permissions (user not in plugdev group)',
    'recovery',
  ];
  expect(states.map((state) => stateError({ serial: 'a', state })?.code)).toEqual([
    undefined,
    'unauthorized',
    'offline',
    'no-permissions',
    'wrong-mode',
  ]);
});
