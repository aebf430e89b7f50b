import { expect, it } from 'vitest';
import { Motion } from '../../src/pixels/motion.js';
import { Freshness } from '../../src/play/frames/freshness.js';
import { Boardless } from '../../src/play/observe/boardless.js';
import { Observer } from '../../src/play/observe/observer.js';
import { perceive } from '../../src/play/observe/perceive.js';
import { shippedGames } from '../support/games.js';
import { TestPhone } from '../support/test-phone.js';
import { arrow } from './script.js';

const blankPage = { width: 90, height: 160, data: new Uint8Array(90 * 160 * 4).fill(200) };

it('keeps an unknown frame only once the game has been in front for a while', async () => {
  let nowMs = 0;
  let name = '';
  const foreground = async () => ({
    activities: [{ package: 'com.tencent.mm', name: `com.tencent.mm.${name}` }],
  });
  const device = {
    capture: async () => ({ frame: blankPage, askedAtMs: nowMs }),
    status: async () => ({ foreground: await foreground() }),
  };
  const observer = new Observer(device, { now: () => nowMs, sleep: async () => undefined }, shippedGames());
  const [game, chat] = ['plugin.appbrand.ui.AppBrandUI', 'ui.LauncherUI'];
  const kept = [];
  for ([nowMs, name] of [
    [0, chat],
    [400, game],
    [800, game],
    [1200, game],
    [4000, game],
    [4400, chat],
  ]) {
    kept.push((await observer.look({})).mayKeep);
  }
  expect(kept).toEqual([false, false, false, true, false, false]);
});

it('searches a standing picture with no board only now and then, and a changed one at once', () => {
  const boardless = new Boardless();
  const searches = (frame, atMs: number) => {
    const refusal = boardless.refusalFor(frame, atMs);
    boardless.note(frame, atMs, { kind: 'unknown', refusal: refusal ?? { code: 'no-tiles' } }, !refusal);
    return !refusal;
  };
  const page = (shade: number) => ({
    width: 180,
    height: 320,
    data: new Uint8Array(180 * 320 * 4).fill(shade),
  });
  const times = [0, 400, 800, 1200, 1600, 2000, 2400];
  expect(times.filter((atMs) => searches(page(200), atMs))).toEqual([0, 400, 800, 2400]);
  expect(searches(page(100), 2500)).toBe(true);
});

it('allows for a computer that has slowed down, but not for one slow look', () => {
  const freshness = new Freshness();
  const fresh = [200, 200, 200, 3000, 3000, 3000].map((lookMs) => {
    freshness.noteLook(lookMs);
    return lookMs <= freshness.mostAgeMs('monkey', true);
  });
  expect(fresh).toEqual([true, true, true, false, false, true]);
});

it('takes flickering bits and a ticking clock for a still picture, and a small sprite for motion', () => {
  const motion = new Motion();
  const page = (change: (data: Uint8Array) => void) => {
    const data = new Uint8Array(540 * 960 * 4).fill(200);
    change(data);
    return motion.note({ width: 540, height: 960, data }, 0).fingerprint;
  };
  const square = (top: number) => (data: Uint8Array) => {
    for (let y = top; y < top + 30; y++) data.fill(0, (y * 540 + 100) * 4, (y * 540 + 130) * 4);
  };
  const flicker = (data: Uint8Array) => data.set(data.map((value, at) => value ^ (at % 2)));
  expect(new Set([page(() => undefined), page(flicker), page(square(5))]).size).toBe(1);
  expect(page(square(500))).not.toBe(page(() => undefined));
});

it('takes no recoloured line for a fresh board that starts at its head', () => {
  const frame = new TestPhone({ width: 360, height: 640 }).screenshot();
  const fresh = perceive(frame, shippedGames(), {});
  const rows = fresh.rows.map((row) => row.replace('S', '#'));
  const sceneAfter = (tile) =>
    perceive(frame, shippedGames(), {
      level: { ...fresh, rows, reach: 1, colours: { ...fresh.colours, tile } },
    });
  expect([sceneAfter(fresh.colours.tile).kind, sceneAfter([40, 40, 90]).refusal]).toEqual([
    'board',
    { code: 'covered' },
  ]);
});

it('looks for a button anew just before a touch, however little of the picture has changed', async () => {
  const device = {
    capture: async () => ({ frame: blankPage, askedAtMs: 0 }),
    status: async () => ({ foreground: { activities: [] } }),
  };
  const observer = new Observer(device, { now: () => 0, sleep: async () => undefined }, shippedGames());
  const seen = await observer.look({});
  observer.latest = { ...seen, look: { ...seen.look, scene: arrow } };
  expect((await observer.look({}, { confirms: true })).look.scene.kind).toBe('unknown');
});
