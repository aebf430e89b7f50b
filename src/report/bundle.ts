import { homedir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import type { Frame } from '../device/frame.js';
import { decodePicture } from '../image/decode.js';
import { encodePicture } from '../image/encode.js';
import { isOutOfMemory } from '../image/picture-error.js';
import { listFolder, readBytes, unlessDamaged } from '../store/files.js';
import {
  type Entry,
  entrySchema,
  type FrameNote,
  formatOneEntrySchema,
  JOURNAL_FILES,
  REPORT_VERSION,
  RUN_FILE,
  type RunInfo,
  runInfoSchema,
} from './entries.js';
import { readRunFrame, readRunInfo } from './journal.js';
import { packedFileOf } from './last-frames.js';
import { blankAreas, privateAreas, redactedJson } from './redact.js';
import { isReportFile, type ReportFiles, reportsInZip } from './unzip.js';

export interface Report {
  readonly info: RunInfo;
  readonly entries: readonly Entry[];
  /** By the step that they were seen in. */
  readonly frames: ReadonlyMap<number, Frame>;
  /** Some lines or pictures could not be read, and are left out. */
  readonly damaged: boolean;
}

export class ReportError extends Error {
  constructor(readonly code: 'not-a-report' | 'several-reports' | 'empty-journal' | 'newer-format') {
    super(code);
  }
}

const JOURNAL = 'journal.jsonl';
const pictureOf = ({ kind }: FrameNote): string => `last-${kind}.png`;
/** Stands for a line that can't be parsed, and so can't be cleared of secrets either. No schema takes it. */
const DAMAGED_LINE = { entry: 'damaged' };

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return DAMAGED_LINE;
  }
}

function parseLines(bytes: Uint8Array | undefined): unknown[] {
  const lines = new TextDecoder().decode(bytes).split('\n');
  // A run that was killed can leave half a line at the end, which is no damage.
  if (parseLine(lines[lines.length - 1]) === DAMAGED_LINE) lines.pop();
  return lines.filter((line) => line.trim() !== '').map(parseLine);
}

/** The files of a report, by name. Without a run, it holds the doctor's findings alone. */
export async function reportFiles(
  runFolder: string | undefined,
  doctor: unknown,
  otherSecrets: readonly string[],
  onDamaged?: (file: string) => void,
): Promise<ReportFiles> {
  const run = runFolder ? readRunInfo(runFolder) : undefined;
  const replacements = new Map(
    [...(run?.secrets ?? []), ...otherSecrets].map((secret) => [secret, '<serial>']),
  );
  replacements.set(homedir(), '~');
  const files: ReportFiles = { 'doctor.json': strToU8(redactedJson(doctor, replacements, 2)) };
  if (!runFolder || !run) return files;

  const { secrets: _, ...info } = run;
  files[RUN_FILE] = strToU8(redactedJson(info, replacements, 2));
  const entries = JOURNAL_FILES.flatMap((name) => {
    const lines = unlessDamaged(() => parseLines(readBytes(join(runFolder, name)))) ?? [DAMAGED_LINE];
    if (lines.includes(DAMAGED_LINE)) onDamaged?.(join(runFolder, name));
    return lines;
  });
  files[JOURNAL] = strToU8(entries.map((entry) => `${redactedJson(entry, replacements)}\n`).join(''));
  for (const note of info.frames) {
    const frame = readRunFrame(runFolder, note);
    if (frame)
      files[pictureOf(note)] = await encodePicture(blankAreas(frame, privateAreas(info.games, note)), 'png');
    else onDamaged?.(join(runFolder, packedFileOf(note)));
  }
  return files;
}

export function zipReport(files: ReportFiles): Uint8Array {
  return zipSync(files);
}

async function parseReport(files: ReportFiles): Promise<Report> {
  const stored: unknown = JSON.parse(new TextDecoder().decode(files[RUN_FILE]));
  const { formatVersion } = runInfoSchema.pick({ formatVersion: true }).parse(stored);
  if (formatVersion > REPORT_VERSION) throw new ReportError('newer-format');
  const info = runInfoSchema.parse(stored);
  const schema = formatVersion === 1 ? formatOneEntrySchema : entrySchema;
  const lines = parseLines(files[JOURNAL]);
  const entries = lines.flatMap((line) => schema.safeParse(line).data ?? []);
  if (!entries.some(({ entry }) => entry === 'step')) throw new ReportError('empty-journal');
  let damaged = entries.length < lines.length;
  const frames = new Map<number, Frame>();
  // A user may well take a picture out before sharing, so a missing one is no damage.
  for (const note of info.frames.filter((one) => pictureOf(one) in files)) {
    try {
      frames.set(note.index, await decodePicture(files[pictureOf(note)]));
    } catch (error) {
      if (isOutOfMemory(error)) throw error;
      damaged = true;
    }
  }
  return { info, entries, frames, damaged };
}

async function openOnly(find: () => readonly ReportFiles[]): Promise<Report> {
  try {
    const found = find();
    if (found.length !== 1) throw new ReportError(found.length > 1 ? 'several-reports' : 'not-a-report');
    return await parseReport(found[0]);
  } catch (error) {
    throw error instanceof ReportError || isOutOfMemory(error) ? error : new ReportError('not-a-report');
  }
}

/** Also takes a report that was unpacked and zipped again. */
export function openReport(zip: Uint8Array): Promise<Report> {
  return openOnly(() => reportsInZip(zip));
}

/** A report that was unpacked, as Safari does to a download. */
export function openReportFolder(folder: string): Promise<Report> {
  const names = listFolder(folder).filter(isReportFile);
  const files = Object.fromEntries(
    names.map((name) => [name, readBytes(join(folder, name)) ?? new Uint8Array()]),
  );
  return openOnly(() => [files]);
}
