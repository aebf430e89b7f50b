import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { Host } from '../../src/bot/connect/host.js';
import { openLesson } from '../../src/bot/teach/open-lesson.js';
import { reportFiles, zipReport } from '../../src/report/bundle.js';
import { openReport } from '../../src/report/open-report.js';
import { listRuns, readLastStop, readRunFrame, readRunInfo } from '../../src/report/past-runs.js';
import { replay } from '../../src/report/replay.js';
import { readRunSummary } from '../../src/report/summary.js';
import { ROOT, runCli, scratchFolder } from '../support/cli.js';

const FIXTURES = join(ROOT, 'test/fixtures');

function recordedRun() {
  const configDir = scratchFolder();
  cpSync(join(FIXTURES, 'format-1'), configDir, { recursive: true });
  const runs = join(configDir, 'runs');
  return { configDir, runs, folder: listRuns(runs)[0] };
}

const replaced = (make: (file: string) => void) => (file: string) => {
  rmSync(file, { force: true });
  make(file);
};

const DAMAGE = {
  emptied: (file: string) => writeFileSync(file, ''),
  'cut short': (file: string) => writeFileSync(file, readFileSync(file).subarray(0, 30)),
  zeroed: (file: string) => writeFileSync(file, readFileSync(file).fill(0, 10, 30)),
  'of other content': (file: string) => writeFileSync(file, gzipSync('null')),
  'a folder': replaced(mkdirSync),
  'a link to nothing': replaced((file) => symlinkSync('gone', file)),
};

describe('a damaged run record', () => {
  it.each(Object.entries(DAMAGE))('is passed over when it is %s', (_, damage) => {
    const { folder } = recordedRun();
    const note = readRunInfo(folder).frames.find(({ kind }) => kind === 'board');
    const summary = { levels: 1, totalMs: 2, stop: { reason: 'levels' } };
    writeFileSync(join(folder, 'summary.json'), JSON.stringify(summary));
    const read = () => [readRunInfo(folder), readRunSummary(folder), readRunFrame(folder, note)].map(Boolean);
    expect(read()).toEqual([true, true, true]);
    for (const name of ['run.json', 'summary.json', 'last-board.rgba.gz']) damage(join(folder, name));
    expect(read()).toEqual([false, false, false]);
  });

  it('still gives a lesson, and a report of the rest that says what is lost', async () => {
    const { configDir, folder } = recordedRun();
    const [journal, frame] = ['journal.jsonl', 'last-board.rgba.gz'].map((name) => join(folder, name));
    const lines = readFileSync(journal, 'utf8').split('\n');
    const lost = lines.findIndex((line) => line.includes('"index":2,'));
    writeFileSync(journal, lines.with(lost, '\0\0"secret').join('\n'));
    DAMAGE['cut short'](frame);
    expect((await openLesson(new Host({ configDir }), 'last')).game).toBe('yibihua');

    const damaged = [];
    const files = await reportFiles(folder, {}, [], (file) => damaged.push(file));
    expect(damaged).toEqual([journal, frame]);
    expect(strFromU8(files['journal.jsonl'])).not.toContain('secret');
    const { history, ...result } = replay(await openReport(zipReport(files)));
    expect(result).toMatchObject({ damaged: true, comparable: false, frames: 2 });
    expect(history.at(-1).did).toBe('held unknown-screen');
  });

  it("never lets an earlier run's screen be taught in its place", async () => {
    const { runs, folder } = recordedRun();
    const newer = join(runs, basename(folder).replace('2026', '2027'));
    cpSync(folder, newer, { recursive: true });
    DAMAGE.emptied(join(newer, 'run.json'));
    expect((await readLastStop(runs)).frame.width).toBe(360);
    DAMAGE['cut short'](join(newer, 'stopped.png'));
    for (const serial of [undefined, 'any'])
      await expect(readLastStop(runs, serial)).rejects.toMatchObject({ code: 'damaged-record' });
  });

  it('is named by the command', async () => {
    const { configDir, folder } = recordedRun();
    DAMAGE.zeroed(join(folder, 'run.json'));
    const { code, stderr, events } = await runCli(['report', '--json', '--config-dir', configDir]);
    expect([code, events('report')[0].damaged]).toEqual([0, [join(folder, 'run.json')]]);
    expect(stderr).toMatch(/run\.json is damaged[^\n]*\n$/);
  });
});

const stored = unzipSync(readFileSync(join(FIXTURES, 'format-1-report.zip')));
const withoutPictures = { 'run.json': stored['run.json'], 'journal.jsonl': stored['journal.jsonl'] };
const journalLines = strFromU8(stored['journal.jsonl']).trimEnd().split('\n');
const withJournal = (text: string) => ({ ...withoutPictures, 'journal.jsonl': strToU8(text) });
const under = (prefix: string, files = withoutPictures) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [prefix + name, bytes]));

describe('a replay', () => {
  it.each([
    ['empty', withJournal('')],
    ['blank', withJournal('\r\n\n')],
    ['only begun', withJournal(`${journalLines[0]}\n`)],
    ['missing', { 'run.json': stored['run.json'] }],
  ])('refuses a journal that is %s', async (_, files) => {
    await expect(openReport(zipSync(files))).rejects.toMatchObject({ code: 'empty-journal' });
  });

  it('is no success where nothing was checked, and reads an unpacked report', async () => {
    const folder = scratchFolder();
    const headless = journalLines.filter((line) => !line.includes('"state":')).join('\n');
    for (const [name, bytes] of Object.entries(withJournal(headless)))
      writeFileSync(join(folder, name), bytes);
    const { code, stdout, stderr } = await runCli(['report', '--replay', folder]);
    expect([code, stderr]).toEqual([2, expect.stringContaining('0 of its decisions')]);
    expect(stdout).not.toContain('as recorded');
  });

  const fork = Uint8Array.of(0, 5, 22, 7);
  const forks = { 'run.json': fork, 'journal.jsonl': fork, 'report.zip': fork };
  it.each([
    ['in a folder', under('a/报告 (1)/')],
    ['by macOS', { ...under('__MACOSX/r/._', forks), 'r/.DS_Store': fork, ...under('r/') }],
    ['by PowerShell', { ...under('r\\'), 'r\\Thumbs.db': fork }],
    ['after Notepad saved its journal', withJournal(`\ufeff${journalLines.join('\r\n')}`)],
  ])('opens a report zipped again %s', async (_, files) => {
    expect(await openReport(zipSync(files))).toEqual(await openReport(zipSync(withoutPictures)));
  });

  it('does not choose between two reports', async () => {
    const zip = zipSync({ ...under('one/'), ...under('two/') });
    await expect(openReport(zip)).rejects.toMatchObject({ code: 'several-reports' });
  });
});
