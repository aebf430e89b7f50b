import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { runInside } from './inside.js';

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

/** A home of its own and no adb to find, so that the command can't reach the default server. */
const environmentAt = (home: string) => ({
  HOME: home,
  USERPROFILE: home,
  APPDATA: home,
  LOCALAPPDATA: home,
  XDG_CONFIG_HOME: join(home, '.config'),
  XDG_STATE_HOME: join(home, '.local/state'),
  LANG: 'en_US.UTF-8',
  PATH: '',
  ANDROID_ADB_SERVER_PORT: '1',
  AUTOPLAY_EMULATOR_PORTS: 'none',
});

const eventsIn = (output: { stdout: string }) => (name?: string) =>
  output.stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line))
    .filter((event) => name === undefined || event.event === name);

/** Starts the built command as a process. */
export function startCli(
  args: readonly (string | number)[],
  { home = scratchFolder(), env = {}, main = MAIN } = {},
) {
  const child = spawn(process.execPath, [main, ...args.map(String)], {
    cwd: home,
    env: { ...environmentAt(home), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const events = eventsIn(output);
  const done = once(child, 'close').then(([code]) => ({ code, ...output, events }));
  return { child, output, events, done };
}

/** Runs the built command to its end: in this process, unless it needs an environment or a build of its own. */
export async function runCli(...[args, options = {}]: Parameters<typeof startCli>) {
  if (options.env || options.main) return startCli(args, options).done;
  const { home = scratchFolder() } = options;
  const result = await runInside(args.map(String), home, environmentAt(home));
  return { ...result, events: eventsIn(result) };
}
