import { appendFileSync, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { encodePicture } from '../image/encode.js';
import type { Action, Observation } from '../play/decide/messages.js';
import type { PlayState } from '../play/decide/state.js';
import type { Snapshot } from '../play/observe/observer.js';
import { unlessDamaged, writeAtomically, writeJson } from '../store/files.js';
import { JOURNAL_FILES, REPORT_VERSION, RUN_FILE, type RunInfo, STOP_PICTURE } from './entries.js';
import { LastFrames, packedFileOf } from './last-frames.js';
import { listRuns } from './past-runs.js';
import { PROGRESS_FILE, type RunProgress, type RunSummary, SUMMARY_FILE } from './summary.js';

/** Two files of this size hold the last hundred levels or so. */
const FILE_BYTES = 1_000_000;
const KEPT_RUNS = 20;
/** A live run notes a step at least every ten seconds, unless its computer sleeps. */
const LONGEST_SILENCE_MS = 24 * 3_600_000;
const LONGEST_COMMAND = 400;

/** A run with no summary was killed, or is still playing and writing to its journal. */
function mayBeLive(runFolder: string): boolean {
  const writtenAtMs = unlessDamaged(() => statSync(join(runFolder, JOURNAL_FILES[1])).mtimeMs) ?? 0;
  return !existsSync(join(runFolder, SUMMARY_FILE)) && Date.now() - writtenAtMs < LONGEST_SILENCE_MS;
}

/** A size-capped record of one run on one phone. A disk that fails costs the record, never the run. */
export class Journal {
  readonly folder: string;
  /** Set once writing has failed. */
  failure?: Error;
  readonly #info: RunInfo;
  readonly #fileBytes: number;
  readonly #frames = new LastFrames();
  #pending: object[] = [];
  #bytes = 0;
  #steps = 0;

  constructor(
    runsFolder: string,
    phoneKey: string,
    info: Omit<RunInfo, 'formatVersion' | 'startedAt' | 'frames'>,
    fileBytes: number = FILE_BYTES,
  ) {
    const startedAt = new Date().toISOString();
    this.folder = join(runsFolder, `${startedAt.replace(/[-:.Z]/g, '')}-${phoneKey}`);
    this.#info = { formatVersion: REPORT_VERSION, startedAt, ...info, frames: [] };
    this.#fileBytes = fileBytes;
    for (const old of listRuns(runsFolder).slice(0, 1 - KEPT_RUNS))
      if (!mayBeLive(old)) unlessDamaged(() => rmSync(old, { recursive: true, force: true }));
    this.#write(() => writeJson(join(this.folder, RUN_FILE), this.#info));
  }

  noteCommand(command: string, tookMs: number, failure?: string): void {
    this.#pending.push({
      entry: 'adb',
      command: command.slice(0, LONGEST_COMMAND),
      tookMs: Math.round(tookMs),
      failure,
    });
  }

  noteStep(before: PlayState, observation: Observation, action: Action, snapshot?: Snapshot): void {
    const index = this.#steps++;
    if (snapshot) this.#frames.add(snapshot, index);
    if (this.#bytes > this.#fileBytes) {
      const [earlier, current] = JOURNAL_FILES.map((name) => join(this.folder, name));
      this.#write(() => renameSync(current, earlier));
      this.#bytes = 0;
    }
    if (this.#bytes === 0)
      this.#pending.unshift({ entry: 'begin', startedAtMs: before.score.startedAtMs, state: before });
    this.#pending.push({ entry: 'step', index, observation, action });
    this.#flush();
  }

  noteProgress(progress: RunProgress): void {
    this.#write(() => writeJson(join(this.folder, PROGRESS_FILE), progress));
  }

  noteSummary(summary: RunSummary): void {
    this.#write(() => writeJson(join(this.folder, SUMMARY_FILE), summary));
  }

  /** Stores the last frames, and the games as they have been taught since. Returns where the screen that stopped the run was saved, if it may be. */
  async close(games: RunInfo['games'], stoppedAt?: Snapshot): Promise<string | undefined> {
    this.#flush();
    const kept = await this.#frames.all();
    this.#write(() => {
      for (const { note, bytes } of kept) writeAtomically(join(this.folder, packedFileOf(note)), bytes);
      writeJson(join(this.folder, RUN_FILE), { ...this.#info, games, frames: kept.map(({ note }) => note) });
    });
    if (!stoppedAt?.mayKeep || !stoppedAt.frame) return undefined;
    const file = join(this.folder, STOP_PICTURE);
    const png = await encodePicture(stoppedAt.frame, 'png');
    this.#write(() => writeAtomically(file, png));
    return this.failure ? undefined : file;
  }

  #flush(): void {
    const text = this.#pending.map((entry) => `${JSON.stringify(entry)}\n`).join('');
    this.#pending = [];
    this.#bytes += text.length;
    this.#write(() => appendFileSync(join(this.folder, JOURNAL_FILES[1]), text));
  }

  #write(work: () => void): void {
    try {
      if (!this.failure) work();
    } catch (error) {
      this.failure = error as Error;
    }
  }
}
