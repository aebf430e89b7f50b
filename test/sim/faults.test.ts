import { expect, it } from 'vitest';
import type { TestPhone } from '../support/test-phone.js';
import { motionScript, rig } from './rig.js';

const COVERS: [string, (phone: TestPhone, ms: number) => void][] = [
  ['unknown-popup', (phone, ms) => phone.showPopup('unknown', ms)],
  ['green-share-popup', (phone, ms) => phone.showPopup('green-share', ms)],
  ['chat', (phone, ms) => phone.switchToChat(ms, { showingBoard: true })],
  ['other-app', (phone, ms) => phone.switchToApp(ms)],
  ['shade', (phone, ms) => phone.pullShade(ms)],
  ['lock-screen', (phone, ms) => phone.lock(ms)],
  ['screen-off', (phone, ms) => phone.turnScreenOff(ms)],
];

it.each(COVERS)('%s takes the touches and the picture until it goes', (screen, cover) => {
  const { phone, drag, wait } = rig();
  const board = Buffer.from(phone.screenshot().data);
  cover(phone, 1000);
  expect(board.equals(phone.screenshot().data)).toBe(false);
  drag(phone.game.solution);
  wait(1000);
  drag(phone.game.solution);
  expect(phone.wrongTouches).toMatchObject([{ screen }]);
  expect(phone.game).toMatchObject({ wins: 1, downsPerBoard: [1] });
});

it.each(COVERS)('%s in mid-stroke cancels the gesture for good', async (_, cover) => {
  const { phone, sh } = rig();
  phone.on('move', ({ count }) => count === 4 && cover(phone, 30));
  await sh(motionScript(phone.game.solution));
  expect(phone.game.line).toHaveLength(5);
  expect(phone.wrongTouches).toEqual([]);
});

it('closes a pop-up by its mark only', () => {
  const { phone, tap, wrong } = rig();
  phone.showPopup('green-share');
  tap('share');
  tap('close');
  expect([wrong(), phone.locate('close')]).toEqual([['green-share-popup share'], undefined]);
});

it.each([
  ['usb', 0, false],
  ['usb', 1, false],
  ['usb', 2, true],
  ['wifi', 7, false],
] as const)('on %s with stay-on %i, the screen outlasts its timeout: %s', async (costs, bits, on) => {
  const { phone, sh, wait } = rig({ costs, screenTimeoutMs: 5000 });
  await sh(`settings put global stay_on_while_plugged_in ${bits}`);
  wait(4900);
  expect(phone.screenOn).toBe(true);
  wait(200);
  expect(phone.screenOn).toBe(on);
  expect(await sh('dumpsys window policy')).toContain(` showing=${!on}`);
});

it('leaves the finger down when the cable is pulled in mid-stroke', () => {
  const { phone, open, wait } = rig();
  phone.on('move', ({ count }) => count === 3 && phone.unplug(2000));
  const call = open(`exec:${motionScript(phone.game.solution)}`);
  wait(1000);
  expect([call.cut, phone.link, phone.fingerDown, phone.game.line.length]).toEqual([
    true,
    'unplugged',
    true,
    4,
  ]);
  wait(1100);
  expect([phone.link, phone.services.openStreams]).toEqual(['device', 0]);
});

it('hangs only the requests that match', async () => {
  const { phone, open, wait, sh } = rig();
  phone.hangCommands(1, /echo/);
  expect(await sh('getprop ro.build.version.sdk')).toBe('34\n');
  const call = open('exec:echo one');
  wait(50_000);
  expect([call.ended, call.output().length, await sh('echo two')]).toEqual([false, 0, 'two\n']);
});

it('gives a finger-down at the edge to the back gesture from Android 10', () => {
  const targets = [9, 10].map((android) => {
    const { phone, drag } = rig({ android });
    drag([{ x: 10, y: 500 }]);
    return phone.touches[0].target;
  });
  expect(targets).toEqual(['background', 'back-gesture']);
});

it('serves a picture of your own unchanged and reports the touches on it', async () => {
  const data = Uint8Array.from({ length: 333 * 500 * 4 }, (_, i) => (i % 4 === 3 ? 255 : (i * 7) % 251));
  const events: string[] = [];
  const { phone, bytes, sh } = rig({
    app: {
      frame: () => ({ width: 333, height: 500, data }),
      accepts: ({ y }) => y < 250,
      touch: ({ action, point }) => events.push(`${action} ${point.x} ${point.y}`),
    },
  });
  expect((await bytes('screencap')).subarray(16).equals(data)).toBe(true);
  await sh('input tap 100 101; input tap 100 300');
  expect(events).toEqual(['down 100 101', 'up 100 101', 'down 100 300', 'up 100 300']);
  expect(phone.wrongTouches).toMatchObject([{ point: { x: 100, y: 300 } }]);
});
