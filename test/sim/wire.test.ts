import { once } from 'node:events';
import { createRequire } from 'node:module';
import { buffer, text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { hasAdb, startRealAdb } from '../support/real-adb.js';
import type { PhoneOptions } from '../support/sim/options.js';
import { TestPhone } from '../support/test-phone.js';
import { serveAdbServer } from '../support/wire/server.js';
import { monkeyScript, motionScript } from './rig.js';

const patiently = { timeout: 15_000 };

// Vitest and Node disagree on this CommonJS package's default export.
const adbkit = createRequire(import.meta.url)('@devicefarmer/adbkit');

// With no adb binary to run, adbkit cannot start a server of its own when a port is closed.
const clientFor = (port: number) => adbkit.Adb.createClient({ host: '127.0.0.1', port, bin: 'no-adb' });

async function builtIn(phone: TestPhone) {
  let server = await serveAdbServer([phone]);
  const { port } = server;
  onTestFinished(() => server.close());
  async function restart() {
    await server.close();
    server = await serveAdbServer([phone], { port });
  }
  return { port, serial: phone.serial, restart };
}

async function real(phone: TestPhone) {
  const adb = await startRealAdb();
  onTestFinished(adb.close);
  return { port: adb.port, serial: await adb.attach(phone), restart: adb.restart };
}

for (const serve of [builtIn, real]) {
  describe.skipIf(serve === real && !hasAdb)(`through the ${serve.name} server`, () => {
    async function connected(options: PhoneOptions = {}) {
      const phone = new TestPhone({ width: 720, height: 1280, game: { tiles: [8, 8] }, ...options });
      const { port, serial, restart } = await serve(phone);
      const client = clientFor(port);
      const device = client.getDevice(serial);
      const exec = async (command: string) => buffer(await device.openLocal(`exec:${command}`));
      const states = async () => (await client.listDevices()).map(({ type }) => type);
      return { phone, device, exec, states, restart };
    }

    it.each([6, 8, 14])('carries overlapping captures whole on Android %i', async (android) => {
      const { phone, exec } = await connected({ android, game: { name: 'meadow' } });
      const pixels = Buffer.from(phone.screenshot().data);
      for (let round = 0; round < 2; round++) {
        const captures = await Promise.all([exec('screencap'), exec('screencap'), exec('screencap')]);
        expect(captures.map((raw) => raw.subarray(android > 8 ? 16 : 12).equals(pixels))).toEqual([
          true,
          true,
          true,
        ]);
      }
      expect(phone.services.openStreams).toBe(0);
    });

    it('carries a stroke by input', async () => {
      const { phone, exec } = await connected();
      await exec(motionScript(phone.game.solution));
      expect(phone.game).toMatchObject({ wins: 1, downsPerBoard: [1] });
    });

    it('carries a stroke by monkey', async () => {
      const { phone, device } = await connected({ android: 8 });
      await expect(device.openTcp(1080)).rejects.toThrow('closed');
      const output = text(await device.shell('monkey --port 1080'));
      const socket = await vi.waitFor(() => device.openTcp(1080), patiently);
      socket.write(`${monkeyScript(phone.game.solution, 20)}quit\n`);
      expect(await text(socket)).toBe('OK\n'.repeat(18));
      expect(await output).toContain('appears to have crashed');
      expect([phone.game.wins, phone.monkeyRunning]).toEqual([1, false]);
    });

    it('kills a command whose stream is closed', async () => {
      const { phone, device } = await connected();
      const stream = await device.shell(
        'input motionevent DOWN 300 300; echo down; sleep 60; input motionevent UP 1 1',
      );
      await once(stream, 'readable');
      stream.destroy();
      await vi.waitFor(() => expect(phone.services.openStreams).toBe(0), patiently);
      expect(phone.fingerDown).toBe(true);
    });

    it.each([
      ['unplug', [], /not found/],
      ['goOffline', ['offline'], /device offline/],
      ['revokeAuthorisation', ['unauthorized'], /device unauthorized/],
    ] as const)('reports %s and recovers', async (fault, listed, failure) => {
      const { phone, exec, states } = await connected();
      phone[fault]();
      await vi.waitFor(async () => {
        expect(await states()).toEqual(listed);
        await expect(exec('echo')).rejects.toThrow(failure);
      }, patiently);
      phone.reconnect();
      await vi.waitFor(async () => expect(`${await exec('echo back')}`).toBe('back\n'), patiently);
    });

    it('comes back on the same port after a restart', async () => {
      const { exec, restart } = await connected();
      await restart();
      expect(`${await exec('echo back')}`).toBe('back\n');
    });
  });
}

it('lists several phones, and drops a request over the size cap', async () => {
  const phones = ['a', 'b'].map((serial) => new TestPhone({ serial }));
  const server = await serveAdbServer(phones);
  onTestFinished(server.close);
  const client = clientFor(server.port);
  expect(await client.version()).toBe(41);
  expect(await client.listDevicesWithPaths()).toMatchObject([
    { id: 'a' },
    { id: 'b', model: 'model:Simulated_Phone' },
  ]);
  await expect(client.getDevice('b').shell(`echo ${'x'.repeat(4096)}`)).rejects.toThrow();
  expect(await text(await client.getDevice('b').shell('getprop ro.serialno'))).toBe('b\n');
  expect(phones.map(({ commands }) => commands)).toEqual([[], ['shell:getprop ro.serialno']]);
});
