// What a report holds, whether it is being packed or opened.
import type { FrameNote } from './entries.js';

export type ReportFiles = Record<string, Uint8Array>;

export const JOURNAL = 'journal.jsonl';
export const pictureOf = ({ kind }: FrameNote): string => `last-${kind}.png`;
/** Stands for a line that can't be parsed, and so can't be cleared of secrets either. No schema takes it. */
export const DAMAGED_LINE = { entry: 'damaged' };

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return DAMAGED_LINE;
  }
}

export function parseLines(bytes: Uint8Array | undefined): unknown[] {
  const lines = new TextDecoder().decode(bytes).split('\n');
  // A run that was killed can leave half a line at the end, which is no damage.
  if (parseLine(lines[lines.length - 1]) === DAMAGED_LINE) lines.pop();
  return lines.filter((line) => line.trim() !== '').map(parseLine);
}
