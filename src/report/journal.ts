import { appendFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Frame } from '../device/frame.js';
import { encodePicture } from '../image/encode.js';
import type { Seen } from '../play/eyes.js';
import type { Observation } from '../play/observation.js';
import type { Action, PlayState } from '../play/state.js';
import { listFolder, readBytes, writeAtomically, writeJson } from '../store/files.js';
import {
  type Entry,
  type FrameNote,
  JOURNAL_FILES,
  REPORT_VERSION,
  RUN_FILE,
  type RunInfo,
  STOP_PICTURE,
} from './entries.js';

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

export function readRunInfo(runFolder: string): RunInfo | undefined {
  const bytes = readBytes(join(runFolder, RUN_FILE));
  return bytes && (JSON.parse(bytes.toString()) as RunInfo);
}

/** A size-capped record of one run on one phone. A disk that fails costs the record, never the run. */
export class Journal {
  readonly folder: string;
  /** Set once writing has failed. */
  failure?: Error;
  readonly #info: RunInfo;
  readonly #fileBytes: number;
  readonly #frames = new Map<FrameNote['kind'], { note: FrameNote; frame: Frame }>();
  #pending: Entry[] = [];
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

  noteStep(before: PlayState, observation: Observation, action: Action, seen?: Seen): void {
    const index = this.#steps++;
    if (seen) this.#keepFrame(seen, index);
    if (this.#bytes > this.#fileBytes) {
      const [earlier, current] = JOURNAL_FILES.map((name) => join(this.folder, name));
      this.#write(() => renameSync(current, earlier));
      this.#bytes = 0;
    }
    if (this.#bytes === 0) this.#pending.unshift({ entry: 'state', state: before });
    this.#pending.push({ entry: 'step', index, observation, action });
    this.#flush();
  }

  /** Stores the last frames. Returns where the screen that stopped the run was saved, if it may be. */
  async close(stoppedAt?: Seen): Promise<string | undefined> {
    this.#flush();
    const kept = [...this.#frames.values()];
    for (const { note, frame } of kept) await this.#savePicture(note.file, frame);
    this.#write(() =>
      writeJson(join(this.folder, RUN_FILE), { ...this.#info, frames: kept.map(({ note }) => note) }),
    );
    if (!stoppedAt?.mayKeep || !stoppedAt.frame) return undefined;
    await this.#savePicture(STOP_PICTURE, stoppedAt.frame);
    return this.failure ? undefined : join(this.folder, STOP_PICTURE);
  }

  /** The latest frame of each kind, copied into a buffer that is used again, so memory stays flat. */
  #keepFrame({ look: { sight }, frame, mayKeep, hints, games }: Seen, index: number): void {
    const { kind } = sight;
    if (!frame || !mayKeep || kind === 'blank' || kind === 'filled') return;
    const old = this.#frames.get(kind)?.frame.data;
    const data = old?.length === frame.data.length ? old : new Uint8Array(frame.data.length);
    data.set(frame.data);
    const game = kind === 'unknown' ? hints.game : sight.game;
    const note = {
      file: `last-${kind}.png`,
      index,
      hints,
      games,
      kind,
      game,
      screen: kind === 'screen' ? sight.name : undefined,
    };
    this.#frames.set(kind, { note, frame: { ...frame, data } });
  }

  async #savePicture(name: string, frame: Frame): Promise<void> {
    const png = await encodePicture(frame, 'png');
    this.#write(() => writeAtomically(join(this.folder, name), png));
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
