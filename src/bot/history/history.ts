import { basename } from 'node:path';
import { listRuns, readRunInfo } from '../../report/past-runs.js';
import { type RunSummary, readRunSummary } from '../../report/summary.js';
import type { Store } from '../../store/store.js';
import { BotError } from '../bot-error.js';
import { findGame } from '../games.js';

/** The figures are missing where none were recorded. A run that was killed, or is still going, has no `stop`. */
export interface PastRun extends Partial<RunSummary> {
  readonly id: string;
  readonly startedAt: string;
  readonly demo: boolean;
  readonly maker: string;
  readonly model: string;
  /** Its title. */
  readonly game?: string;
}

function runIn(folder: string): PastRun | undefined {
  const info = readRunInfo(folder);
  if (!info) return undefined;
  const { startedAt, demo, phone, games } = info;
  const summary = readRunSummary(folder);
  const game = findGame(games, summary?.game ?? '')?.profile.title;
  return { ...summary, id: basename(folder), startedAt, demo, maker: phone.maker, model: phone.model, game };
}

/** Newest first. */
export function pastRuns({ folders }: Store): PastRun[] {
  return listRuns(folders.runs)
    .toReversed()
    .flatMap((folder) => runIn(folder) ?? []);
}

/** The newest run on one phone that cleared a level. */
export function lastRunOn({ folders }: Store, phoneKey: string): PastRun | undefined {
  const folder = listRuns(folders.runs).findLast(
    (one) => one.endsWith(phoneKey) && readRunSummary(one)?.levels,
  );
  return folder === undefined ? undefined : runIn(folder);
}

export function folderOfRun({ folders }: Store, id: string): string {
  const folder = listRuns(folders.runs).find((one) => basename(one) === id);
  if (!folder) throw new BotError({ code: 'no-such-run' });
  return folder;
}
