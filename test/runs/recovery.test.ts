import { existsSync } from 'node:fs';
import { describe, it } from 'vitest';
import type { SimulatedPhone } from '../../src/sim/index.js';
import { until } from '../support/cli.js';
import { inMidStroke, play, smallPhone, traces, withPhones } from '../support/phones.js';

describe.concurrent('recovery', () => {
  const faults: [string, (phone: SimulatedPhone) => void][] = [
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
    const phone = smallPhone();
    inMidStroke(phone, () => fault(phone));
    const { code } = await play(phone, ['--levels', 2]);
    expect([code, phone.game.wins, phone.wrongTouches]).toEqual([0, 2, []]);
  });

  it('goes on from the head of a half-drawn board', async ({ expect }) => {
    const phone = smallPhone({ game: { drawnTiles: 6 } });
    const head = phone.game.line[5];
    expect((await play(phone, ['--levels', 1])).code).toBe(0);
    expect(phone.game).toMatchObject({ wins: 1, restarts: 0, downsPerBoard: [1] });
    expect(Math.hypot(phone.touches[0].point.x - head.x, phone.touches[0].point.y - head.y)).toBeLessThan(10);
  });

  it.for(['yibihua', 'lianyilian'] as const)('clears a dead-end line in %s', async (name, { expect }) => {
    const phone = smallPhone({ game: { name, boards: [['S###', '####', '####']] } });
    await withPhones(phone, async ({ run }) => {
      const [{ path, points }] = (await run('--json', '--dry-run')).events('board');
      expect(phone.touches).toEqual([]);
      // Along the middle row, which cuts the top row off from the bottom one.
      for (const [index, cell] of ['0,0', '1,0', '1,1', '1,2', '1,3'].entries()) {
        const [x, y] = points[path.map(String).indexOf(cell)];
        phone.touch(index === 0 ? 'down' : 'move', { x, y });
        await until(() => phone.game.line.length === index + 1);
        if (index === 4) phone.touch('up', { x, y });
      }
      expect((await run('--levels', 1)).code).toBe(0);
    });
    expect(phone.game).toMatchObject({ wins: 1, restarts: name === 'yibihua' ? 1 : 0 });
    expect(phone.wrongTouches).toEqual([]);
  });

  it('slows down for a game that stalls', async ({ expect }) => {
    const phone = smallPhone({ android: 8, game: { tiles: [40, 44], stall: { frames: 5, every: 45 } } });
    const { code, events } = await play(phone, ['--levels', 2]);
    expect([code, phone.wrongTouches]).toEqual([0, []]);
    expect(events('missed')[0].paceMs).toBeGreaterThan(100);
  });

  it.for([{ animationScale: 2.5 }, { animationScale: 0.5 }, { unevenness: 1 }])(
    'keeps to a game with %o',
    async (timing, { expect }) => {
      const phone = smallPhone({ game: timing });
      expect((await play(phone, ['--levels', 5])).code).toBe(0);
      expect([phone.game.downsPerBoard, phone.wrongTouches]).toEqual([[1, 1, 1, 1, 1], []]);
    },
  );

  it('starts on a result screen, without counting it as a win', async ({ expect }) => {
    const phone = smallPhone({ game: { startOn: 'result' } });
    expect((await play(phone, ['--levels', 1])).code).toBe(0);
    expect(phone.touches.map(({ target }) => target)).toEqual(['next', 'tile']);
  });
});

