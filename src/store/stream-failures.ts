import { join } from 'node:path';
import { z } from 'zod';
import { STREAM_FAULTS, type StreamFault } from '../device/frame-stream.js';
import { FORMAT_VERSION } from '../profiles/schema.js';
import { readJson, removeFile, unlessDamaged, writeJson } from './files.js';
import type { Folders } from './folders.js';

/** A phone may be updated, or its trouble may have been a passing one. */
const REMEMBERED_MS = 24 * 3_600_000;

const failureSchema = z.object({ fault: z.enum(STREAM_FAULTS), time: z.iso.datetime() });

const fileOf = ({ streams }: Folders, phoneKey: string): string => join(streams, `${phoneKey}.json`);

// This only saves a try, so trouble with the file is no reason to stop a run.
export function hasStreamFailed(folders: Folders, phoneKey: string): boolean {
  const failure = unlessDamaged(() => readJson(fileOf(folders, phoneKey), failureSchema));
  return failure !== undefined && Date.now() - Date.parse(failure.time) < REMEMBERED_MS;
}

/** Without a fault, an earlier one is forgotten. */
export function noteStream(folders: Folders, phoneKey: string, fault?: StreamFault): void {
  const file = fileOf(folders, phoneKey);
  try {
    if (fault) writeJson(file, { formatVersion: FORMAT_VERSION, fault, time: new Date().toISOString() });
    else removeFile(file);
  } catch {
    // The next run finds out for itself.
  }
}
