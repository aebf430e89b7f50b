// npm run bench:play -- [--levels 20] [--only TEXT]
import { parseArgs } from 'node:util';
import type { PhoneOptions } from '../src/sim/index.js';
import { connectPhones } from '../test/support/phones.js';
import { usage } from '../test/support/soak.js';
import { TestPhone } from '../test/support/test-phone.js';
import { playBaseline } from './play-baseline.js';

interface Case {
  readonly name: string;
  readonly phone: PhoneOptions;
  readonly calibrate?: boolean;
  readonly baseline?: boolean;
}

const android14 = { android: 14, width: 1080, height: 2400, costs: 'usb' } as const;
const android8 = { android: 8, width: 1080, height: 1920, costs: 'usb' } as const;
const CASES: readonly Case[] = [
  { name: 'Android 14, USB, calibrated', phone: android14, calibrate: true },
  { name: 'Android 14, USB', phone: android14 },
  { name: 'Android 8, USB', phone: android8 },
  { name: 'Android 14, Wi-Fi', phone: { ...android14, costs: 'wifi' } },
  { name: 'Android 14, stalling', phone: { ...android14, game: { stall: { frames: 5, every: 45 } } } },
  { name: 'Android 8, stalling', phone: { ...android8, game: { stall: { frames: 5, every: 45 } } } },
  { name: 'Baseline, Android 14, USB', phone: android14, baseline: true },
  { name: 'Baseline, Android 8, USB', phone: android8, baseline: true },
];
/** The baseline's waits are fixed, so a few levels tell its time. */
const BASELINE_LEVELS = 3;
const ANIMATION_MS = 1600;
const FRAME_MS = 1000 / 60;

const { values } = parseArgs({
  options: { levels: { type: 'string', default: '20' }, only: { type: 'string', default: '' } },
});
const seconds = (ms: number): number => Math.round(ms / 10) / 100;

async function measure({ phone: options, calibrate, baseline }: Case): Promise<object> {
  const phone = new TestPhone({
    ...options,
    game: { tiles: [40, 44], chapters: false, ...options.game },
  });
  const computer = await connectPhones([phone], { realAdb: true });
  try {
    const calibratedFrom = performance.now();
    if (calibrate && (await computer.run('calibrate')).code !== 0) throw new Error('calibrate failed');
    const calibration = calibrate ? { 'calibrate s': seconds(performance.now() - calibratedFrom) } : {};
    const downsBefore = phone.touches.filter(({ target }) => target === 'tile').length;
    const wins: { atMs: number; tiles: number }[] = [];
    phone.on('win', () =>
      wins.push({ atMs: performance.now(), tiles: phone.game.board.join('').replaceAll('.', '').length }),
    );
    const details = baseline
      ? await playBaseline(computer.port, BASELINE_LEVELS)
      : await playBot(phone, computer);

    // From one win to the next is one whole level, timed by the phone.
    const levelsMs = wins.slice(1).map(({ atMs }, index) => atMs - wins[index].atMs);
    const totalMs = levelsMs.reduce((sum, ms) => sum + ms, 0);
    const floorMs = wins.slice(1).reduce((sum, { tiles }) => sum + ANIMATION_MS + tiles * FRAME_MS, 0);
    return {
      levels: wins.length,
      's a level': seconds(totalMs / levelsMs.length),
      '× floor': Math.round((totalMs / floorMs) * 100) / 100,
      'worst s': seconds(Math.max(...levelsMs)),
      downs: phone.touches.filter(({ target }) => target === 'tile').length - downsBefore,
      stray: phone.wrongTouches.length,
      ...details,
      ...calibration,
    };
  } finally {
    await computer.close();
  }
}

async function playBot(
  phone: TestPhone,
  computer: Awaited<ReturnType<typeof connectPhones>>,
): Promise<object> {
  const startedAt = performance.now();
  let firstTouchMs = 0;
  let peakMb = 0;
  const bot = computer.start('--json', '--levels', values.levels);
  phone.once('down', () => {
    firstTouchMs = performance.now() - startedAt;
  });
  const watch = setInterval(() => {
    peakMb = usage(bot.child.pid ?? 0)?.peakMb || peakMb;
  }, 50);
  const { code, stderr, events } = await bot.done.finally(() => clearInterval(watch));
  if (code !== 0) throw new Error(stderr);
  const [{ levels, totalMs, spent }] = events('summary');
  const { captureMs, recogniseMs, solveMs, touchMs } = spent;
  const each = (ms: number): number => Math.round((ms / levels) * 10) / 10;
  return {
    'capture ms': each(captureMs),
    'recognise ms': each(recogniseMs),
    'solve ms': each(solveMs),
    'stroke ms': each(touchMs),
    'waiting ms': each(totalMs - captureMs - recogniseMs - solveMs - touchMs),
    'first touch s': seconds(firstTouchMs),
    'peak MB': peakMb,
  };
}

const results: Record<string, object> = {};
for (const one of CASES.filter(({ name }) => name.includes(values.only))) {
  console.error(`${one.name} ...`);
  results[one.name] = await measure(one);
}
console.table(results);
