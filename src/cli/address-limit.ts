import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { chooseLanguage } from './language.js';
import { createTerminal } from './terminal.js';

const LIMITS = '/proc/self/limits';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** Otherwise WebAssembly, which reads words, reserves 10 GB. Node has the flag from 20.15. */
const WASM_FLAGS = ['--disable-wasm-trap-handler'];
const RESTARTED = 'AUTOPLAY_RESTARTED';

/**
 * Under `ulimit -v`, Node itself takes 700 MB, and glibc reserves 64 MB for each thread until none is left
 * for the heap. Only the environment of a new process can tell it not to.
 */
export function needsRestart(): boolean {
  if (process.env[RESTARTED] || process.platform !== 'linux' || !existsSync(LIMITS)) return false;
  return /^Max address space +\d/m.test(readFileSync(LIMITS, 'utf8'));
}

async function sayOutOfMemory(args: readonly string[]): Promise<number> {
  const { PictureError } = await import('../image/picture-error.js');
  const { printError } = await import('./print-error.js');
  const terminal = createTerminal(chooseLanguage(args, process.env), args.includes('--json'));
  return printError(terminal, new PictureError('out-of-memory'));
}

/** Runs this command again, sparing of addresses, and ends as it ends. */
export async function restart(): Promise<void> {
  const flags = WASM_FLAGS.filter((flag) => process.allowedNodeEnvironmentFlags.has(flag));
  const child = spawn(process.execPath, [...flags, ...process.execArgv, ...process.argv.slice(1)], {
    env: { MALLOC_ARENA_MAX: '1', ...process.env, [RESTARTED]: '1' },
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
  });
  for (const signal of SIGNALS) process.on(signal, () => child.kill(signal));
  const [code, signal] = await once(child, 'exit');
  process.exitCode = code;
  // Node aborts when its heap can't grow, and no code of ours can catch that from inside.
  if (signal === 'SIGABRT') process.exitCode = await sayOutOfMemory(process.argv.slice(2));
  else if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
}

/** A restarted command must not play on after the process that the user sees has been killed. */
export function endWithStarter(): void {
  if (!process.env[RESTARTED]) return;
  process.once('disconnect', () => process.kill(process.pid, 'SIGHUP'));
  process.channel?.unref();
}
