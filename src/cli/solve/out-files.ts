import { type BigIntStats, fstatSync, statSync } from 'node:fs';
import { extname, join, parse, sep } from 'node:path';
import { STANDARD_INPUT } from './inputs.js';
import { usageError } from './wording.js';

export interface OutFile {
  readonly path: string;
  readonly format: 'png' | 'jpeg' | 'webp';
}

const FORMATS: Readonly<Record<string, OutFile['format']>> = {
  '.png': 'png',
  '.jpg': 'jpeg',
  '.jpeg': 'jpeg',
  '.webp': 'webp',
};

function statsOf(file: string): BigIntStats | undefined {
  try {
    return file === STANDARD_INPUT ? fstatSync(0, { bigint: true }) : statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
}

/** The same for every name of one file: links, other spellings, or standard input redirected from it. */
function identityOf(file: string): string | undefined {
  const stats = statsOf(file);
  return stats && `${stats.dev}:${stats.ino}`;
}

function namesInFolder(
  folder: string,
  sources: readonly string[],
  isInput: (file: string) => boolean,
): OutFile[] {
  const taken = new Set<string>();
  return sources.map((source) => {
    const stem = `${source === STANDARD_INPUT ? 'stdin' : parse(source).name}-solved`;
    let path = join(folder, `${stem}.png`);
    // Lower case, because Windows and macOS take A.png and a.png for one file.
    for (let copy = 2; taken.has(path.toLowerCase()) || isInput(path); copy++) {
      path = join(folder, `${stem}-${copy}.png`);
    }
    taken.add(path.toLowerCase());
    return { path, format: 'png' };
  });
}

/** Where each source's marked picture goes. Refuses, before any work is done, to overwrite an input. */
export function planOutFiles(out: string, sources: readonly string[]): OutFile[] {
  const inputs = new Set(sources.map(identityOf).filter((identity) => identity !== undefined));
  const isInput = (file: string): boolean => inputs.has(identityOf(file) ?? '');
  if (out.endsWith('/') || out.endsWith(sep) || statsOf(out)?.isDirectory()) {
    return namesInFolder(out, sources, isInput);
  }
  if (sources.length > 1) throw usageError('out-needs-folder', (text) => text.outNeedsFolder);
  const format = FORMATS[extname(out).toLowerCase()];
  if (!format) throw usageError('out-extension', (text) => text.outExtension(out));
  if (isInput(out)) throw usageError('out-is-input', (text) => text.outIsInput(out));
  return [{ path: out, format }];
}
