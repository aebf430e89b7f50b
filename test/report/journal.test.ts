import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openReport, reportFiles, zipReport } from '../../src/report/bundle.js';
import { Journal, listRuns } from '../../src/report/journal.js';
import { replay } from '../../src/report/replay.js';
import { Script, unknown } from '../play/script.js';
import { ROOT, scratchFolder } from '../support/cli.js';

const info = { version: '0', demo: false, phone: {}, secrets: ['12'], games: [] };

it('stays under its cap, and replays from where it was cut', async () => {
  const journal = new Journal(scratchFolder(), 'ab', info, 3000);
  const script = new Script();
  const feed = script.feed.bind(script);
  script.feed = (observation) => {
    const before = script.state;
    journal.noteStep(before, { ...observation, nowMs: script.nowMs }, feed(observation));
    return script.action;
  };
  script.pressed().hold(unknown);
  await journal.close();
  expect(
    readdirSync(journal.folder).reduce((sum, name) => sum + statSync(join(journal.folder, name)).size, 0),
  ).toBeLessThan(8000);
  const report = await openReport(zipReport(await reportFiles(journal.folder, {}, [])));
  expect(replay(report)).toMatchObject({ stop: script.action.stop });

  report.entries.at(-1).observation.nowMs = 0;
  expect(replay(report).divergence).toMatchObject({ recorded: { kind: 'stop' }, replayed: { kind: 'look' } });
});

it('keeps the last twenty runs', () => {
  const runs = scratchFolder();
  for (let run = 10; run < 35; run++) new Journal(runs, `${run}`, info);
  expect(listRuns(runs).map((folder) => folder.slice(-2))).toEqual(
    Array.from({ length: 20 }, (_, index) => `${index + 15}`),
  );
});

it('notes a disk that fails instead of throwing', () => {
  const file = join(scratchFolder(), 'a-file');
  writeFileSync(file, '');
  expect(new Journal(file, 'ab', info).failure).toMatchObject({ code: 'unwritable' });
});

it('replays a report of format 1 to the unknown screen that stopped it', async () => {
  const report = await openReport(readFileSync(join(ROOT, 'test/fixtures/format-1-report.zip')));
  expect(replay(report)).toMatchObject({
    frames: 3,
    stop: { reason: 'held', hold: { kind: 'unknown-screen' } },
  });
});
