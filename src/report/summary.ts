import { join } from 'node:path';
import { z } from 'zod';
import { stopSchema } from '../play/events.js';
import { readJson, unlessDamaged } from '../store/files.js';

export const SUMMARY_FILE = 'summary.json';
/** The figures so far, which are all that a killed run leaves. */
export const PROGRESS_FILE = 'progress.json';
const RECENT_LEVELS = 21;

const progressSchema = z.object({
  levels: z.int(),
  totalMs: z.number(),
  game: z.string().optional(),
  /** The median of the last levels, which leaves waiting out. */
  levelMs: z.number().optional(),
  firstGameLevel: z.int().optional(),
  lastGameLevel: z.int().optional(),
});

const summarySchema = progressSchema.extend({ stop: stopSchema.optional() });

export type RunProgress = z.output<typeof progressSchema>;
/** How a run went. One that was killed, or is still going, has no `stop`. */
export type RunSummary = z.output<typeof summarySchema>;

/** Undefined for a run that was recorded without one. */
export function readRunSummary(runFolder: string): RunSummary | undefined {
  const read = (name: string): RunSummary | undefined =>
    unlessDamaged(() => readJson(join(runFolder, name), summarySchema));
  return read(SUMMARY_FILE) ?? read(PROGRESS_FILE);
}

/** Follows the levels of a run. */
export class LevelLog {
  #recentMs: number[] = [];
  #numbers: Pick<RunSummary, 'firstGameLevel' | 'lastGameLevel'> = {};

  note({ totalMs, gameLevel }: { readonly totalMs: number; readonly gameLevel?: number }): void {
    this.#recentMs = [...this.#recentMs.slice(1 - RECENT_LEVELS), totalMs];
    const { firstGameLevel = gameLevel, lastGameLevel } = this.#numbers;
    this.#numbers = { firstGameLevel, lastGameLevel: gameLevel ?? lastGameLevel };
  }

  get figures(): Pick<RunSummary, 'levelMs' | 'firstGameLevel' | 'lastGameLevel'> {
    return {
      levelMs: this.#recentMs.toSorted((a, b) => a - b)[(this.#recentMs.length - 1) >> 1],
      ...this.#numbers,
    };
  }
}
