import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
// The built code is what users run. tsx would wrap every closure in the source to keep its name.
import { followLine } from '../dist/vision/follow-line.js';
import { readBoard } from '../dist/vision/read-board.js';
import type { Frame } from '../src/device/frame.js';
import { encodePicture } from '../src/image/encode.js';
import type { BoardReading } from '../src/vision/reading.js';
import { DISTORTIONS } from './vision/distortions.js';
import { generatedScreen, generatedStroke, generatedTrap } from './vision/generated.js';
import { labelledSamples } from './vision/labelled.js';
import { judge, type Sample } from './vision/sample.js';

const { values: options, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: {
    screens: { type: 'string', default: '2000' },
    traps: { type: 'string', default: '500' },
    strokes: { type: 'string', default: '300' },
    seed: { type: 'string', default: '0' },
    save: { type: 'string' },
  },
});

const tallies = new Map<string, { right: number; refused: number; wrong: number; timesMs: number[] }>();

async function evaluate(
  set: string,
  sample: Sample,
  read: (frame: Frame) => BoardReading = readBoard,
): Promise<void> {
  const tally = tallies.get(set) ?? { right: 0, refused: 0, wrong: 0, timesMs: [] };
  tallies.set(set, tally);
  const began = performance.now();
  const reading = read(sample.frame);
  tally.timesMs.push(performance.now() - began);
  const verdict = judge(sample, reading);
  tally[verdict]++;
  if (verdict === 'right' || (verdict === 'refused' && set === 'traps')) return;
  console.log(
    `${verdict}: ${set}: ${sample.name}${reading.kind === 'none' ? `: ${reading.reason.code}` : ''}`,
  );
  if (options.save === undefined) return;
  await mkdir(options.save, { recursive: true });
  const name = `${set}-${sample.name.split(' ')[0]}`.replace(/[^\w.]+/g, '-');
  await writeFile(join(options.save, `${name}.png`), await encodePicture(sample.frame, 'png'));
}

for (const folder of folders) {
  for await (const sample of labelledSamples(folder)) {
    await evaluate('labelled', sample);
    for (const [name, distort] of Object.entries(DISTORTIONS)) await evaluate(name, await distort(sample));
  }
  for await (const sample of labelledSamples(folder)) {
    if (!sample.truth || sample.frame.width !== 1080) continue;
    // A taller phone shows the same screen with a black bar below it.
    const data = new Uint8Array(1080 * 2400 * 4);
    data.set(sample.frame.data.subarray(0, data.length));
    for (let run = 0; run < 20; run++)
      await evaluate('1080×2400', { ...sample, frame: { width: 1080, height: 2400, data } });
  }
}
const firstSeed = Number(options.seed);
for (let index = 0; index < Number(options.screens); index++) {
  const sample = await generatedScreen(firstSeed + index);
  await evaluate(sample.name.includes('fresh') ? 'generated, fresh' : 'generated, partial', sample);
}
for (let index = 0; index < Number(options.traps); index++)
  await evaluate('traps', await generatedTrap(firstSeed + index));
for (let index = 0; index < Number(options.strokes); index++) {
  const [fresh, later] = await generatedStroke(firstSeed + index);
  const known = readBoard(fresh.frame);
  if (known.kind === 'none') continue;
  await evaluate('followed', later, (frame) => {
    const drawn = followLine(frame, known);
    return drawn ? { ...known, drawn } : { kind: 'none', reason: { code: 'unclear-line' } };
  });
}

const at = (times: number[], share: number): number =>
  Number(times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)].toFixed(1));
console.table(
  Object.fromEntries(
    [...tallies].map(([set, { timesMs, ...counts }]) => [
      set,
      { ...counts, 'median ms': at(timesMs, 0.5), '95% ms': at(timesMs, 0.95), 'worst ms': at(timesMs, 1) },
    ]),
  ),
);
if ([...tallies.values()].some(({ wrong }) => wrong > 0)) process.exitCode = 1;
