#!/usr/bin/env node
import { endWithStarter, needsRestart, restart } from './address-limit.js';

if (needsRestart()) await restart();
else {
  endWithStarter();
  process.exitCode = await (await import('./program.js')).runCli(process.argv.slice(2));
}
