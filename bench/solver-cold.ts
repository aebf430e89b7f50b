// Solves the one board on standard input, before the compiler has warmed to the solver.
import { readFileSync } from 'node:fs';
import { solve } from '../src/puzzle/solve.js';

const board = JSON.parse(readFileSync(0, 'utf8'));
const began = performance.now();
solve(board);
const ms = Number((performance.now() - began).toPrecision(2));
console.log(`${ms} ms, ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
