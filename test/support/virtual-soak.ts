import { isDeepStrictEqual } from 'node:util';
import type { CaptureChoice } from '../../src/device/device.js';
import { FAULTS, type Fault, seeded } from './faults.js';
import { STREAMS, traces } from './phones.js';
import type { PhoneOptions } from './sim/options.js';
import { virtual } from './virtual.js';

/** The mean time between faults: about one to every two levels. */
const GAP_MS = 6000;

/** A streamed frame is dated by its arrival, and was painted up to this much later than that says. */
const STREAM_SLACK_MS = 31;

interface SoakOptions {
  readonly capture?: CaptureChoice;
  readonly faults?: Record<string, Fault>;
}

/**
 * Plays one phone on the virtual clock while faults strike at any moment. A touch's blind time runs from
 * the moment its look's frame was asked for. A wrong touch is excused only if something came or went within it.
 */
export async function virtualSoak(
  options: PhoneOptions,
  levels: number,
  seed: number,
  { capture, faults: kinds = FAULTS }: SoakOptions = {},
) {
  const { phone, clock, connect, configDir } = virtual({
    width: 360,
    height: 640,
    quirks: STREAMS,
    ...options,
    game: { seed, ...options.game },
  });
  const random = seeded(seed);
  const before = traces(phone);
  const bot = await connect({ read: true, capture });
  const faults: Record<string, number> = {};
  const changes: { name: string; atMs: number }[] = [];
  const wrong: { excused: boolean; blindMs: number; screen: string; target: string; causes: string }[] = [];
  const falseWins: object[] = [];
  const won: string[] = [];
  const blindTimesMs: number[] = [];
  let striking = true;

  const strike = () => {
    if (!striking) return;
    const names = Object.keys(kinds);
    const name = names[Math.floor(random() * names.length)];
    const ms = 500 + random() * 2500;
    const atMs = phone.timeMs;
    if (kinds[name](phone, ms, random) !== false) {
      faults[name] = (faults[name] ?? 0) + 1;
      changes.push({ name, atMs });
    }
    phone.after(-Math.log(random()) * GAP_MS, strike);
  };
  const captures: { atMs: number; arrangement: unknown[] }[] = [];
  phone.onCapture(() =>
    captures.splice(0, captures.push({ atMs: phone.timeMs, arrangement: phone.arrangement }) - 100),
  );
  phone.flicker();
  phone.once('down', () => phone.after(random() * GAP_MS, strike));
  phone.on('win', () => {
    won.push(phone.game.board.join('/'));
    // The cable stays in for the clearing up, as no bot can restore a phone that it can't reach.
    striking = won.length < levels - 2;
  });
  const originMs = clock.now() - phone.timeMs;
  phone.on('down', ({ source, timeMs, screen, target, wrong: isWrong }) => {
    if (source === 'hand') return;
    const lookedAtMs = bot.latestLook.capturedAtMs - originMs;
    const blindMs = Math.round(timeMs - lookedAtMs);
    blindTimesMs.push(blindMs);
    if (!isWrong) return;
    const causes = changes
      .filter(({ atMs }) => atMs >= timeMs - 8000)
      .map(({ name, atMs }) => `${name} ${Math.round(atMs - timeMs)}`);
    const since = captures.filter(({ atMs }) => atMs >= lookedAtMs - 1);
    const seen =
      since.findLast(({ atMs }) => atMs <= lookedAtMs + STREAM_SLACK_MS) ?? since[0] ?? captures.at(-1);
    const [then, now] = [seen.arrangement, phone.arrangement];
    const excused = then.length !== now.length || then.some((part, at) => part !== now[at]);
    wrong.push({
      excused,
      blindMs,
      screen,
      target,
      causes: `at ${Math.round(timeMs)}: ${causes.join(', ')}`,
    });
  });

  let summary: { reason?: string; levels?: number; totalMs?: number } = {};
  let counted = 0;
  bot.on('event', (event) => {
    if (event.event === 'summary') summary = event;
    if (event.event !== 'level') return;
    // Each win of the game's may be counted once, and only after it happened.
    if (counted >= won.length) falseWins.push({ atMs: phone.timeMs, board: event.board });
    counted = won.length;
  });
  for await (const _ of bot.play({ levels }));
  await clock.sleep(4000);
  const leftAsFound = isDeepStrictEqual(traces(phone), before);
  return { summary, wins: won.length, faults, wrong, falseWins, blindTimesMs, leftAsFound, configDir };
}
