import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fileKey } from '../../src/store/folders.js';
import { lockPhone } from '../../src/store/phone-lock.js';
import { ROOT } from '../support/cli.js';
import { inMidStroke, traces } from '../support/phones.js';
import { connectAs, tiny } from '../support/tiny.js';

type Rig = ReturnType<typeof tiny>;
const ledgersOf = ({ configDir }: Rig) => readdirSync(join(configDir, 'traces'));

/** Leaves the phone changed and the ledger behind, as a link that fades for good does. */
async function abandon(rig: Rig, serial: string) {
  const { phone, play } = rig;
  phone.quirks.silentLoss = true;
  inMidStroke(phone, () => phone.unplug());
  await play({ patience: 1 }, await connectAs(rig, serial, phone));
  phone.reconnect();
  expect(phone.settings.global.stay_on_while_plugged_in).toBe('7');
}

const playAs = async (rig: Rig, serial: string) =>
  rig.play({ levels: 1 }, await connectAs(rig, serial, rig.phone));

describe('monkey', () => {
  it('is ended so that it resets nothing, even where settings cannot be written', async () => {
    const { phone, play } = tiny({ android: 8, quirks: { settingsDenied: true } });
    const before = traces(phone);
    const { code, events } = await play({ levels: 1 });
    expect([code, events('left-changed'), traces(phone)]).toEqual([0, [], before]);
  });

  it.for([10, 12])('that crashes there on Android %i has the rotation locked again', async (android) => {
    const { phone, play } = tiny({ android, quirks: { settingsDenied: true, monkey: 'already-registered' } });
    phone.settings.system.user_rotation = '2';
    const before = traces(phone);
    expect([(await play({ touch: 'monkey' })).events('left-changed'), traces(phone)]).toEqual([[], before]);
  });

  it.for(['an old exception', "another app's crash", 'its start'])(
    'is not blamed for a link that is cut after %s',
    async (what) => {
      const { phone, play } = tiny({ android: 8, quirks: { miui: true } });
      // The first look is through by then, so the stroke is what meets the cut.
      if (what === 'its start') phone.after(560, () => phone.unplug(1));
      else inMidStroke(phone, () => phone.unplug(300));
      if (what === 'an old exception')
        phone.after(300, () => phone.monkeySays('java.io.IOException: survived'));
      if (what === "another app's crash")
        inMidStroke(phone, () => phone.monkeySays('// CRASH: a\n// java.lang.Exception'), 2);
      const { code, events } = await play({ levels: 1 });
      expect([code, events('touch-method'), events('disconnected').length]).toEqual([0, [], 1]);
    },
  );
});

describe('a pulled cable', () => {
  it.for([10, 14])('has a phone with Android %i clean up by itself', async (android) => {
    const { phone, play } = tiny({ android });
    const before = traces(phone);
    inMidStroke(phone, () => phone.unplug());
    const { code } = await play({ patience: 1 });
    expect([code, phone.link, traces(phone)]).toEqual([3, 'unplugged', before]);
  });

  it('ends a monkey that was still starting', async () => {
    const { phone, play } = tiny({ android: 8 });
    let wasRunning = false;
    phone.after(300, () => {
      wasRunning = phone.monkeyRunning;
      phone.unplug();
    });
    await play({ patience: 1 });
    expect([wasRunning, phone.monkeyRunning]).toEqual([true, false]);
  });

  it('that is plugged in again has the screen kept on again, and the phone cleans up a second time', async () => {
    const { phone, play } = tiny();
    const before = traces(phone);
    let stayOn: string;
    inMidStroke(phone, () => phone.unplug(500));
    phone.once('win', () => {
      stayOn = phone.settings.global.stay_on_while_plugged_in;
      phone.unplug();
    });
    await play({ patience: 1 });
    expect([stayOn, traces(phone)]).toEqual(['7', before]);
  });
});

