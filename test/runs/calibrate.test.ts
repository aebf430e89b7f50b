import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'vitest';
import { encodePicture } from '../../src/image/encode.js';
import { SimulatedPhone } from '../../src/sim/index.js';
import { runCli, scratchFolder } from '../support/cli.js';
import { smallPhone, traces, withPhones } from '../support/phones.js';

describe.concurrent('autoplay calibrate', () => {
  it.for([
    { android: 7, width: 720, height: 1280 },
    { android: 10, width: 720, height: 1440 },
    { android: 8, width: 1080, height: 1920 },
    { android: 14, width: 1080, height: 2400 },
    { android: 15, width: 1440, height: 3200 },
  ])('measures $width×$height, and play uses it', async (options, { expect }) => {
    const phone = new SimulatedPhone({
      ...options,
      costs: 'usb',
      game: { seed: options.android, tiles: [14, 20] },
    });
    const before = traces(phone);
    await withPhones(phone, async ({ run }) => {
      const { code, events } = await run('calibrate', '--json');
      const [found] = events('calibrated');
      expect([code, found]).toMatchObject([
        0,
        { game: 'yibihua', resolution: `${options.width}x${options.height}` },
      ]);
      const restart = phone.locate('restart');
      expect(Math.abs(found.restart.left + found.restart.width / 2 - restart.x)).toBeLessThan(10);
      expect([...found.files, found.picture].every(existsSync)).toBe(true);
      expect([phone.game.wins, phone.game.line.length, traces(phone)]).toEqual([0, 1, before]);

      const played = await run('--levels', 2);
      expect([played.code, played.stderr]).toEqual([0, '']);
      expect(played.stdout).toContain(`Using the calibration: ${found.touch}, ${found.paceMs} ms`);
    });
    expect([phone.game.downsPerBoard.at(-1), phone.wrongTouches]).toEqual([1, []]);
  });

  it('gives a game that follows only a slow drag a slow pace', async ({ expect }) => {
    const phone = smallPhone({ game: { minDwellMs: 120 } });
    await withPhones(phone, async ({ run }) => {
      const [{ paceMs }] = (await run('calibrate', '--json')).events('calibrated');
      expect(paceMs).toBeGreaterThan(120);
      expect(paceMs).toBeLessThan(260);
      expect((await run('--json', '--levels', 2)).events('level').map(({ strokes }) => strokes)).toEqual([
        1, 1,
      ]);
    });
  });

  it('accepts the activity in front, but never a chat', async ({ expect }) => {
    const phone = smallPhone({ activity: 'com.tencent.mm/com.tencent.mm.plugin.game.NewUI' });
    await withPhones(phone, async ({ run }) => {
      phone.switchToChat(undefined, { showingBoard: true });
      expect([(await run('calibrate')).code > 0, phone.touches]).toEqual([true, []]);
      phone.returnToGame();
      expect((await run('calibrate')).stdout).toContain('now counts as this game');
      expect((await run('--levels', 1)).code).toBe(0);
    });
  });

  it('says when a calibration no longer fits, and plays on', async ({ expect }) => {
    const phone = smallPhone();
    await withPhones(phone, async ({ run }) => {
      const [{ files }] = (await run('calibrate', '--json')).events('calibrated');
      const geometry = JSON.parse(readFileSync(files[0], 'utf8'));
      geometry.restart.box.top -= 200;
      writeFileSync(files[0], JSON.stringify(geometry));
      const { code, stderr } = await run('--levels', 1);
      expect([code, stderr]).toEqual([0, expect.stringContaining('no longer fits')]);
    });
  });

  it('measures a screenshot; profiles lists, shows and resets it', async ({ expect }) => {
    const home = scratchFolder();
    writeFileSync(join(home, '截图.png'), await encodePicture(smallPhone().screenshot(), 'png'));
    const run = (...args: string[]) => runCli([...args, '--json'], { home });
    const resolutions = async () =>
      (await run('profiles')).events('profile').find(({ name }) => name === 'yibihua').resolutions;
    expect((await run('calibrate', '--from', '截图.png')).code).toBe(0);
    expect(await resolutions()).toEqual(['540x960']);
    expect((await run('profiles', 'show', 'yibihua')).events()[0].geometries[0].frame).toEqual({
      width: 540,
      height: 960,
    });
    const [{ files }] = (await run('profiles', 'reset', 'yibihua')).events('reset');
    expect(existsSync(`${files[0]}.bak`)).toBe(true);
    expect(await resolutions()).toEqual([]);
    expect((await run('calibrate', '--from', '截图.png', '--game', '../x')).code).toBe(2);
  });

  it('plays a third game after calibrate --game and teach alone', async ({ expect }) => {
    const phone = smallPhone({ game: { name: 'meadow' } });
    await withPhones(phone, async ({ run }) => {
      expect((await run('--patience', 1)).code).toBe(4);
      expect(phone.touches).toEqual([]);
      expect((await run('calibrate', '--game', '草地')).code).toBe(0);
      expect((await run('--patience', 2)).code).toBe(4);
      const { x, y } = phone.locate('next');
      expect(
        (await run('teach', '--last', '--at', `${Math.round(x)},${Math.round(y)}`, '--action', 'next')).code,
      ).toBe(0);
      const { code, events } = await run('--json', '--levels', 3);
      expect([code, events('game')[0].game]).toEqual([0, '草地']);
    });
    expect([phone.game.wins, phone.wrongTouches]).toEqual([4, []]);
  });
});

describe.concurrent('autoplay doctor', () => {
  const statuses = (events) =>
    Object.fromEntries(events('check').map(({ check, status }) => [check, status]));

  it('draws one tile and undoes it', async ({ expect }) => {
    const phone = smallPhone({ android: 8 });
    const before = traces(phone);
    const { code, events } = await withPhones(phone, ({ run }) => run('doctor', '--json'));
    expect([code, statuses(events)]).toMatchObject([
      0,
      {
        server: 'ok',
        phone: 'ok',
        android: 'ok',
        screen: 'ok',
        app: 'ok',
        capture: 'ok',
        board: 'ok',
        touch: 'ok',
      },
    ]);
    expect(phone.touches.map(({ target }) => target)).toEqual(['tile', 'restart']);
    expect([phone.game.line.length, traces(phone)]).toEqual([1, before]);
  });

  it('gives the remedy for touches that do not land', async ({ expect }) => {
    const phone = smallPhone({ maker: 'Redmi', quirks: { touches: 'ignored' } });
    const { code, stdout } = await withPhones(phone, ({ run }) => run('doctor'));
    expect([code, stdout]).toEqual([3, expect.stringMatching(/FAILED +touch[\s\S]*Security settings/)]);
  });

  it('touches nothing on a locked phone', async ({ expect }) => {
    const phone = smallPhone();
    phone.lock();
    const { code, events } = await withPhones(phone, ({ run }) => run('doctor', '--json'));
    expect([code, statuses(events), phone.touches]).toMatchObject([4, { screen: 'fail', touch: 'skip' }, []]);
  });
});
