import { appendFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Frame } from '../device/frame.js';
import { encodePicture } from '../image/encode.js';
import type { Observation } from '../play/decide/observation.js';
import type { Action, PlayState } from '../play/decide/state.js';
import type { Snapshot } from '../play/observe/observer.js';
import { listFolder, readBytes, writeAtomically, writeJson } from '../store/files.js';
import {
  beginsLevel,
  type FrameNote,
  JOURNAL_FILES,
  REPORT_VERSION,
  RUN_FILE,
  type RunInfo,
  runInfoSchema,
  STOP_PICTURE,
} from './entries.js';
import { LastFrames, packedFileOf, unpackFrame } from './last-frames.js';
import { type RunSummary, SUMMARY_FILE } from './summary.js';

/** Two files of this size hold the last hundred levels or so. */
const FILE_BYTES = 1_000_000;
const KEPT_RUNS = 20;
const LONGEST_COMMAND = 400;

/** The folders of past runs, oldest first. */
export function listRuns(runsFolder: string): string[] {
  return listFolder(runsFolder)
    .filter((name) => /^\d{8}T\d{9}-[\da-f]+$/.test(name))
    .map((name) => join(runsFolder, name));
}

/** Undefined for a record that is missing or damaged, which must not stand in the way of the others. */
export function readRunInfo(runFolder: string): RunInfo | undefined {
  try {
    return runInfoSchema.parse(JSON.parse(`${readBytes(join(runFolder, RUN_FILE))}`));
  } catch {
    return undefined;
  }
}

/** The folder of the newest run, or of the newest on one phone. */
export function lastRun(runsFolder: string, serial?: string): string | undefined {
  return listRuns(runsFolder).findLast((folder) => {
    const info = readRunInfo(folder);
    return info && (serial === undefined || info.secrets.includes(serial));
  });
}

export function readRunFrame(runFolder: string, note: FrameNote): Frame | undefined {
  const bytes = readBytes(join(runFolder, packedFileOf(note)));
  return bytes && unpackFrame(note, bytes);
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
    this.#write(() => {
      for (const old of listRuns(runsFolder).slice(0, 1 - KEPT_RUNS))
        rmSync(old, { recursive: true, force: true });
      writeJson(join(this.folder, RUN_FILE), this.#info);
    });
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
    // A new file starts with a level if one comes in time, so that all of it can be replayed.
    if (this.#bytes > this.#fileBytes * (beginsLevel({ observation, action }) ? 1 : 1.5)) {
      const [earlier, current] = JOURNAL_FILES.map((name) => join(this.folder, name));
      this.#write(() => renameSync(current, earlier));
      this.#bytes = 0;
    }
    const { config, startedAtMs, wins } = before;
    if (this.#bytes === 0) this.#pending.unshift({ entry: 'begin', config, startedAtMs, wins });
    this.#pending.push({ entry: 'step', index, observation, action });
    this.#flush();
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
