import { existsSync } from 'node:fs';
import { describe, it } from 'vitest';
import { inMidStroke } from '../support/phones.js';
import type { TestPhone } from '../support/test-phone.js';
import { TINY, tiny } from '../support/tiny.js';
import { virtual } from '../support/virtual.js';

describe('recovery', () => {
  const faults: [string, (phone: TestPhone) => void][] = [
    ['a chat', (phone) => phone.switchToChat(1500)],
    ['a chat that shows the board', (phone) => phone.switchToChat(2500, { showingBoard: true })],
    ['the lock screen', (phone) => phone.lock(1500)],
    ['a pop-up with a green share button', (phone) => phone.showPopup('green-share', 2500)],
    ['a frozen game', (phone) => phone.stall(600)],
    ['an offline phone', (phone) => phone.goOffline(1000)],
    ['corrupt frames', (phone) => phone.corruptFrames(5)],
    ['a capture that hangs', (phone) => phone.hangCommands(1, 'screencap')],
  ];
  it.for(faults)('gets past %s in mid-stroke', async ([, fault], { expect }) => {
    const { phone, play } = tiny();
    inMidStroke(phone, () => fault(phone));
    const { code } = await play({ levels: 2 });
    expect([code, phone.game.wins, phone.wrongTouches]).toEqual([0, 2, []]);
  });

  it('goes on from the head of a half-drawn board', async ({ expect }) => {
    const { phone, play } = virtual({ game: { drawnTiles: 6 } });
    const head = phone.game.line[5];
    expect((await play({ levels: 1 })).code).toBe(0);
    expect(phone.game).toMatchObject({ wins: 1, restarts: 0, downsPerBoard: [1] });
    expect(Math.hypot(phone.touches[0].point.x - head.x, phone.touches[0].point.y - head.y)).toBeLessThan(10);
  });

  it.for(['yibihua', 'lianyilian'] as const)('clears a dead-end line in %s', async (name, { expect }) => {
    const { phone, play, clock } = virtual({ game: { name, boards: [['S###', '####', '####']] } });
    const [{ path, points }] = (await play({ dryRun: true })).events('board');
    expect(phone.touches).toEqual([]);
    // Along the middle row, which cuts the top row off from the bottom one.
    for (const [index, cell] of ['0,0', '1,0', '1,1', '1,2', '1,3'].entries()) {
      const [x, y] = points[path.map(String).indexOf(cell)];
      phone.touch(index === 0 ? 'down' : 'move', { x, y });
      await clock.sleep(50);
      if (index === 4) phone.touch('up', { x, y });
    }
    expect([phone.game.line.length, (await play({ levels: 1 })).code]).toEqual([5, 0]);
    expect(phone.game).toMatchObject({ wins: 1, restarts: name === 'yibihua' ? 1 : 0 });
    expect(phone.wrongTouches).toEqual([]);
  });

  it('goes on from where a game that stalls has got to, after one look and at a quick pace', async ({
    expect,
  }) => {
    const { phone, play } = tiny({
      android: 8,
      game: { seed: 4, tiles: [40, 44], stall: { frames: 5, every: 45 } },
    });
    const gapsMs: number[] = [];
    phone.on('up', (up) => phone.once('down', (down) => gapsMs.push(down.timeMs - up.timeMs)));
    const { code, events } = await play({ levels: 4 });
    expect([code, phone.wrongTouches]).toEqual([0, []]);
    expect([events('level')[0].strokes > 1, phone.game.restarts]).toEqual([true, 0]);
    expect(Math.max(...events('missed').map(({ paceMs }) => paceMs))).toBeLessThanOrEqual(35);
    expect(Math.min(...gapsMs)).toBeLessThan(220);
  });

  it.for([{ animationScale: 2.5 }, { animationScale: 0.5 }, { unevenness: 1 }])(
    'keeps to a game with %o',
    async (timing, { expect }) => {
      const { phone, play } = tiny({ game: { ...TINY.game, ...timing } });
      expect((await play({ levels: 5 })).code).toBe(0);
      expect([phone.game.downsPerBoard, phone.wrongTouches]).toEqual([[1, 1, 1, 1, 1], []]);
    },
  );

  it('starts on a result screen, without counting it as a win', async ({ expect }) => {
    const { phone, play } = virtual({ game: { startOn: 'result' } });
    expect((await play({ levels: 1 })).code).toBe(0);
    expect(phone.touches.map(({ target }) => target)).toEqual(['next', 'tile']);
  });
});

