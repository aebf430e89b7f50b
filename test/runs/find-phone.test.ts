import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { TcpAdbServer } from '../../src/adb/tcp-server.js';
import { Bot } from '../../src/bot/bot.js';
import { emulatorPorts } from '../../src/bot/connect/emulator-ports.js';
import { Host } from '../../src/bot/connect/host.js';
import { pairPhone } from '../../src/bot/connect/pair.js';
import { DirectServer } from '../../src/sim/index.js';
import { deviceText } from '../../src/text/device.js';
import { runCli, scratchFolder, until } from '../support/cli.js';
import { smallPhone, withPhones } from '../support/phones.js';
import { freePort, hasAdb, startRealAdb } from '../support/real-adb.js';
import { TINY, tiny } from '../support/tiny.js';
import { VirtualClock } from '../support/virtual-clock.js';
import { serveAdbDaemon } from '../support/wire/daemon.js';
import { serveAdbServer } from '../support/wire/server.js';

const serialsOf = (phones: readonly { serial: string }[]) => phones.map(({ serial }) => serial);

describe('the list of phones', () => {
  const clock = new VirtualClock();
  const phone = (options = {}) => smallPhone({ ...TINY, ...options, clock });
  const hostOf = (phones, options = {}) =>
    new Host({ configDir: scratchFolder(), clock, ...options }, new DirectServer(phones));

  it('has a phone that is listed twice once, by its cable, and keeps clones apart', async () => {
    const [twice, clone] = [phone(), phone()];
    expect(serialsOf(await hostOf({ '192.168.1.9:5555': twice, cable: twice }).phones())).toEqual(['cable']);
    const three = { '127.0.0.1:1': twice, '127.0.0.1:2': twice, '127.0.0.1:3': clone };
    for (const options of [{ all: true }, { serials: Object.keys(three) }])
      expect(serialsOf(await hostOf(three, options).phones())).toEqual(['127.0.0.1:1', '127.0.0.1:3']);
  });

  it('gives every state as a value, waits for no phone that hangs, and asks each phone once', async () => {
    const [ready, locked, gone, hung] = ['a', 'b', 'c', 'd'].map((serial) => phone({ serial }));
    locked.revokeAuthorisation();
    gone.goOffline();
    hung.hangCommands(99);
    const host = hostOf({ ready, 'emulator-2': locked, '127.0.0.1:3': locked, gone, hung });
    const startedAtMs = clock.now();
    const { phones } = await host.survey();
    expect(
      phones.map(({ serial, aliases, facts, problem }) => [serial, aliases, facts?.sdk, problem?.code]),
    ).toEqual([
      ['ready', [], 34, undefined],
      ['emulator-2', ['127.0.0.1:3'], undefined, 'unauthorized'],
      ['gone', [], undefined, 'offline'],
      ['hung', [], undefined, undefined],
    ]);
    const asked = ready.totals.commands;
    await host.survey();
    expect([ready.totals.commands, clock.now() - startedAtMs]).toEqual([asked, 1500]);
  });

  it('tells of a missing adb as a value too', async () => {
    const { problem } = await new Host({ port: await freePort(), adb: 'nowhere' }).survey();
    expect(problem.code).toBe('no-adb');
  });

  it('takes the ports from the option, then the environment, and has the usual ones otherwise', () => {
    const env = { AUTOPLAY_EMULATOR_PORTS: '11, 12' };
    expect([emulatorPorts([13], env), emulatorPorts(undefined, env)]).toEqual([[13], [11, 12]]);
    expect(emulatorPorts(undefined, { AUTOPLAY_EMULATOR_PORTS: 'none' })).toEqual([]);
    expect(emulatorPorts(undefined, {})).toEqual(expect.arrayContaining([5555, 7555, 16384, 21503, 62001]));
    expect(() => emulatorPorts(undefined, { AUTOPLAY_EMULATOR_PORTS: '70000' })).toThrow('bad-option');
  });

  it.each(['en', 'zh'])('that is empty says in %s that HarmonyOS 5 has no adb', (language) => {
    expect(deviceText[language].failure({ code: 'no-phone', detail: '' }, '')).toContain('HarmonyOS 5');
  });
});

describe('an owner who has yet to tap Allow', () => {
  it('is asked once and waited for', async () => {
    const { phone, host } = tiny();
    phone.revokeAuthorisation(20_000);
    const asked = [];
    const bot = await Bot.connect(host(), undefined, { onWait: (...told) => asked.push(told) });
    expect([bot.facts.sdk, asked]).toEqual([34, [[phone.serial, 30]]]);
  });

  it('is waited for until patience ends or the user stops', async () => {
    const { phone, host } = tiny();
    phone.revokeAuthorisation(20_000);
    await expect(Bot.connect(host({ patience: 5 }), undefined, {})).rejects.toMatchObject({
      code: 'unauthorized',
    });
    await expect(Bot.connect(host(), undefined, { signal: AbortSignal.abort() })).rejects.toMatchObject({
      problem: { stop: { reason: 'interrupted' } },
    });
  });
});

