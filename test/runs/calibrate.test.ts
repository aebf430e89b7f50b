import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { openLesson } from '../../src/bot/teach/open-lesson.js';
import { QUICK_LINK, traces } from '../support/phones.js';
import { virtual } from '../support/virtual.js';

describe('calibrating', () => {
  it.for([
    { android: 7, width: 720, height: 1280 },
    { android: 10, width: 720, height: 1440 },
    { android: 14, width: 1080, height: 2400 },
    { android: 15, width: 1440, height: 3200 },
  ])('measures $width×$height, and play uses it', async (options) => {
    const { phone, calibrate, play } = virtual({
      ...options,
      costs: QUICK_LINK,
      game: { seed: options.android, tiles: [14, 14] },
    });
    const before = traces(phone);
    const capture = options.android === 7 ? undefined : 'raw';
    const found = await calibrate({ capture });
    expect(found).toMatchObject({ game: 'yibihua', resolution: `${options.width}x${options.height}` });
    expect(Math.abs(found.restart.left + found.restart.width / 2 - phone.locate('restart').x)).toBeLessThan(
      10,
    );
    expect([...found.files, found.picture].every(existsSync)).toBe(true);
    expect([phone.game.wins, phone.game.line.length, traces(phone)]).toEqual([0, 1, before]);

    const played = await play({ levels: 1, capture });
    expect([played.code, played.stderr]).toEqual([0, '']);
    expect(played.stdout).toContain(`Using the calibration: ${found.touch}, ${found.paceMs} ms`);
    expect([played.events('level')[0].strokes, phone.wrongTouches]).toEqual([1, []]);
  });

  it('gives a game that follows only a slow drag a slow pace', async () => {
    const { calibrate, play } = virtual({ game: { minDwellMs: 120 } });
    const { paceMs } = await calibrate();
    expect(paceMs).toBeGreaterThan(120);
    expect(paceMs).toBeLessThan(260);
    expect((await play({ levels: 2 })).events('level').map(({ strokes }) => strokes)).toEqual([1, 1]);
  });

  it('accepts the activity in front, but never a chat', async () => {
    const { phone, calibrate, play } = virtual({
      activity: 'com.tencent.mm/com.tencent.mm.plugin.game.NewUI',
    });
    phone.switchToChat(undefined, { showingBoard: true });
    await expect(calibrate()).rejects.toHaveProperty('problem');
    expect(phone.touches).toEqual([]);
    phone.returnToGame();
    expect((await calibrate()).newActivity.name).toContain('NewUI');
    expect((await play({ levels: 1 })).code).toBe(0);
  });

  it('says when a calibration no longer fits, and plays on', async () => {
    const { calibrate, play } = virtual();
    const { files } = await calibrate();
    const geometry = JSON.parse(readFileSync(files[0], 'utf8'));
    geometry.restart.box.top -= 200;
    writeFileSync(files[0], JSON.stringify(geometry));
    const { code, stderr } = await play({ levels: 1 });
    expect([code, stderr]).toEqual([0, expect.stringContaining('no longer fits')]);
  });

  it('plays a third game after naming it and teaching its button', async () => {
    const { phone, host, calibrate, play } = virtual({ game: { name: 'meadow' } });
    expect([(await play({ patience: 1 })).code, phone.touches]).toEqual([4, []]);
    expect((await calibrate({ game: '草地' })).isNew).toBe(true);
    expect((await play({ patience: 2 })).code).toBe(4);
    await (await openLesson(host(), 'last')).save({ ...phone.locate('next'), action: 'next' });
    const { code, events } = await play({ levels: 3 });
    expect([code, events('game')[0].game]).toEqual([0, '草地']);
    expect([phone.game.wins, phone.wrongTouches]).toEqual([4, []]);
  });
});

describe('diagnosing', () => {
  const statuses = (checks) => Object.fromEntries(checks.map(({ check, status }) => [check, status]));

  it('draws one tile and undoes it', async () => {
    const { phone, diagnose } = virtual({ android: 8 });
    const before = traces(phone);
    expect(statuses(await diagnose())).toEqual({
      android: 'ok',
      screen: 'ok',
      app: 'ok',
      capture: 'ok',
      board: 'ok',
      touch: 'ok',
    });
    expect(phone.touches.map(({ target }) => target)).toEqual(['tile', 'restart']);
    expect([phone.game.line.length, traces(phone)]).toEqual([1, before]);
  });

  it.each(['ignored', 'refused'] as const)(
    "gives the maker's remedy for touches that are %s",
    async (touches) => {
      const { status, message } = (await virtual({ maker: 'Redmi', quirks: { touches } }).diagnose()).at(-1);
      expect([status, message]).toEqual(['fail', expect.stringContaining('Security settings')]);
      expect(message).not.toContain('vivo');
    },
  );

  it('touches nothing on a locked phone', async () => {
    const { phone, diagnose } = virtual();
    phone.lock();
    expect([statuses(await diagnose()), phone.touches]).toMatchObject([
      { screen: 'fail', touch: 'skip' },
      [],
    ]);
  });
});