describe.concurrent('giving up', () => {
  it('stops at an unknown screen and saves it', async ({ expect }) => {
    const phone = smallPhone();
    phone.showPopup('unknown');
    const { code, events } = await play(phone, ['--patience', 3]);
    expect([code, phone.touches]).toEqual([4, []]);
    expect(events('paused')).toMatchObject([{ hold: { kind: 'unknown-screen' } }]);
    expect(existsSync(events('summary')[0].screenshot)).toBe(true);
  });

  it('plays under another activity only once that is accepted', async ({ expect }) => {
    const activity = 'com.tencent.mm/com.tencent.mm.plugin.game.NewUI';
    const phone = smallPhone({ activity });
    const { code, stderr, events } = await play(phone, ['--patience', 1]);
    expect([code, phone.touches, events('summary')[0].screenshot]).toEqual([4, [], undefined]);
    expect(stderr).toContain(`--activity ${activity}`);
    expect((await play(phone, ['--levels', 1, '--activity', activity])).code).toBe(0);
  });

  it.for([
    [{ repeatBoard: true }, 'same-board', 2],
    [{ deadNextButton: true }, 'dead-button', 3],
  ] as const)('stops with %o', async ([game, reason, presses], { expect }) => {
    const phone = smallPhone({ game });
    const { code, events } = await play(phone, []);
    expect([code, events('summary')[0].reason]).toEqual([4, reason]);
    expect(phone.touches.filter(({ target }) => target === 'next')).toHaveLength(presses);
  });

  it('says so when a board has no path', async ({ expect }) => {
    const phone = smallPhone({ game: { boards: [['#S###', '#####', '#####']] } });
    const { code, stderr } = await play(phone, ['--dry-run']);
    expect([code, stderr]).toEqual([1, expect.stringContaining('No path')]);
  });

  it('stops when the minutes are up', async ({ expect }) => {
    const phone = smallPhone();
    const { code, events } = await play(phone, ['--minutes', 0.05]);
    expect([code, events('summary')[0]]).toMatchObject([0, { reason: 'minutes', levels: phone.game.wins }]);
  });
});

describe.concurrent('leaving no trace', () => {
  it.for([
    [8, 'SIGINT'],
    [14, 'SIGTERM'],
  ] as const)('on Android %i after %s in mid-stroke', async ([android, signal], { expect }) => {
    const phone = smallPhone({ android, game: { tiles: [40, 44] } });
    Object.assign(phone.settings.system, { accelerometer_rotation: '0', user_rotation: '0' });
    const before = traces(phone);
    await withPhones(phone, async ({ start }) => {
      const bot = start('--pace', 100);
      let during = before;
      inMidStroke(phone, () => {
        during = traces(phone);
        bot.child.kill(signal);
      });
      expect((await bot.done).code).toBe(130);
      expect(during.settings.global.stay_on_while_plugged_in).toBe('7');
    });
    expect([phone.game.wins, traces(phone)]).toEqual([0, before]);
  });

  it.for([8, 14])('on Android %i, by the run after a killed one', async (android, { expect }) => {
    const phone = smallPhone({ android, game: { tiles: [40, 44] } });
    Object.assign(phone.settings.system, { accelerometer_rotation: '0' });
    const before = traces(phone);
    await withPhones(phone, async ({ start, run }) => {
      const bot = start('--pace', 100);
      inMidStroke(phone, () => bot.child.kill('SIGKILL'));
      await bot.done;
      expect(traces(phone)).not.toEqual(before);
      expect((await run('--levels', 1)).code).toBe(0);
    });
    expect([traces(phone), phone.wrongTouches]).toEqual([before, []]);
  });

  it('after a cable pulled in the last moves of a stroke', async ({ expect }) => {
    const phone = smallPhone({ game: { tiles: [14, 14] } });
    inMidStroke(phone, () => phone.unplug(500), 12);
    const actions: string[] = [];
    for (const action of ['down', 'up'] as const) phone.on(action, () => actions.push(action));
    const { code, events } = await play(phone, ['--levels', 1]);
    expect([code, events('missed'), actions]).toEqual([0, [], ['down', 'up', 'down', 'up']]);
  });

  it('when the reader of its output goes away', async ({ expect }) => {
    const phone = smallPhone({ android: 8 });
    const before = traces(phone);
    await withPhones(phone, async ({ start }) => {
      const bot = start();
      await until(() => bot.output.stdout.includes('Level 1'));
      bot.child.stdout.destroy();
      expect((await bot.done).stderr).not.toMatch(/EPIPE|Error/);
    });
    expect(traces(phone)).toEqual(before);
  });

  it('and lets no second run drive the phone', async ({ expect }) => {
    const phone = smallPhone();
    await withPhones(phone, async ({ start, run }) => {
      const first = start();
      await until(() => phone.touches.length > 0);
      const second = await run();
      expect([second.code, second.stderr]).toEqual([3, expect.stringMatching(/Another autoplay/)]);
      first.child.kill('SIGINT');
      await first.done;
    });
    expect(phone.wrongTouches).toEqual([]);
  });
});
