import { basename } from 'node:path';
import { listRuns, readRunInfo } from '../report/journal.js';
import { type RunSummary, readRunSummary } from '../report/summary.js';
import type { Store } from '../store/store.js';
import { BotError } from './bot-error.js';
import { findGame } from './games.js';

export interface PastRun {
  readonly id: string;
  readonly startedAt: string;
  readonly demo: boolean;
  readonly maker: string;
  readonly model: string;
  readonly gameTitle?: string;
  /** Absent for a run that was killed, is still going, or was recorded without one. */
  readonly summary?: RunSummary;
}

/** Newest first. */
export function pastRuns({ folders }: Store): PastRun[] {
  return listRuns(folders.runs)
    .toReversed()
    .flatMap((folder) => {
      const info = readRunInfo(folder);
      if (!info) return [];
      const { startedAt, demo, phone, games } = info;
      const summary = readRunSummary(folder);
      const gameTitle = findGame(games, summary?.game ?? '')?.profile.title;
      return {
        id: basename(folder),
        startedAt,
        demo,
        maker: phone.maker,
        model: phone.model,
        gameTitle,
        summary,
      };
    });
}

export function folderOfRun({ folders }: Store, id: string): string {
  const folder = listRuns(folders.runs).find((one) => basename(one) === id);
  if (!folder) throw new BotError({ code: 'no-such-run' });
  return folder;
}
