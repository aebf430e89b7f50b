import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Real screenshots and levels that are not ours to ship. Tests that need them skip without them. */
export const sharedPath = (relative: string) =>
  fileURLToPath(new URL(`../../../shared/${relative}`, import.meta.url));

export const hasShared = existsSync(sharedPath('screens/labels.json'));
