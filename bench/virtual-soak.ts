// npm run bench:virtual-soak -- [--levels 10000] [--seed 1]
import { parseArgs } from 'node:util';
import { virtualSoak } from '../test/support/virtual-soak.js';

const { values } = parseArgs({
  options: { levels: { type: 'string', default: '10000' }, seed: { type: 'string', default: '1' } },
});
const LEVELS_A_RUN = 100;
const ANDROIDS = [14, 8, 15, 10, 12, 6, 11, 13];

const total = { won: 0, counted: 0, faults: 0, falseWins: 0, stopped: 0, leftChanged: 0 };
const touches = { wrongAfterLastLook: 0, otherWrong: 0, longestBlindMs: 0 };
for (let run = 0; run < Number(values.levels) / LEVELS_A_RUN; run++) {
  const seed = Number(values.seed) + run;
  const android = ANDROIDS[seed % ANDROIDS.length];
  const result = await virtualSoak({ android }, LEVELS_A_RUN, seed);
  const unexcused = result.wrong.filter(({ excused }) => !excused);
  const stopped = result.summary.reason !== 'levels';
  total.won += result.wins;
  total.counted += result.summary.levels ?? 0;
  total.faults += Object.values(result.faults).reduce((sum, times) => sum + times, 0);
  total.falseWins += result.falseWins.length;
  total.stopped += Number(stopped);
  total.leftChanged += Number(!result.leftAsFound);
  touches.wrongAfterLastLook += result.wrong.length - unexcused.length;
  touches.otherWrong += unexcused.length;
  touches.longestBlindMs = Math.max(touches.longestBlindMs, result.longestBlindMs);
  const troubles = [...unexcused, ...result.falseWins, ...(stopped ? [result.summary] : [])];
  console.log(
    `Seed ${seed}, Android ${android}: blind ${result.longestBlindMs} ms`,
    result.leftAsFound ? '' : 'left changed',
  );
  for (const trouble of troubles) console.log(' ', JSON.stringify(trouble));
}
console.table({ total });
console.table({ touches });
process.exitCode = total.falseWins + total.stopped + total.leftChanged + touches.otherWrong === 0 ? 0 : 1;
