import { join } from 'node:path';
import { z } from 'zod';
import { stopSchema } from '../play/events.js';
import { readJson } from '../store/files.js';

export const SUMMARY_FILE = 'summary.json';
const RECENT_LEVELS = 21;

const summarySchema = z.object({
  levels: z.int(),
  totalMs: z.number(),
  stop: stopSchema,
  game: z.string().optional(),
  /** The median of the last levels, which leaves waiting out. */
  levelMs: z.number().optional(),
  firstGameLevel: z.int().optional(),
  lastGameLevel: z.int().optional(),
});

/** How a run went. */
export type RunSummary = z.output<typeof summarySchema>;

/** Undefined for a run that was killed, is still going, or was recorded without one. */
export function readRunSummary(runFolder: string): RunSummary | undefined {
  try {
    return readJson(join(runFolder, SUMMARY_FILE), summarySchema);
  } catch {
    return undefined;
  }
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