describe('a setting that the owner changes meanwhile', () => {
  it.for(['the run ends', 'the cable is pulled'])('stays when %s', async (ending) => {
    const { phone, play } = tiny({ android: 8 });
    const owners = {
      screen_off_timeout: '15000',
      ...(ending === 'the run ends' && { accelerometer_rotation: '1' }),
    };
    inMidStroke(phone, () => {
      Object.assign(phone.settings.system, owners);
      if (ending !== 'the run ends') phone.unplug();
    });
    await play({ levels: 1, patience: 1 });
    expect(phone.settings).toMatchObject({ system: owners, global: { stay_on_while_plugged_in: '0' } });
  });
});

describe('the ledger', () => {
  it('that cannot be written keeps the bot from changing anything', async () => {
    const { phone, play, configDir } = tiny({ android: 8 });
    writeFileSync(join(configDir, 'traces'), 'a file where the folder should be');
    const { code, events, stderr } = await play({ levels: 1 });
    expect([code, events('no-ledger').length, stderr]).toEqual([
      0,
      1,
      expect.stringContaining('--config-dir'),
    ]);
    expect(phone.commands.filter((command) => /settings put|^shell:monkey/.test(command))).toEqual([]);
  });

  it.for([
    ['', {}, false],
    [', after a restart', {}, true],
    [', without a serial number', { hardwareSerial: '' }, true],
  ] as const)('is found over another connection%s', async ([, options, restarts]) => {
    const rig = tiny(options);
    const before = traces(rig.phone);
    await abandon(rig, '192.168.1.9:5555');
    if (restarts) rig.phone.reboot();
    await playAs(rig, 'cable');
    expect([traces(rig.phone), ledgersOf(rig)]).toEqual([before, []]);
  });

  it("is not taken for a clone's", async () => {
    const one = tiny();
    const clone = tiny({ screenTimeoutMs: 120_000 }, one);
    const before = [one, clone].map(({ phone }) => traces(phone));
    await abandon(one, '127.0.0.1:1');
    one.phone.reboot();
    await playAs(clone, '127.0.0.1:2');
    await playAs(one, '127.0.0.1:1');
    expect([one, clone].map(({ phone }) => traces(phone))).toEqual(before);
  });

  it.for(['simulated-1', '192.168.1.9:41234'])('of version 0.1.0 is found over %s', async (serial) => {
    const rig = tiny({ android: 8 });
    const before = traces(rig.phone);
    const stored = join(ROOT, 'test/fixtures/format-1/traces');
    const name = `${fileKey(fileKey('Simulated Phone', 'simulated-1'), 'simulated-1')}.json`;
    mkdirSync(join(rig.configDir, 'traces'));
    cpSync(join(stored, readdirSync(stored)[0]), join(rig.configDir, 'traces', name));
    Object.assign(rig.phone.settings.system, { accelerometer_rotation: '1', screen_off_timeout: '300000' });
    rig.phone.settings.global.stay_on_while_plugged_in = '7';
    await playAs(rig, serial);
    expect([traces(rig.phone), ledgersOf(rig)]).toEqual([before, []]);
  });
});

describe('the lock', () => {
  it('holds over another connection and another adb server', async () => {
    const rig = tiny();
    const [first, second] = [
      await connectAs(rig, 'cable', rig.phone),
      await connectAs(rig, 'wifi:5555', rig.phone),
    ];
    const playing = rig.play({ levels: 1 }, first);
    await rig.clock.until(() => rig.phone.touches.length > 0);
    await expect(rig.play({ levels: 1 }, second)).rejects.toMatchObject({ code: 'phone-busy' });
    expect((await playing).code).toBe(0);
  });

  it('of version 0.1.0 is heeded', async () => {
    const { connect, play } = tiny();
    const bot = await connect();
    const unlock = await lockPhone(fileKey('simulated', bot.facts.bootId, 'simulated-1'));
    await expect(play({ levels: 1 }, bot).finally(unlock)).rejects.toMatchObject({ code: 'phone-busy' });
  });
});
