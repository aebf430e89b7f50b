import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { reportFiles, zipReport } from '../../src/report/bundle.js';
import { Journal } from '../../src/report/journal.js';
import { openReport } from '../../src/report/open-report.js';
import { listRuns } from '../../src/report/past-runs.js';
import { replay } from '../../src/report/replay.js';
import { arrow, board, nextBoard, Script, unknown } from '../play/script.js';
import { ROOT, scratchFolder } from '../support/cli.js';

const info = {
  version: '0',
  demo: false,
  phone: { maker: '', model: '', release: '', sdk: 0 },
  secrets: ['12'],
  games: [],
};

it('stays under its cap, and replays from where it was cut', async () => {
  const journal = new Journal(scratchFolder(), 'ab', info, 11_000);
  const script = new Script({ patienceMs: 1000 });
  const feed = script.feed.bind(script);
  script.feed = (observation) => {
    const before = script.state;
    journal.noteStep(before, { ...observation, nowMs: script.nowMs }, feed(observation));
    return script.action;
  };
  for (let level = 0; level < 30; level++) {
    script.hold(level % 2 ? nextBoard() : board());
    script.touch();
    script.hold(arrow);
    script.touch();
  }
  script.hold(unknown);
  await journal.close([]);
  expect(
    readdirSync(journal.folder).reduce((sum, name) => sum + statSync(join(journal.folder, name)).size, 0),
  ).toBeLessThan(30_000);
  const report = await openReport(zipReport(await reportFiles(journal.folder, {}, [])));
  expect(replay(report)).toMatchObject({ stop: { reason: 'held' }, damaged: false, divergence: undefined });
  expect(replay(report).history[0].index).toBeGreaterThan(50);

  report.entries.at(-1).observation.scene = board();
  expect(replay(report).divergence).toMatchObject({ recorded: { kind: 'stop' }, replayed: { kind: 'look' } });
});

it('keeps the last twenty runs', () => {
  const runs = scratchFolder();
  for (let run = 10; run < 35; run++) new Journal(runs, `${run}`, info);
  expect(listRuns(runs).map((folder) => folder.slice(-2))).toEqual(
    Array.from({ length: 20 }, (_, index) => `${index + 15}`),
  );
});

it('keeps the journal of a run that is still playing, however many start', () => {
  const runs = scratchFolder();
  const live = new Journal(runs, '00', info);
  live.noteStep(new Script().state, { kind: 'reconnected', nowMs: 0 }, { kind: 'look' });
  for (let run = 10; run < 35; run++) new Journal(runs, `${run}`, info);
  expect(listRuns(runs)).toContain(live.folder);
});

it('notes a disk that fails instead of throwing', () => {
  const file = join(scratchFolder(), 'a-file');
  writeFileSync(file, '');
  expect(new Journal(file, 'ab', info).failure).toMatchObject({ code: 'unwritable' });
});

const FIXTURES = join(ROOT, 'test/fixtures');

it.each([
  ['a report of format 1', async () => readFileSync(join(FIXTURES, 'format-1-report.zip'))],
  ['a report of format 2', async () => readFileSync(join(FIXTURES, 'format-2-report.zip'))],
  [
    'a recorded run of format 1',
    async () => zipReport(await reportFiles(listRuns(join(FIXTURES, 'format-1/runs'))[0], {}, [])),
  ],
])('shows the frames and steps of %s, and compares no decision', async (_, zip) => {
  const report = await openReport(await zip());
  const asRecorded = replay(report);
  expect(asRecorded).toMatchObject({ frames: 3, stop: { reason: 'held', hold: { kind: 'unknown-screen' } } });
  expect(asRecorded.history.at(-1)).toMatchObject({
    saw: 'unknown',
    did: 'held unknown-screen',
    seenNow: 'unknown',
  });

  expect(asRecorded).toMatchObject({ comparable: false, checked: 0, damaged: false, divergence: undefined });
});
