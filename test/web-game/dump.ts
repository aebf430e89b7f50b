// Writes one picture of the web game a seed, and labels.json with the truth about each.
//
//   npx tsx test/web-game/dump.ts --seeds 1-100 --out DIR [--drawn] [--size 1080x2160]
//
// --drawn draws a part of each line. Develop on seeds below 1000: the rest are kept for measuring.
// pictures.ts describes the labels, and gives the same pictures as an async generator.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { launchBrowser } from './browser.js';
import { type PictureLabel, webGamePictures } from './pictures.js';

const { values } = parseArgs({
  options: {
    seeds: { type: 'string', default: '1-100' },
    out: { type: 'string' },
    drawn: { type: 'boolean' },
    size: { type: 'string', default: '540x1080' },
  },
});
const range = /^(\d+)(?:-(\d+))?$/.exec(values.seeds);
const size = /^(\d+)x(\d+)$/.exec(values.size);
if (!values.out || !range || !size) {
  console.error('Usage: dump.ts --seeds 1-100 --out DIR [--drawn] [--size 1080x2160]');
  process.exit(2);
}
const [first, last] = [Number(range[1]), Number(range[2] ?? range[1])];
const seeds = Array.from({ length: last - first + 1 }, (_, index) => first + index);
const display = { width: Number(size[1]), height: Number(size[2]) };

mkdirSync(values.out, { recursive: true });
const labels: PictureLabel[] = [];
const browser = await launchBrowser();
try {
  for await (const { png, label } of webGamePictures(browser, seeds, { drawn: values.drawn, display })) {
    writeFileSync(join(values.out, label.file), png);
    labels.push(label);
  }
} finally {
  await browser.close();
}
writeFileSync(
  join(values.out, 'labels.json'),
  `[\n${labels.map((label) => JSON.stringify(label)).join(',\n')}\n]\n`,
);
console.log(`${labels.length} pictures in ${values.out}`);
