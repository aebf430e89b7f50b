import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { TestPhone } from './test-phone.js';
import { serveAdbDaemon } from './wire/daemon.js';

export const hasAdb = spawnSync('adb', ['version']).status === 0;

/** An adb server with this looks for no device by itself. */
export const ADB_ENV = { PATH: process.env.PATH, ADB_EMU: '0', ADB_MDNS: '0', ADB_USB: '0' };

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** One request over a plain socket. Unlike the adb client, this can never start a server of its own. */
function ask(port: number, request: string) {
  return new Promise<string>((resolve) => {
    let answer = '';
    const socket = connect(port, '127.0.0.1');
    socket.write(request.length.toString(16).padStart(4, '0') + request);
    socket.on('data', (data) => {
      answer += data;
      // The server does not always close the socket after its answer.
      if (answer.length >= 8 + Number.parseInt(answer.slice(4, 8), 16)) socket.destroy();
    });
    socket.on('error', () => undefined);
    socket.on('close', () => resolve(answer));
  });
}

async function until(what: string, done: () => Promise<boolean>) {
  const deadline = performance.now() + 20_000;
  while (!(await done())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await delay(20);
  }
}

/** A real adb server with a port and a home of its own. */
export async function startRealAdb() {
  const home = await mkdtemp(join(tmpdir(), 'autoplay-adb-'));
  const port = await freePort();
  const env = { ...ADB_ENV, HOME: home, TMPDIR: home };
  const attached = new Map<string, { phone: TestPhone; detach(): Promise<void> }>();
  let server: ChildProcess;
  const kill = () => server.kill('SIGKILL');

  async function start() {
    server = spawn('adb', ['-P', `${port}`, 'nodaemon', 'server'], { env, stdio: 'ignore' });
    await until('the adb server', async () => (await ask(port, 'host:version')).startsWith('OKAY'));
  }

  async function stop() {
    if (server.exitCode === null && server.signalCode === null)
      await Promise.all([once(server, 'exit'), kill()]);
  }

  /** adb redials a cut link by itself. A pulled cable must also leave its list, and come back to it. */
  async function follow(serial: string, phone: TestPhone) {
    const listed = async (text: string) => (await ask(port, 'host:devices')).includes(`${serial}\t${text}`);
    if (phone.link === 'unplugged') {
      await ask(port, `host:disconnect:${serial}`);
      await until(`${serial} to go`, async () => !(await listed('')));
    } else if (!(await listed(''))) {
      const { link } = phone;
      const answer = ask(port, `host:connect:${serial}`);
      // For a phone that is offline the answer takes ten seconds.
      if (link === 'device') await answer;
      await until(`${serial} to be ${link}`, async () => phone.link !== link || listed(link));
    }
  }

  let pending: Promise<unknown> = Promise.resolve();
  function inTurn(work: () => Promise<unknown>) {
    const result = pending.then(work);
    pending = result.catch(() => undefined);
    return result;
  }

  process.once('exit', kill);
  await start();
  return {
    port,
    /** Resolves to the serial that the server knows the phone by. */
    async attach(phone: TestPhone) {
      const daemon = await serveAdbDaemon(phone);
      const serial = `127.0.0.1:${daemon.port}`;
      const relink = () => inTurn(() => follow(serial, phone));
      phone.on('link', relink);
      attached.set(serial, {
        phone,
        detach() {
          phone.off('link', relink);
          return daemon.close();
        },
      });
      await relink();
      return serial;
    },
    async restart() {
      await inTurn(async () => {
        await stop();
        await start();
        for (const [serial, { phone }] of attached) await follow(serial, phone);
      });
    },
    async close() {
      for (const { detach } of attached.values()) await detach();
      await inTurn(stop);
      process.off('exit', kill);
      await rm(home, { recursive: true, force: true });
    },
  };
}
