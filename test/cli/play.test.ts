import { describe, it } from 'vitest';
import { until } from '../support/cli.js';
import { inMidStroke, STREAMS, smallPhone, traces, withPhones } from '../support/phones.js';

describe.concurrent('the command leaves no trace', () => {
  it.for([
    [8, 'SIGINT'],
    [14, 'SIGTERM'],
  ] as const)('on Android %i after %s in mid-stroke', async ([android, signal], { expect }) => {
    const phone = smallPhone({ android, game: { tiles: [40, 44] }, quirks: STREAMS });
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
    const phone = smallPhone({
      android,
      game: { tiles: [40, 44] },
      quirks: { ...STREAMS, silentLoss: true },
    });
    Object.assign(phone.settings.system, { accelerometer_rotation: '0' });
    const before = traces(phone);
    await withPhones(phone, async ({ start, run }) => {
      const bot = start('--pace', 100);
      inMidStroke(phone, () => bot.child.kill('SIGKILL'));
      await bot.done;
      expect(traces(phone)).not.toEqual(before);
      const { code, stderr } = await run('--levels', 1);
      expect(code, stderr).toBe(0);
    });
    expect([traces(phone), phone.wrongTouches]).toEqual([before, []]);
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

describe('the command', () => {
  it('plays eight phones from one process, past a ninth that is unauthorised', async ({ expect }) => {
    const phones = Array.from({ length: 9 }, (_, index) =>
      smallPhone({
        serial: `phone:${index}`,
        android: 7 + index,
        width: 360,
        height: 640,
        game: { seed: index },
      }),
    );
    phones[8].revokeAuthorisation();
    await withPhones(phones, async ({ run }) => {
      const { code, events } = await run('--json', '--all', '--levels', 1, '--patience', 3);
      expect(code).toBe(3);
      expect(events('error')).toMatchObject([{ serial: 'phone:8', code: 'unauthorized' }]);
      expect(events('summary').map(({ levels }) => levels)).toEqual(Array(8).fill(1));
      expect(phones.flatMap((phone) => phone.wrongTouches)).toEqual([]);

      const several = await run();
      expect(several.code).toBe(3);
      expect(several.stderr).toMatch(/Several phones.*-s SERIAL/);
    });
  });
});
