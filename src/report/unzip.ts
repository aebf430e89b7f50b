import { unzipSync } from 'fflate';
import { RUN_FILE } from './entries.js';

export type ReportFiles = Record<string, Uint8Array>;

/** Far above what a report holds, and low enough that a wrong file can't exhaust memory. */
const MOST_UNPACKED_BYTES = 100_000_000;
const DEEPEST_ZIP = 3;

/** Windows PowerShell parts folders with backslashes. */
const nameOf = (path: string): string => path.replace(/^.*[\\/]/s, '');

/** Leaves out what macOS and Windows add, such as `._run.json` and `Thumbs.db`. */
export const isReportFile = (name: string): boolean =>
  /^(run\.json|journal\.jsonl|last-\w+\.png)$/.test(name);

const isZip = (name: string): boolean => /^(?!\._).*\.zip$/i.test(name);

/** Every report in a zip: at its top, in folders, or in zips inside it. Throws if it is no zip. */
export function reportsInZip(outermost: Uint8Array): ReportFiles[] {
  let room = MOST_UNPACKED_BYTES;
  const search = (zip: Uint8Array, depth: number): ReportFiles[] => {
    const unpack = (isWanted: (name: string) => boolean): [string, Uint8Array][] =>
      Object.entries(
        unzipSync(zip, {
          filter: ({ name, originalSize }) => {
            if (!isWanted(nameOf(name)) || originalSize > room) return false;
            room -= originalSize;
            return true;
          },
        }),
      );
    const folders = new Map<string, ReportFiles>();
    for (const [path, bytes] of unpack(isReportFile)) {
      const folder = path.slice(0, -nameOf(path).length);
      folders.set(folder, { ...folders.get(folder), [nameOf(path)]: bytes });
    }
    const reports = [...folders.values()].filter((files) => RUN_FILE in files);
    if (reports.length > 0 || depth === DEEPEST_ZIP) return reports;
    return unpack(isZip).flatMap(([, inner]) => search(inner, depth + 1));
  };
  return search(outermost, 1);
}
