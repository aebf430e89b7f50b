import { join } from 'node:path';
import { unzipSync } from 'fflate';
import type { Frame } from '../device/frame.js';
import { decodePicture } from '../image/decode.js';
import { isOutOfMemory } from '../image/picture-error.js';
import { listFolder, readBytes } from '../store/files.js';
import {
  type Entry,
  entrySchema,
  formatOneEntrySchema,
  REPORT_VERSION,
  RUN_FILE,
  type RunInfo,
  runInfoSchema,
} from './entries.js';
import { JOURNAL, parseLines, pictureOf, type ReportFiles } from './report-files.js';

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

/** Far above what a report holds, and low enough that a wrong file can't exhaust memory. */
const MOST_UNPACKED_BYTES = 100_000_000;

/** Windows PowerShell parts folders with backslashes. */
const nameOf = (path: string): string => path.replace(/^.*[\\/]/s, '');

/** Leaves out what macOS and Windows add, such as `._run.json` and `Thumbs.db`. */
const isReportFile = (name: string): boolean => /^(run\.json|journal\.jsonl|last-\w+\.png)$/.test(name);

/** Every report in a zip, at its top or in folders. Throws if it is no zip. */
function reportsInZip(zip: Uint8Array): ReportFiles[] {
  let room = MOST_UNPACKED_BYTES;
  const unpacked = unzipSync(zip, {
    filter: ({ name, originalSize }) => {
      if (!isReportFile(nameOf(name)) || originalSize > room) return false;
      room -= originalSize;
      return true;
    },
  });
  const folders = new Map<string, ReportFiles>();
  for (const [path, bytes] of Object.entries(unpacked)) {
    const folder = path.slice(0, -nameOf(path).length);
    folders.set(folder, { ...folders.get(folder), [nameOf(path)]: bytes });
  }
  return [...folders.values()].filter((files) => RUN_FILE in files);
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