it('takes -s more than once, and goes on past a phone that is missing or waits for Allow', async () => {
  const phones = ['a', 'b', 'c'].map((serial) => smallPhone({ ...TINY, serial }));
  phones[2].revokeAuthorisation();
  await withPhones(phones, async ({ start }) => {
    const bot = start('--json', '--dry-run', '-s', 'a', '-s', 'nobody', '-s', 'c');
    await until(() => bot.events('summary').length > 0);
    phones[2].reconnect();
    const { code, events } = await bot.done;
    expect([code, ...['summary', 'waiting', 'error'].map((name) => serialsOf(events(name)))]).toEqual([
      3,
      ['a', 'c'],
      ['c'],
      ['nobody'],
    ]);
  });
});

it('pairs over Wi-Fi, and says what to do about a wrong code', async () => {
  const phone = smallPhone({ ...TINY, serial: 'adb-X-Y._adb-tls-connect._tcp' });
  phone.unplug();
  const extra = (request: string) => {
    if (!request.startsWith('host:pair:')) return undefined;
    if (request !== 'host:pair:482915:phone.invalid:37123')
      return 'Failed: Wrong password or connection was dropped.';
    phone.reconnect();
    return 'Successfully paired to phone.invalid:37123 [guid=adb-X-Y]';
  };
  const { port, close } = await serveAdbServer([phone], { extra });
  try {
    const wrong = pairPhone(new Host({ port }), 'phone.invalid:37123', '111111');
    await expect(wrong).rejects.toMatchObject({
      code: 'pairing-failed',
      detail: expect.stringContaining('Wrong'),
    });
    const { code, events } = await runCli([
      'pair',
      'phone.invalid：37123',
      '482',
      '915',
      '--json',
      '-P',
      port,
    ]);
    expect([code, events()]).toMatchObject([0, [{ event: 'paired', serial: phone.serial }]]);
  } finally {
    await close();
  }
});

describe.skipIf(!hasAdb)('emulators behind a real adb server', () => {
  let adb: Awaited<ReturnType<typeof startRealAdb>>;
  let server: TcpAdbServer;
  beforeAll(async () => {
    adb = await startRealAdb();
    server = new TcpAdbServer({ host: '127.0.0.1', port: adb.port });
  });
  afterAll(() => adb.close());

  async function withPorts(
    count: number,
    work: (ports: number[]) => Promise<void>,
    isBooting?: () => boolean,
  ) {
    const phone = smallPhone(TINY);
    const daemons = await Promise.all(Array.from({ length: count }, () => serveAdbDaemon(phone, isBooting)));
    await work(daemons.map(({ port }) => port)).finally(async () => {
      for (const { port, close } of daemons) await server.hangUp(`127.0.0.1:${port}`).then(close);
    });
  }

  it('are found at their ports, and one that answers at two is left connected once', () =>
    withPorts(2, async (ports) => {
      const [first, second] = ports.map((port) => `127.0.0.1:${port}`);
      const env = { AUTOPLAY_EMULATOR_PORTS: [await freePort(), ...ports].join() };
      const { code, events } = await runCli(['devices', '--json', '-P', adb.port], { env });
      expect([code, events()]).toMatchObject([
        0,
        [{ event: 'device', serial: first, state: 'device', aliases: [second], android: '14' }],
      ]);
      expect(serialsOf(await server.phones())).toEqual([first]);
    }));

  it('are looked for by play only where the ports say', () =>
    withPorts(1, async (ports) => {
      const phones = (emulatorPorts?: number[]) => new Host({ port: adb.port, emulatorPorts }).phones();
      await expect(phones()).rejects.toMatchObject({ code: 'no-phone' });
      expect(await phones(ports)).toMatchObject([{ serial: `127.0.0.1:${ports[0]}`, state: 'device' }]);
    }));

  it.for(['found', 'named'])('that were dialled while booting are dialled afresh when %s', async (how) => {
    let booting = true;
    const work = async ([port]: number[]) => {
      const serial = `127.0.0.1:${port}`;
      void server.dial(serial);
      await expect.poll(() => server.phones()).toEqual([{ serial, state: 'offline' }]);
      booting = false;
      const host = new Host({ port: adb.port, serial: how === 'named' ? serial : undefined });
      expect(await host.phones()).toMatchObject([{ serial, state: 'device' }]);
    };
    await withPorts(1, work, () => booting);
  });

  it('gives a remedy when pairing cannot work', async () => {
    await expect(server.pair(`127.0.0.1:${await freePort()}`, '123456')).rejects.toMatchObject({
      code: expect.stringMatching(/^pairing-/),
    });
  });
});

it('drops and dials an entry that sticks offline in mid-run', async () => {
  const { phone, configDir, clock, play } = tiny();
  const server = new DirectServer({ '127.0.0.1:1': phone });
  server.hangUp = async () => {
    server.dial = async () => phone.reconnect();
  };
  const bot = await Bot.connect(new Host({ capture: 'raw', read: false, configDir, clock }, server));
  phone.after(200, () => phone.goOffline());
  expect((await play({ levels: 1 }, bot)).code).toBe(0);
});
