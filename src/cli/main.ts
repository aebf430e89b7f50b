#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { runCli } from './program.js';

// A frame is large beside this small heap, so by default nearly every one sets off a full collection of 25 ms.
setFlagsFromString('--heap-growing-percent=300');

process.exitCode = await runCli(process.argv.slice(2));
