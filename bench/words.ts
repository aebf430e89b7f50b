import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
// The built code is what users run.
import { readLevelNumber, readScreen, TextReader } from '../dist/words/index.js';
import { decodePicture } from '../src/image/decode.js';
import { judge, type Outcome } from './words/judge.js';
import { choseRightly, levelOf, realScreens } from './words/real-screens.js';
import { Renderer } from './words/render.js';
import { drawScreen } from './words/screens.js';

const { values: options } = parseArgs({
  options: {
    screens: { type: 'string', default: '300' },
    seed: { type: 'string', default: '100000' },
    real: { type: 'string', default: '../shared/screens' },
    save: { type: 'string' },
  },
});
const LEAST_PASSED = 0.95;
const reader = new TextReader();

async function benchDrawn(count: number, firstSeed: number): Promise<boolean> {
  const renderer = await Renderer.start();
  const tallies: Record<string, Record<Outcome, number>> = {};
  const timesMs: number[] = [];
  try {
    for (let seed = firstSeed; seed < firstSeed + count; seed++) {
      const drawn = drawScreen(seed);
      const { picture, rightBoxes } = await renderer.render(drawn);
      const frame = await decodePicture(picture);
      const startMs = performance.now();
      const verdict = await readScreen(frame, reader, drawn.context);
      timesMs.push(performance.now() - startMs);
      const outcome = judge(verdict, rightBoxes, drawn.kind === 'finished');
      for (const row of ['all', drawn.trap ? 'all traps' : 'all others', drawn.kind]) {
        tallies[row] ??= { passed: 0, stopped: 0, wrong: 0 };
        tallies[row][outcome]++;
      }
      if (outcome === 'passed') continue;
      console.log(`${outcome}: seed ${seed}, ${drawn.kind}: ${verdict.press?.why ?? verdict.doubt}`);
      if (!options.save) continue;
      await mkdir(options.save, { recursive: true });
      await writeFile(join(options.save, `${seed}.${drawn.jpegQuality ? 'jpg' : 'png'}`), picture);
    }
  } finally {
    await renderer.close();
  }
  console.table(Object.fromEntries(Object.entries(tallies).sort()));
  timesMs.sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.95].map((share) => Math.round(timesMs[Math.floor(count * share)]));
  console.log(`A screen takes ${median} ms at the median, ${slow} ms at the 95th percentile.`);
  return tallies.all.wrong === 0 && tallies.all.passed >= LEAST_PASSED * count;
}

async function benchReal(folder: string): Promise<boolean> {
  const tallies = { choices: { right: 0, not: 0 }, 'level numbers': { right: 0, not: 0 } };
  const count = (row: keyof typeof tallies, file: string, right: boolean): void => {
    tallies[row][right ? 'right' : 'not']++;
    if (!right) console.log(`not right: ${file} (${row})`);
  };
  for (const file of realScreens(folder)) {
    const frame = await decodePicture(await readFile(join(folder, file)));
    const verdict = await readScreen(frame, reader, { afterWin: true });
    count('choices', file, choseRightly(file, verdict));
    const level = levelOf(file);
    if (level === undefined) continue;
    const searched = await readLevelNumber(frame, reader);
    const known = searched && (await readLevelNumber(frame, reader, searched.box));
    count(
      'level numbers',
      file,
      [verdict.gameLevel, searched?.level, known?.level].every((read) => read === level),
    );
  }
  console.table(tallies);
  return Object.values(tallies).every(({ not }) => not === 0);
}

const screens = Number(options.screens);
const drawnPassed = screens === 0 || (await benchDrawn(screens, Number(options.seed)));
if (!existsSync(options.real)) console.log(`No real screenshots at ${options.real}.`);
const realPassed = !existsSync(options.real) || (await benchReal(options.real));
await reader.close();
process.exitCode = drawnPassed && realPassed ? 0 : 1;
