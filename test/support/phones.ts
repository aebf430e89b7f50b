import { COSTS } from '../../src/sim/index.js';
import { runCli, scratchFolder, startCli } from './cli.js';
import { startRealAdb } from './real-adb.js';
import type { PhoneOptions } from './sim/options.js';
import { TestPhone } from './test-phone.js';
import { serveAdbServer } from './wire/server.js';

/** Small frames and boards keep whole runs quick. */
export const SMALL = { width: 540, height: 960 };
export const FEW_TILES = [10, 16] as const;

/** Brings a large raw frame as soon as USB brings a packed one, without the work of packing it. */
export const QUICK_LINK = { ...COSTS.usb, linkBytesPerSecond: 400e6 };

/** Filming a phone is costly, so its stream works only in the tests that give it these quirks. */
export const STREAMS = { stream: undefined };

export function smallPhone({ game, quirks, ...options }: PhoneOptions = {}) {
  return new TestPhone({
    ...SMALL,
    ...options,
    quirks: { stream: 'broken', ...quirks },
    game: { tiles: FEW_TILES, ...game },
  });
}

/** Phones behind an adb server, and one user's computer to run commands on. Close it when done. Reading is off unless asked for. */
export async function connectPhones(phones: TestPhone[], { realAdb = false, read = false } = {}) {
  const real = realAdb ? await startRealAdb() : undefined;
  let server = real ?? (await serveAdbServer(phones));
  for (const phone of real ? phones : []) await real?.attach(phone);
  const { port } = server;
  const home = scratchFolder();
  const running: ReturnType<typeof startCli>[] = [];
  const line = (args: (string | number)[]) => [...(read ? [] : ['--no-read']), ...args, '-P', port];
  const start = (...args: (string | number)[]) => {
    running.push(startCli(line(args), { home }));
    return running[running.length - 1];
  };
  return {
    port,
    home,
    start,
    run: (...args: (string | number)[]) => runCli(line(args), { home }),
    async restartServer() {
      if (real) return real.restart();
      await server.close();
      server = await serveAdbServer(phones, { port });
    },
    async close() {
      for (const { child } of running) child.kill('SIGKILL');
      await server.close();
    },
  };
}

export async function withPhones<T>(
  phones: TestPhone | TestPhone[],
  work: (computer: Awaited<ReturnType<typeof connectPhones>>) => Promise<T>,
  options = {},
) {
  const computer = await connectPhones([phones].flat(), options);
  try {
    return await work(computer);
  } finally {
    await computer.close();
  }
}

export const play = (phone: TestPhone, args: (string | number)[], options = {}) =>
  withPhones(phone, ({ run }) => run('--json', ...args), options);

/** Runs `act` once, in the middle of the next stroke. */
export function inMidStroke(phone: TestPhone, act: () => void, atMove = 4) {
  const onMove = ({ count }: { count: number }) => {
    if (count !== atMove) return;
    phone.off('move', onMove);
    act();
  };
  phone.on('move', onMove);
}

/** Everything that a run must leave as it found it. */
export const traces = (phone: TestPhone) => ({
  fingerDown: phone.fingerDown,
  monkeyRunning: phone.monkeyRunning,
  minicapRunning: phone.minicapRunning,
  pushedFiles: phone.pushedFiles,
  settings: structuredClone(phone.settings),
});
