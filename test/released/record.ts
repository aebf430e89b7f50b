// Adds what the current build shows to the promises. It never takes one away.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { exported, flags, SCENARIOS } from './surface.js';

const file = new URL('../fixtures/released.json', import.meta.url);
const promised = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
for (const [name, observe] of Object.entries({ flags, exported, ...SCENARIOS })) {
  promised[name] = [...new Set([...(promised[name] ?? []), ...(await observe())])].sort();
}
writeFileSync(file, `${JSON.stringify(promised, undefined, 2)}\n`);
