import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { explain } from '../../src/text/explain.js';
import { MAIN, scratchFolder } from '../support/cli.js';

function solveWithin(kilobytes: number, files: Record<string, string | Buffer>) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const command = [process.execPath, MAIN, 'solve', '--json', ...Object.keys(files)];
  const script = `ulimit -c 0; ulimit -v ${kilobytes}; exec "$@"`;
  const { status, stdout } = spawnSync('sh', ['-c', script, 'sh', ...command], { cwd, encoding: 'utf8' });
  return { status, lines: stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : [])) };
}

// What Node reserves for itself differs with its version and processor.
const isMeasured =
  process.platform === 'linux' && process.arch === 'x64' && process.version.startsWith('v20.');

describe.runIf(isMeasured)('under ulimit -v', () => {
  it('solves within 1 GB', () => {
    const { status, lines } = solveWithin(1_000_000, { 'boards.txt': 'S#\n\n'.repeat(3000) });
    expect([status, lines.length, lines.at(-1)?.status]).toEqual([0, 3000, 'solved']);
  });

  it('gives the cause when Node aborts', () => {
    const { status, lines } = solveWithin(800_000, { 'deep.json': '['.repeat(490_000) });
    expect([status, lines]).toMatchObject([2, [{ event: 'error', code: 'out-of-memory' }]]);
  });

  it('says that memory ran out for a sound picture, and goes on', async () => {
    const create = { width: 4900, height: 5000, channels: 3, background: 'white' } as const;
    const picture = await sharp({ create }).jpeg({ optimiseCoding: false }).toBuffer();
    const { lines } = solveWithin(850_000, { 'large.jpg': picture, 'board.txt': 'S#' });
    expect(lines).toMatchObject([{ reasonCode: 'out-of-memory' }, { status: 'solved' }]);
  });
});

it.each([
  'Input buffer has corrupt header: vips_tracked: out of memory -- size == 93MB',
  'VipsJpeg: Insufficient memory (case 4)',
  'libvips-cpp.so.8: failed to map segment from shared object',
  'Array buffer allocation failed',
])('takes %j for a lack of memory', (message) => {
  expect(explain(new Error(message)).code).toBe('out-of-memory');
});
