import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT, runCli, scratchFolder } from '../support/cli.js';
import { hasShared, sharedPath } from '../support/shared.js';

describe('autoplay look', () => {
  it('answers for every file in order, and names one that is no picture', async () => {
    const home = scratchFolder();
    writeFileSync(join(home, 'notes.png'), 'not a picture');
    const level = join(ROOT, 'docs/level.png');
    const { code, stdout, stderr } = await runCli(['look', '--json', '--no-read', 'notes.png', level], {
      home,
    });
    expect([code, stderr]).toEqual([2, expect.stringContaining('notes.png')]);
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([
      expect.objectContaining({ source: 'notes.png', screen: 'unknown' }),
      { source: level, screen: 'level' },
    ]);
  });

  it.skipIf(!hasShared)('reads a real result screen without any profile, and draws the press', async () => {
    const home = scratchFolder();
    const source = sharedPath('screens/lianyilian/result.png');
    const { stdout } = await runCli(['look', '--json', '--no-profiles', '--out', 'press.png', source], {
      home,
    });
    const { screen, press } = JSON.parse(stdout);
    expect([screen, press.action, press.why]).toEqual(['won', 'next', '下一关']);
    expect(Math.hypot(press.x - 540, press.y - 1418)).toBeLessThan(40);
    expect(existsSync(join(home, 'press.png'))).toBe(true);
  });
});
