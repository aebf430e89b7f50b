import { createReadStream, existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Readable } from 'node:stream';
import { escapePath, globSync } from 'tinyglobby';
import { brokenLinkIn } from '../../store/broken-link.js';
import { storeText } from '../../text/store.js';
import { type Reason, reason, systemCode } from './wording.js';

export const STANDARD_INPUT = '-';
export const MEGABYTE = 2 ** 20;

/** Far above any screenshot; it stops a video or an endless stream from filling the memory. */
const MAX_INPUT_MB = 100;

/** Windows shells leave `*.png` to the program. A pattern with no match stays, to be reported missing. */
export function expandWildcards(file: string): string[] {
  const name = basename(file);
  if (!/[*?]/.test(name) || !file.endsWith(name) || existsSync(file)) return [file];
  // Only * and ? are wild: brackets are common in the names of copies and screenshots.
  const pattern = name.replace(/[^*?]+/g, escapePath);
  const names = globSync(pattern, { cwd: dirname(file), caseSensitiveMatch: false, deep: 0 });
  names.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  return names.length > 0 ? names.map((match) => file.slice(0, -name.length) + match) : [file];
}

/** Whether a stream has data, or ends, within `waitMs`. Nothing is consumed. */
export function speaksWithin(stream: Readable, waitMs: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, waitMs, false);
    stream.once('readable', () => {
      clearTimeout(timer);
      resolve(true);
    });
  });
}

export async function readInput(source: string): Promise<Uint8Array | Reason> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of source === STANDARD_INPUT ? process.stdin : createReadStream(source)) {
      length += chunk.length;
      if (length > MAX_INPUT_MB * MEGABYTE)
        return reason('too-large', (text) => text.fileTooLarge(MAX_INPUT_MB));
      chunks.push(chunk);
    }
  } catch (error) {
    const code = systemCode(error);
    const link = brokenLinkIn(source);
    if (link) return { code: 'missing-file', inLanguage: (language) => storeText[language].failure(link) };
    if (code === 'ENOENT' || code === 'ENOTDIR') return reason('missing-file', (text) => text.missingFile);
    if (code === 'EISDIR') return reason('folder', (text) => text.folder);
    return reason('unreadable', (text) => text.unreadable(code));
  }
  return Buffer.concat(chunks);
}
