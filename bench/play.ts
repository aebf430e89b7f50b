// npm run bench:play -- [--levels 20] [--only TEXT] [--capture METHOD]
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { globSync } from 'tinyglobby';
import { systemClock } from '../src/device/clock.js';
import { median, quantile } from '../src/pixels/statistics.js';
import { COSTS } from '../src/sim/index.js';
import type { Touch } from '../src/sim/screen/touchscreen.js';
import { connectPhones } from '../test/support/phones.js';
import { RedesignedGame } from '../test/support/redesigned-game/index.js';
import type { PhoneOptions } from '../test/support/sim/options.js';
import { usage } from '../test/support/soak.js';
import { playBaseline } from './play-baseline.js';
import { playInWindow } from './play-in-window.js';
import { TexturedPhone } from './textured-phone.js';

interface Case {
  readonly name: string;
  readonly phone: PhoneOptions;
  readonly calibrate?: boolean;
  readonly baseline?: boolean;
  /** A game that no profile knows, and that has to be read. */
  readonly redesigned?: boolean;
  /** Started from the window, which shows the live screen in Chromium throughout. */
  readonly window?: boolean;
}

type Computer = Awaited<ReturnType<typeof connectPhones>>;

const android14 = { android: 14, width: 1080, height: 2400, costs: 'usb' } as const;
const android9 = { android: 9, width: 1080, height: 1920, costs: 'usb' } as const;
/** With gzip and the link, a screenshot then takes half a second. */
const SLOW_SCREENCAP_MS = 430;
const CASES: readonly Case[] = [
  { name: 'Android 14, USB', phone: android14 },
  { name: 'Window open', phone: android14, window: true },
  { name: 'Calibrated', phone: android14, calibrate: true },
  { name: 'Wi-Fi', phone: { ...android14, costs: 'wifi' } },
  { name: 'Slow phone', phone: { ...android14, costs: { ...COSTS.usb, screencapMs: SLOW_SCREENCAP_MS } } },
  { name: 'Broken stream', phone: { ...android14, quirks: { stream: 'broken' } } },
  { name: 'Android 9, stalling', phone: { ...android9, game: { stall: { frames: 5, every: 45 } } } },
  { name: 'Slow input', phone: { ...android14, costs: { ...COSTS.usb, inputMs: 226 } } },
  { name: 'Redesigned game', phone: android14, redesigned: true },
  { name: 'Baseline, 14', phone: android14, baseline: true },
  { name: 'Baseline, 9', phone: android9, baseline: true },
];
/** The baseline's waits are fixed, so a few levels tell its time. */
const BASELINE_LEVELS = 3;
/** The bot tunes itself over the levels before this one. */
const FIRST_TIMED_LEVEL = 4;
const TILES = [40, 44] as const;
const ANIMATION_MS = 1600;
const FRAME_MS = 1000 / 60;

const { values } = parseArgs({
  options: {
    levels: { type: 'string', default: '20' },
    only: { type: 'string', default: '' },
    capture: { type: 'string' },
  },
});
const hundredths = (figure: number): number => Math.round(figure * 100) / 100;
const seconds = (ms: number): number => hundredths(ms / 1000);

/** From one win to the next is one whole level, timed by the phone. */
function timeLevels(
  wins: readonly { timeMs: number; tiles: number }[],
  touches: readonly Touch[],
  first: number,
): object {
  const levels = wins.slice(first - 1).map(({ timeMs, tiles }, index) => {
    const fromMs = wins[first - 2 + index].timeMs;
    const [press, down = press, ...more] = touches.filter(
      (touch) => touch.timeMs > fromMs && touch.timeMs <= timeMs,
    );
    const parts = [press.timeMs - fromMs, down.timeMs - press.timeMs, timeMs - down.timeMs];
    return { ms: timeMs - fromMs, floorMs: ANIMATION_MS + tiles * FRAME_MS, parts, more: more.length };
  });
  const part = (index: number): number => Math.round(median(levels.map(({ parts }) => parts[index])));
  return {
    'median s': seconds(median(levels.map(({ ms }) => ms))),
    '× floor': hundredths(median(levels.map(({ ms, floorMs }) => ms / floorMs))),
    'worst s': seconds(Math.max(...levels.map(({ ms }) => ms))),
    'win to press': part(0),
    'press to stroke': part(1),
    stroke: part(2),
    'more touches': levels.reduce((sum, { more }) => sum + more, 0),
  };
}

