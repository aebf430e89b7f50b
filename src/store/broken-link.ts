import { readlinkSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { StoreError } from './store-error.js';

/** The error for a path that is, or lies behind, a link to nothing. The system calls that a missing file. */
export function brokenLinkIn(path: string): StoreError | undefined {
  for (let part = path; part !== dirname(part); part = dirname(part)) {
    try {
      statSync(part);
      return undefined;
    } catch (error) {
      const target = targetOf(part);
      if (target !== undefined && (error as NodeJS.ErrnoException).code !== 'EACCES')
        return new StoreError('broken-link', part, target);
    }
  }
  return undefined;
}

function targetOf(path: string): string | undefined {
  try {
    return readlinkSync(path.replace(/[\\/]+$/, ''));
  } catch {
    return undefined;
  }
}
