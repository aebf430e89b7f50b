import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const MAIN = join(ROOT, 'dist/cli/main.js');

// Also for the bots that run inside this process.
process.env.AUTOPLAY_EMULATOR_PORTS = 'none';

const scratchFolders: string[] = [];
process.once('exit', () => {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true });
});

/** Its name has a space and Chinese in it, as users' folders do. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'autoplay 测试 '));
  scratchFolders.push(folder);
  return folder;
}

export async function until(done: () => unknown, what = 'a condition', withinMs = 60_000) {
  const deadline = performance.now() + withinMs;
  while (!done()) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await delay(10);
  }
}

/** Runs the built command with a home of its own and no adb to find, so it can't reach the default server. */
export function startCli(
  args: readonly (string | number)[],
  { home = scratchFolder(), env = {}, main = MAIN } = {},
) {
  const child = spawn(process.execPath, [main, ...args.map(String)], {
    cwd: home,
    env: {
      HOME: home,
      USERPROFILE: home,
      APPDATA: home,
      LOCALAPPDATA: home,
      LANG: 'en_US.UTF-8',
      PATH: '',
      ANDROID_ADB_SERVER_PORT: '1',
      AUTOPLAY_EMULATOR_PORTS: 'none',
      ...env,
    },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const events = (name?: string) =>
    output.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line))
      .filter((event) => name === undefined || event.event === name);
  const done = once(child, 'close').then(([code]) => ({ code, ...output, events }));
  return { child, output, events, done };
}

export const runCli = (...args: Parameters<typeof startCli>) => startCli(...args).done;
