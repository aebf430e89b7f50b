import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const MANIFEST: { name: string; version: string } = JSON.parse(
  readFileSync(join(ROOT, 'package.json'), 'utf8'),
);
export const ZIP_FILE = join(ROOT, 'release', `${MANIFEST.name}-${MANIFEST.version}-windows-x64.zip`);
export const TOP_FOLDER = MANIFEST.name;
export const LAUNCHER = 'autoplay.cmd';
