import { homedir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { encodePicture } from '../image/encode.js';
import { readBytes, unlessDamaged } from '../store/files.js';
import { JOURNAL_FILES, RUN_FILE } from './entries.js';
import { packedFileOf } from './last-frames.js';
import { readRunFrame, readRunInfo } from './past-runs.js';
import { blankAreas, privateAreas, redactedJson } from './redact.js';
import { DAMAGED_LINE, JOURNAL, parseLines, pictureOf, type ReportFiles } from './report-files.js';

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