describe('a phone that needs a rest', () => {
  it.for([
    ['hot', { celsius: 46 }, { celsius: 43 }, { celsius: 39 }],
    ['battery-low', { batteryPercent: 14, charging: false }, { batteryPercent: 17 }, { charging: true }],
  ] as const)(
    'is left alone while it is %s, beyond any patience',
    async ([kind, bad, better, well], { expect }) => {
      const { phone, play } = virtual({ battery: bad });
      phone.after(50_000, () => Object.assign(phone.battery, better));
      phone.after(100_000, () => Object.assign(phone.battery, well));
      const { code, events, summary } = await play({ levels: 1, patience: 5 });
      expect([code, events('paused')]).toMatchObject([0, [{ hold: { kind } }]]);
      expect(phone.touches[0].timeMs).toBeGreaterThan(100_000);
      expect(summary.totalMs - summary.pausedMs).toBeLessThan(5000);
    },
  );
});

describe('giving up', () => {
  it('stops at an unknown screen and saves it', async ({ expect }) => {
    const { phone, play } = virtual();
    phone.showPopup('unknown');
    const { code, events } = await play({ patience: 3 });
    expect([code, phone.touches]).toEqual([4, []]);
    expect(events('paused')).toMatchObject([{ hold: { kind: 'unknown-screen' } }]);
    expect(existsSync(events('summary')[0].screenshot)).toBe(true);
  });

  it('plays under another activity only once that is accepted', async ({ expect }) => {
    const activity = 'com.tencent.mm/com.tencent.mm.plugin.game.NewUI';
    const { phone, play } = virtual({ activity });
    const { code, stderr, events } = await play({ patience: 1 });
    expect([code, phone.touches, events('summary')[0].screenshot]).toEqual([4, [], undefined]);
    expect(stderr).toContain(`--activity ${activity}`);
    expect((await play({ levels: 1, activity })).code).toBe(0);
  });

  it.for([
    [{ repeatBoard: true }, 'same-board', 2],
    [{ deadNextButton: true }, 'dead-button', 3],
  ] as const)('stops with %o', async ([game, reason, presses], { expect }) => {
    const { phone, play } = virtual({ game });
    const { code, events } = await play();
    expect([code, events('summary')[0].reason]).toEqual([4, reason]);
    expect(phone.touches.filter(({ target }) => target === 'next')).toHaveLength(presses);
  });

  it('says so when a board has no path', async ({ expect }) => {
    const { play } = virtual({ game: { boards: [['#S###', '#####', '#####']] } });
    const { code, stderr } = await play({ dryRun: true });
    expect([code, stderr]).toEqual([1, expect.stringContaining('No path')]);
  });

  it('stops when the minutes are up', async ({ expect }) => {
    const { phone, play } = virtual();
    const { code, events } = await play({ minutes: 0.05 });
    expect([code, events('summary')[0]]).toMatchObject([0, { reason: 'minutes', levels: phone.game.wins }]);
  });
});

describe('leaving no trace', () => {
  it('after a cable pulled in the last moves of a stroke', async ({ expect }) => {
    const { phone, play } = virtual({ game: { tiles: [14, 14] } });
    inMidStroke(phone, () => phone.unplug(500), 12);
    const actions: string[] = [];
    for (const action of ['down', 'up'] as const) phone.on(action, () => actions.push(action));
    const { code, events } = await play({ levels: 1 });
    expect([code, events('missed'), actions]).toEqual([0, [], ['down', 'up', 'down', 'up']]);
  });
});
