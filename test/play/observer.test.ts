import { setTimeout as delay } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Observer } from '../../src/play/observe/observer.js';
import { shippedGames } from '../support/games.js';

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
  const observer = new Observer(device, { now: () => nowMs }, shippedGames());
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

it('calls one slow look stale, but not a run of them', async () => {
  let nowMs = 0;
  let lookMs = 0;
  const device = {
    async capture() {
      const askedAtMs = nowMs;
      await delay(0);
      nowMs += lookMs;
      return { frame: blankPage, askedAtMs };
    },
    status: async () => ({ foreground: { activities: [] } }),
  };
  const observer = new Observer(device, { now: () => nowMs }, shippedGames());
  const fresh = [];
  for (lookMs of [200, 200, 200, 3000, 3000, 3000])
    fresh.push(observer.isFresh((await observer.look({})).look));
  expect(fresh).toEqual([true, true, true, false, false, true]);
});
