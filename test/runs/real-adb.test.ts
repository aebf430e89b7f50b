import { spawnSync } from 'node:child_process';
import { describe, it } from 'vitest';
import { TcpAdbServer } from '../../src/adb/tcp-server.js';
import { runCli, until } from '../support/cli.js';
import { inMidStroke, play, STREAMS, smallPhone, traces, withPhones } from '../support/phones.js';
import { ADB_ENV, freePort, hasAdb } from '../support/real-adb.js';
import { serveAdbDaemon } from '../support/wire/daemon.js';

const realAdb = { realAdb: true };

describe.skipIf(!hasAdb).concurrent('through a real adb server', () => {
  it.for([
    { android: 6, width: 720, height: 1280, source: 'monkey' },
    { android: 14, width: 1080, height: 2400, source: 'motionevent' },
  ])(
    'clears levels on Android $android at $width×$height, one finger-down each',
    async ({ source, ...options }, { expect }) => {
      const phone = smallPhone({ ...options, costs: 'usb' });
      const before = traces(phone);
      const { code, stderr, events } = await play(phone, ['--levels', 2], realAdb);
      expect([code, stderr]).toEqual([0, '']);
      expect(events('level').map(({ level }) => level)).toEqual([1, 2]);
      expect(phone.game).toMatchObject({ wins: 2, nextPresses: 1, downsPerBoard: [1, 1] });
      expect(phone.wrongTouches).toEqual([]);
      expect(phone.touches[0].source).toBe(source);
      expect(traces(phone)).toEqual(before);
    },
  );

  it('plays on the stream, and takes it off the phone again', async ({ expect }) => {
    const phone = smallPhone({ android: 6, width: 360, height: 640, quirks: STREAMS });
    const before = traces(phone);
    let wasFilmed = false;
    phone.on('win', () => {
      wasFilmed ||= phone.minicapRunning;
    });
    const { code } = await play(phone, ['--levels', 3], realAdb);
    expect([code, wasFilmed, phone.wrongTouches, traces(phone)]).toEqual([0, true, [], before]);
  });

  it.for([8, 14])(
    'carries on after a pulled cable and a restarted server on Android %i',
    async (android, { expect }) => {
      const phone = smallPhone({ android, quirks: STREAMS });
      const before = traces(phone);
      inMidStroke(phone, () => phone.unplug(1000));
      await withPhones(
        phone,
        async ({ start, restartServer }) => {
          const bot = start('--json', '--levels', 2);
          await until(() => phone.game.wins === 1);
          await restartServer();
          const { code, events } = await bot.done;
          expect(code).toBe(0);
          expect(events('reconnected').length).toBeGreaterThan(0);
        },
        realAdb,
      );
      expect(phone.game.wins).toBe(2);
      expect(phone.wrongTouches).toEqual([]);
      expect(traces(phone)).toEqual(before);
    },
  );

  it('starts a server that is not running, dials the phone, and leaves the server up', async ({ expect }) => {
    const phone = smallPhone();
    const daemon = await serveAdbDaemon(phone);
    const port = await freePort();
    const env = ADB_ENV;
    try {
      const { code } = await runCli(
        ['-P', port, '-s', `127.0.0.1:${daemon.port}`, '--levels', 1, '--no-read'],
        { env },
      );
      expect([code, phone.game.wins]).toEqual([0, 1]);
      expect(await new TcpAdbServer({ host: '127.0.0.1', port }).phones()).toMatchObject([
        { state: 'device' },
      ]);
    } finally {
      spawnSync('adb', ['-P', `${port}`, 'kill-server'], { env });
      await daemon.close();
    }
  });

  it('says how to authorise the computer', async ({ expect }) => {
    const phone = smallPhone();
    phone.revokeAuthorisation();
    const { code, stderr } = await play(phone, ['--patience', 1], realAdb);
    expect(code).toBe(3);
    expect(stderr).toMatch(/unauthorized.*tap Allow/);
  });
});
