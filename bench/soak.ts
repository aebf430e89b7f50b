// npm run bench:soak -- [--levels 1000] [--phones 4] [--seed 1]
import { parseArgs } from 'node:util';
import { soak } from '../test/support/soak.js';
import { TestPhone } from '../test/support/test-phone.js';

const { values } = parseArgs({
  options: {
    levels: { type: 'string', default: '1000' },
    phones: { type: 'string', default: '4' },
    seed: { type: 'string', default: '1' },
  },
});
const [levels, count, seed] = [values.levels, values.phones, values.seed].map(Number);
const ANDROIDS = [14, 8, 15, 10, 12, 6];

const phones = Array.from({ length: count }, (_, index) => {
  const android = ANDROIDS[index % ANDROIDS.length];
  const height = android >= 10 ? 1200 : 960;
  const game = { seed: seed * 100 + index };
  return new TestPhone({ serial: `soak-${index}`, android, width: 540, height, costs: 'usb', game });
});
const levelsEach = Math.ceil(levels / count);
const { result, faults, samples, wins, wrongTouches, leftAsFound } = await soak(phones, {
  levelsEach,
  faultShare: 0.1,
  seed,
  realAdb: true,
});

const median = (figures: number[]): number => figures.toSorted((a, b) => a - b)[figures.length >> 1];
const fifth = Math.ceil(samples.length / 5);
console.table(faults);
console.table(
  Array.from({ length: 5 }, (_, part) => samples.slice(part * fifth, (part + 1) * fifth)).map((part) => ({
    'up to level': part.at(-1)?.level,
    'median MB': median(part.map(({ rssMb }) => rssMb)),
    'median handles': median(part.map(({ handles }) => handles)),
  })),
);
for (const summary of result.events('summary')) if (summary.exitCode !== 0) console.log(summary);
for (const touch of wrongTouches) console.log(touch);
const faultCount = Object.values(faults).reduce((sum, times) => sum + times, 0);
console.log(
  `Exit ${result.code}. ${wins} levels won, ${result.events('level').length} counted, ${faultCount} faults.`,
);
console.log(`${wrongTouches.length} wrong touches. Phones left as found: ${leftAsFound}.`);
process.exitCode = result.code === 0 && wrongTouches.length === 0 && leftAsFound ? 0 : 1;
