// Runs that talk through sockets or to a browser can't be on the virtual clock. In a test worker they get
// the real one, less the time for which the worker was kept from running. So a busy machine makes no look late.
import { systemClock } from '../../src/device/clock.js';

const TICK_MS = 20;
/** However long a tick takes to come, no more than this has passed. */
const LONGEST_TICK_MS = 50;

let last = { realMs: performance.now(), steadyMs: performance.now() };

const now = () => last.steadyMs + Math.min(performance.now() - last.realMs, LONGEST_TICK_MS);

setInterval(() => {
  last = { steadyMs: now(), realMs: performance.now() };
}, TICK_MS).unref();

const { sleep: reallySleep } = systemClock;

async function sleep(ms: number, signal?: AbortSignal) {
  const dueMs = now() + ms;
  while (now() < dueMs && !signal?.aborted) await reallySleep(dueMs - now(), signal);
}

Object.assign(systemClock, { now, sleep });