async function measure({ phone: options, calibrate, baseline, redesigned, window }: Case): Promise<object> {
  const size = { width: options.width ?? 0, height: options.height ?? 0 };
  const app = redesigned ? new RedesignedGame({ clock: systemClock, size, tiles: TILES }) : undefined;
  const game = { tiles: TILES, chapters: false, ...options.game };
  const phone = new TexturedPhone({ ...options, app, game }, app && (() => app.screen));
  const phoneStartMs = systemClock.now() - phone.timeMs;
  const computer = await connectPhones([phone], { realAdb: true, read: true });
  try {
    if (calibrate && (await computer.run('calibrate')).code !== 0) throw new Error('calibrate failed');
    const wins: { timeMs: number; tiles: number }[] = [];
    phone.on('win', (win) => wins.push(win));
    const details = baseline
      ? await playBaseline(computer.port, BASELINE_LEVELS)
      : await playBot(phone, computer, window);
    wins.push(...(app?.winLog ?? []).map(({ timeMs, tiles }) => ({ timeMs: timeMs - phoneStartMs, tiles })));
    const times = timeLevels(wins, phone.touches, baseline ? 2 : FIRST_TIMED_LEVEL);
    return { levels: wins.length, ...times, wrong: phone.wrongTouches.length, ...details };
  } finally {
    await computer.close();
  }
}

/** The age of the frame behind each touch, from the run's journal. */
function blindTimesIn(home: string): number[] {
  return globSync('**/journal*', { cwd: home, dot: true, absolute: true })
    .flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'))
    .flatMap((line) => JSON.parse(line).observation?.blindMs ?? []);
}

async function playBot(phone: TexturedPhone, computer: Computer, inWindow?: boolean): Promise<object> {
  const startedAt = performance.now();
  let firstTouchMs = 0;
  let used = { peakMb: 0, cpuMs: 0 };
  const bot = computer.start(
    ...(inWindow ? ['ui', '--no-open'] : []),
    '--json',
    '--levels',
    values.levels,
    ...(values.capture ? ['--capture', values.capture] : []),
  );
  phone.once('down', () => {
    firstTouchMs = performance.now() - startedAt;
  });
  const watch = setInterval(() => {
    const now = usage(bot.child.pid ?? 0);
    if (now?.peakMb) used = now;
  }, 200);
  const pictures = inWindow ? await playInWindow(bot) : undefined;
  const { code, stderr, events } = await bot.done.finally(() => clearInterval(watch));
  if (code !== 0) throw new Error(stderr);
  const [{ levels, spent, stream, capture }] = events('summary');
  const blindTimesMs = blindTimesIn(computer.home).slice(2 * (FIRST_TIMED_LEVEL - 1));
  return {
    stream,
    capture,
    'frame age': Math.round(median(blindTimesMs)),
    '99%': Math.round(quantile(blindTimesMs, 0.99)),
    'capture ms': Math.round(spent.captureMs / levels),
    'recognise ms': Math.round(spent.recogniseMs / levels),
    'first touch s': seconds(firstTouchMs),
    cores: hundredths(used.cpuMs / (performance.now() - startedAt)),
    'peak MB': used.peakMb,
    ...(pictures !== undefined && { pictures }),
  };
}

const results: Record<string, object> = {};
for (const one of CASES.filter(({ name }) => new RegExp(values.only).test(name))) {
  console.error(`${one.name} ...`);
  results[one.name] = await measure(one);
}
console.table(results);
