import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { globSync } from 'tinyglobby';

const STAMP = 'node_modules/.cache/autoplay/last-build';
const SOURCES = ['src/**', 'tsconfig.json', 'package.json', 'node_modules/.package-lock.json'];

function fingerprintOf(patterns: string[]) {
  const hash = createHash('sha1');
  for (const file of globSync(patterns).sort()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** Tests run the built code, so each run builds it, unless both it and its sources are as the last one left them. */
export default function setup() {
  const sources = fingerprintOf(SOURCES);
  const stamp = () => sources + fingerprintOf(['dist/**']);
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp()) return;
  // The compiler leaves the output of deleted sources behind.
  rmSync('dist', { recursive: true, force: true });
  execSync('npm run --silent build', { stdio: 'inherit' });
  mkdirSync(dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, stamp());
}
