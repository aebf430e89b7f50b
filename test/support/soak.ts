import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { FAULTS, seeded } from './faults.js';
import { inMidStroke, traces, withPhones } from './phones.js';
import type { TestPhone } from './test-phone.js';

/** Linux only. */
export function usage(pid: number) {
  try {
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    const megabytes = (field: string) =>
      Math.round(Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) / 1024);
    return {
      rssMb: megabytes('VmRSS'),
      peakMb: megabytes('VmHWM'),
      // User and system time, in ticks of 10 ms.
      cpuMs:
        10 *
        readFileSync(`/proc/${pid}/stat`, 'utf8')
          .split(') ')[1]
          .split(' ')
          .slice(11, 13)
          .reduce((sum, ticks) => sum + Number(ticks), 0),
      handles: readdirSync(`/proc/${pid}/fd`).length,
    };
  } catch {
    return undefined;
  }
}

/**
 * Starts a fault after a share of the wins, and counts it in `faults`. It begins in mid-stroke or as the
 * board fills: one that begins between a look and its touch no bot can see.
 */
export function strikeAfterWins(
  phone: TestPhone,
  { levels, faultShare, seed },
  faults: Record<string, number>,
) {
  const random = seeded(seed);
  phone.on('win', () => {
    if (phone.game.wins === levels || random() >= faultShare) return;
    const names = Object.keys(FAULTS);
    const name = names[Math.floor(random() * names.length)];
    const ms = 500 + random() * 2500;
    faults[name] = (faults[name] ?? 0) + 1;
    if (random() < 0.3) FAULTS[name](phone, ms, random);
    else inMidStroke(phone, () => FAULTS[name](phone, ms, random), 2 + Math.floor(random() * 6));
  });
}

/** Plays the phones from one process of the built command. */
export async function soak(phones: TestPhone[], { levelsEach, faultShare, seed, realAdb = false }) {
  const before = phones.map(traces);
  const faults: Record<string, number> = {};
  const samples: ({ level: number } & NonNullable<ReturnType<typeof usage>>)[] = [];
  const wins = () => phones.reduce((sum, phone) => sum + phone.game.wins, 0);
  const result = await withPhones(
    phones,
    ({ start }) => {
      const bot = start('--json', '--all', '--levels', levelsEach);
      for (const [index, phone] of phones.entries()) {
        strikeAfterWins(phone, { levels: levelsEach, faultShare, seed: seed * 100 + index + 1 }, faults);
        phone.on('win', () => {
          const sample = usage(bot.child.pid);
          if (sample) samples.push({ level: wins(), ...sample });
        });
      }
      return bot.done;
    },
    { realAdb },
  );
  return {
    result,
    faults,
    samples,
    wins: wins(),
    wrongTouches: phones.flatMap((phone) => phone.wrongTouches.filter(({ source }) => source !== 'hand')),
    leftAsFound: phones.every((phone, index) => isDeepStrictEqual(traces(phone), before[index])),
  };
}
