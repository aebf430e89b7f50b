import { homedir } from 'node:os';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { Frame } from '../device/frame.js';
import { decodePicture } from '../image/decode.js';
import { encodePicture } from '../image/encode.js';
import { readBytes } from '../store/files.js';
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
import { blankAreas, privateAreas, redactedJson } from './redact.js';

export interface Report {
  readonly info: RunInfo;
  readonly entries: readonly Entry[];
  /** By the step that they were seen in. */
  readonly frames: ReadonlyMap<number, Frame>;
}

export class ReportError extends Error {
  constructor(readonly code: 'not-a-report' | 'newer-format') {
    super(code);
  }
}

const JOURNAL = 'journal.jsonl';
const pictureOf = ({ kind }: FrameNote): string => `last-${kind}.png`;
/** Far above what a report holds, and low enough that a wrong file can't exhaust memory. */
const LARGEST_ENTRY_BYTES = 50_000_000;

/** A run that was killed can leave half a line at the end, so only finished lines count. */
function parseLines(text: string): unknown[] {
  return text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

/** The files of a report, by name. Without a run, it holds the doctor's findings alone. */
export async function reportFiles(
  runFolder: string | undefined,
  doctor: unknown,
  otherSecrets: readonly string[],
): Promise<Record<string, Uint8Array>> {
  const run = runFolder ? readRunInfo(runFolder) : undefined;
  const replacements = new Map(
    [...(run?.secrets ?? []), ...otherSecrets].map((secret) => [secret, '<serial>']),
  );
  replacements.set(homedir(), '~');
  const files: Record<string, Uint8Array> = { 'doctor.json': strToU8(redactedJson(doctor, replacements, 2)) };
  if (!runFolder || !run) return files;

  const { secrets: _, ...info } = run;
  files[RUN_FILE] = strToU8(redactedJson(info, replacements, 2));
  const entries = JOURNAL_FILES.flatMap((name) =>
    parseLines(readBytes(join(runFolder, name))?.toString() ?? ''),
  );
  files[JOURNAL] = strToU8(entries.map((entry) => `${redactedJson(entry, replacements)}\n`).join(''));
  for (const note of info.frames) {
    const frame = readRunFrame(runFolder, note);
    if (frame)
      files[pictureOf(note)] = await encodePicture(blankAreas(frame, privateAreas(info.games, note)), 'png');
  }
  return files;
}

export function zipReport(files: Record<string, Uint8Array>): Uint8Array {
  return zipSync(files);
}

export async function openReport(zip: Uint8Array): Promise<Report> {
  try {
    const files = unzipSync(zip, { filter: (file) => file.originalSize <= LARGEST_ENTRY_BYTES });
    const stored: unknown = JSON.parse(strFromU8(files[RUN_FILE]));
    const { formatVersion } = runInfoSchema.pick({ formatVersion: true }).parse(stored);
    if (formatVersion > REPORT_VERSION) throw new ReportError('newer-format');
    const info = runInfoSchema.parse(stored);
    const schema = formatVersion === 1 ? formatOneEntrySchema : entrySchema;
    const frames = new Map<number, Frame>();
    for (const note of info.frames) {
      const png = files[pictureOf(note)];
      if (png) frames.set(note.index, await decodePicture(png));
    }
    return { info, entries: parseLines(strFromU8(files[JOURNAL])).map((line) => schema.parse(line)), frames };
  } catch (error) {
    throw error instanceof ReportError ? error : new ReportError('not-a-report');
  }
}
