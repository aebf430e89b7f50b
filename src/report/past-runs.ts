import { join } from 'node:path';
import { z } from 'zod';
import type { Frame } from '../device/frame.js';
import { decodePicture } from '../image/decode.js';
import { isOutOfMemory } from '../image/picture-error.js';
import { listFolder, readBytes, unlessDamaged } from '../store/files.js';
import { StoreError } from '../store/store-error.js';
import { type FrameNote, RUN_FILE, type RunInfo, runInfoSchema, STOP_PICTURE } from './entries.js';
import { packedFileOf, unpackFrame } from './last-frames.js';

/** Lists of runs show this time. In a report, hiding a short serial may have altered it. */
const recordedInfoSchema = runInfoSchema.extend({ startedAt: z.iso.datetime() });

/** The folders of past runs, oldest first. */
export function listRuns(runsFolder: string): string[] {
  return (unlessDamaged(() => listFolder(runsFolder)) ?? [])
    .filter((name) => /^\d{8}T\d{9}-[\da-f]+$/.test(name))
    .map((name) => join(runsFolder, name));
}

/** Undefined for a record that is missing or damaged. */
export function readRunInfo(runFolder: string): RunInfo | undefined {
  return unlessDamaged(() =>
    recordedInfoSchema.parse(JSON.parse(new TextDecoder().decode(readBytes(join(runFolder, RUN_FILE))))),
  );
}

/** The folder of the newest run, or of the newest on one phone. */
export function lastRun(runsFolder: string, serial?: string): string | undefined {
  return listRuns(runsFolder).findLast((folder) => {
    const info = readRunInfo(folder);
    return info && (serial === undefined || info.secrets.includes(serial));
  });
}

/** The runs that `lastRun` passed over because their description is damaged, though one may be the run meant. */
export function damagedRunsAfter(runsFolder: string, last: string | undefined): string[] {
  return listRuns(runsFolder).filter((folder) => folder > (last ?? '') && !readRunInfo(folder));
}

/** Undefined for a frame that is missing or damaged. */
export function readRunFrame(runFolder: string, note: FrameNote): Frame | undefined {
  return unlessDamaged(() => {
    const bytes = readBytes(join(runFolder, packedFileOf(note)));
    return bytes && unpackFrame(note, bytes);
  });
}

/** The screen at which the last run gave up, if it did. An earlier run's screen never stands in for it. */
export async function readLastStop(
  runsFolder: string,
  serial?: string,
): Promise<{ frame: Frame; note?: FrameNote } | undefined> {
  const sound = lastRun(runsFolder, serial);
  const damaged = damagedRunsAfter(runsFolder, sound).at(-1);
  // Only the description says which phone a run was on.
  if (damaged && serial !== undefined) throw new StoreError('damaged-record', join(damaged, RUN_FILE), '');
  const folder = damaged ?? sound;
  const png = folder && readBytes(join(folder, STOP_PICTURE));
  if (!png) return undefined;
  const frame = await decodePicture(png).catch((error: Error) => {
    throw isOutOfMemory(error)
      ? error
      : new StoreError('damaged-record', join(folder, STOP_PICTURE), error.message);
  });
  return { frame, note: readRunInfo(folder)?.frames.toSorted((a, b) => b.index - a.index)[0] };
}
