import {
  chmodSync,
  cpSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readInput } from '../../src/cli/solve/inputs.js';
import { writeAtomically } from '../../src/store/files.js';
import { foldersFor } from '../../src/store/folders.js';
import { Store } from '../../src/store/store.js';
import { explain } from '../../src/text/explain.js';
import { ROOT, scratchFolder } from '../support/cli.js';

const NOBODY = 65534;

function storedFiles() {
  const config = scratchFolder();
  for (const part of ['calibration', 'phones'])
    cpSync(join(ROOT, 'test/fixtures/format-1', part), join(config, part), { recursive: true });
  const store = new Store(foldersFor(config, false));
  const { calibration, phones } = store.folders;
  return { config, store, calibration, phones, phoneFile: join(phones, readdirSync(phones)[0]) };
}

function failureOf(work: () => unknown) {
  try {
    work();
  } catch (error) {
    const { code, exitCode, message, inLanguage } = explain(error);
    return { code, exitCode, message, zh: inLanguage('zh') };
  }
}

/** Root may write anywhere, so it acts as another user. */
function withReadOnly<T>(folder: string, work: () => T): T {
  const isRoot = process.geteuid() === 0;
  chmodSync(folder, 0o555);
  if (isRoot) process.seteuid(NOBODY);
  try {
    return work();
  } finally {
    if (isRoot) process.seteuid(0);
    chmodSync(folder, 0o755);
  }
}

describe('a reset', () => {
  it('keeps every earlier backup, and gives the files of one reset one ending', () => {
    const { store, calibration } = storedFiles();
    const [taught, learnt] = ['taught', 'learnt'].map((kind) => join(calibration, `meadow.${kind}.json`));
    const first = readFileSync(taught, 'utf8');
    store.reset('meadow');
    writeFileSync(learnt, 'second');
    expect(store.reset('meadow').backups).toEqual([`${learnt}.2.bak`]);
    for (const file of [learnt, taught]) writeFileSync(file, 'third');
    store.reset('meadow');
    expect(
      [`${taught}.bak`, `${learnt}.2.bak`, `${learnt}.3.bak`, `${taught}.3.bak`].map((file) =>
        readFileSync(file, 'utf8'),
      ),
    ).toEqual([first, 'second', 'third', 'third']);
  });

  it("sets a phone's damaged file aside too", () => {
    const { store, phoneFile } = storedFiles();
    writeFileSync(phoneFile, '{"games":');
    expect(store.reset('meadow').backups).toContain(`${phoneFile}.bak`);
    expect(readFileSync(`${phoneFile}.bak`, 'utf8')).toBe('{"games":');
  });
});

describe.skipIf(process.platform === 'win32')('a folder or link in the way', () => {
  it.each(['calibration', 'phones'])('stops a reset whole when %s is read-only', (name) => {
    const { config, store, calibration, phones, phoneFile } = storedFiles();
    for (const folder of [config, calibration, phones]) chmodSync(folder, 0o777);
    const state = () => [readdirSync(calibration), readFileSync(phoneFile, 'utf8')];
    const before = state();
    expect(withReadOnly(join(config, name), () => failureOf(() => store.reset('meadow')))).toMatchObject({
      exitCode: 2,
      message: expect.stringContaining('read-only. Allow writing'),
      zh: expect.stringContaining('只读'),
    });
    expect(state()).toEqual(before);
  });

  it.each([
    'calibration',
    'calibration/meadow.json',
    'calibration/yibihua.json',
    'calibration/meadow.taught.json',
    'calibration/meadow.540x960.json',
  ])('names %s as a link to nothing', (name) => {
    const { config, store } = storedFiles();
    const link = join(config, name);
    rmSync(link, { recursive: true, force: true });
    symlinkSync('gone', link);
    expect(failureOf(() => store.games())).toMatchObject({
      code: 'broken-link',
      exitCode: 2,
      message: expect.stringContaining(`${link} is a link to gone`),
    });
  });

  it.each(['gone', 'link'])('neither replaces nor overlooks a link to %j', async (target) => {
    const link = join(scratchFolder(), 'link');
    symlinkSync(target, link);
    for (const file of [link, join(link, 'inner', 'report.zip')]) {
      expect(failureOf(() => writeAtomically(file, 'x')).message).toContain(`${link} is a link`);
      expect((await readInput(file)).inLanguage('en')).toContain(`${link} is a link`);
    }
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
  });

  it('writes through a sound link, and tells a file in the way from a folder', () => {
    const folder = scratchFolder();
    const [file, link, inner] = ['file', 'link', 'inner'].map((name) => join(folder, name));
    writeFileSync(file, 'old');
    symlinkSync(file, link);
    mkdirSync(inner);
    writeAtomically(link, 'new');
    expect(readFileSync(file, 'utf8')).toBe('new');
    expect(failureOf(() => writeAtomically(join(link, 'a'), '')).message).toContain('A file stands where');
    expect(failureOf(() => writeAtomically(inner, '')).message).toContain('A folder has that name');
  });
});
