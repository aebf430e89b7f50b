import {
  closeSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { type ParseError, parse } from 'jsonc-parser';
import writeFileAtomic from 'write-file-atomic';
import type { z } from 'zod';
import { isOutOfMemory } from '../image/picture-error.js';
import { FORMAT_VERSION } from '../profiles/schema.js';
import { decodeText } from '../puzzle/input/decode-text.js';
import { brokenLinkIn } from './broken-link.js';
import { changeFile, codeOf } from './change-file.js';
import { StoreError } from './store-error.js';
import { changeTogether, keepOriginal } from './together.js';

/** Far above any picture, report or export, and still read in a moment. */
export const MOST_FILE_BYTES = 100_000_000;
const CHUNK_BYTES = 65_536;

/** Undefined when there is nothing of that name. */
function readIfPresent<T>(path: string, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    const brokenLink = brokenLinkIn(path);
    if (!brokenLink && ['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return undefined;
    throw brokenLink ?? new StoreError('unreadable', path, codeOf(error));
  }
}

/** For a record that must not stand in the way of anything when it is missing or damaged. */
export function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isOutOfMemory(error)) throw error;
    return undefined;
  }
}

/** Stops once it is past the limit, so that a video or an endless pipe can't fill the memory. */
function readUpToLimit(file: string): Buffer[] | 'too-large' {
  const descriptor = openSync(file, 'r');
  try {
    const chunks: Buffer[] = [];
    for (let total = 0; total <= MOST_FILE_BYTES; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(descriptor, chunk);
      if (length === 0) return chunks;
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
    return 'too-large';
  } finally {
    closeSync(descriptor);
  }
}

/** Undefined when there is no such file. */
export function readBytes(file: string): Buffer | undefined {
  const chunks = readIfPresent(file, () => readUpToLimit(file));
  if (chunks === 'too-large') throw new StoreError('too-large', file, `${MOST_FILE_BYTES / 1e6} MB`);
  return chunks && Buffer.concat(chunks);
}

export function listFolder(folder: string): string[] {
  return readIfPresent(folder, () => readdirSync(folder).sort()) ?? [];
}

export function moveFile(file: string, to: string): void {
  changeFile(file, () => renameSync(file, to));
}

export function removeFile(file: string): void {
  changeFile(file, () => {
    keepOriginal(file);
    rmSync(file, { force: true });
  });
}

/** A reader sees the old file or the new one, never half of either. */
export function writeAtomically(file: string, content: string | Uint8Array, mode?: number): void {
  const brokenLink = brokenLinkIn(file);
  if (brokenLink) throw brokenLink;
  changeFile(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    keepOriginal(file);
    // The library's own write stops short on a full disk without an error, so the draft is filled here.
    writeFileAtomic.sync(file, '', {
      mode,
      fsync: false,
      tmpfileCreated: (draft) => writeFileSync(draft, content),
    });
  });
}

/** Returns the file. */
export function writeJson(file: string, value: unknown, mode?: number): string {
  writeAtomically(file, `${JSON.stringify(value, undefined, 2)}\n`, mode);
  return file;
}

/** Reads the file afresh first, as other phones and processes may be changing it too. Returns the file. */
export function updateJson<T>(file: string, read: () => T, change: (value: T) => Partial<T>): string {
  return changeTogether(dirname(file), () => {
    const value = read();
    return writeJson(file, { ...value, ...change(value) });
  });
}

/** A union reports every branch; the one that came nearest to fitting is the one that was meant. */
function describeIssue(issue: z.core.$ZodIssue, parent: readonly PropertyKey[] = []): string {
  const path = [...parent, ...issue.path];
  if (issue.code === 'invalid_union') {
    const deep = issue.errors.filter((issues) =>
      issues.some((one) => one.path.length > 0 || one.code !== 'invalid_type'),
    );
    const [nearest] = deep.toSorted((a, b) => a.length - b.length);
    if (nearest) return describeIssue(nearest[0], path);
  }
  return `${path.join('.') || '(top level)'}: ${issue.message}`;
}

/** Accepts comments and trailing commas. Undefined when there is no such file. */
export function readJson<T>(file: string, schema: z.ZodType<T>): T | undefined {
  const bytes = readBytes(file);
  if (!bytes) return undefined;
  const text = decodeText(bytes) ?? '';
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors.length > 0) {
    const lines = text.slice(0, errors[0].offset).split('\n');
    throw new StoreError('not-json', file, `${lines.length}:${lines[lines.length - 1].length + 1}`);
  }
  const version = (value as { formatVersion?: unknown } | null)?.formatVersion;
  if (typeof version === 'number' && version > FORMAT_VERSION)
    throw new StoreError('newer-format', file, `${version}`);
  const result = schema.safeParse(value);
  if (!result.success) throw new StoreError('bad-field', file, describeIssue(result.error.issues[0]));
  return result.data;
}
