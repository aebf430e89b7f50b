import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';

const DEADLINE_MS = 180_000;
/** Wide enough that the console breaks no line of JSON. */
const COLUMNS = 4000;
/** Wine's console moves the cursor where a program wrote spaces. */
const CURSOR_RIGHT = new RegExp(`${'\u001b'}\\[(\\d+)C`, 'g');

const quoted = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

export interface Console {
  /** What it shows so far. */
  text(): string;
  /** Rejects if the program ends first. */
  shows(pattern: RegExp): Promise<RegExpExecArray>;
  pressEnter(): void;
  readonly exitCode: Promise<number>;
}

/** A new Windows 10 with a drive of its own. */
export class Wine {
  readonly #prefix = mkdtempSync(join(tmpdir(), 'autoplay-wine-'));
  readonly driveC = join(this.#prefix, 'drive_c');
  readonly #env = {
    PATH: process.env.PATH,
    HOME: this.#prefix,
    SHELL: '/bin/sh',
    TERM: 'xterm',
    LC_ALL: 'C.UTF-8',
    WINEPREFIX: this.#prefix,
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
    // Wine shares this computer's network. No server listens here, and the user's own, and their emulators, are left alone.
    ANDROID_ADB_SERVER_PORT: '1',
    AUTOPLAY_EMULATOR_PORTS: 'none',
  };

  constructor() {
    execFileSync('wine', ['winecfg', '-v', 'win10'], { env: this.#env, stdio: 'ignore' });
  }

  windowsPath(file: string): string {
    return `C:\\${relative(this.driveC, file).replaceAll('/', '\\')}`;
  }

  /** In a terminal, because Node's standard output fails on a pipe under Wine. */
  start(args: readonly string[], env: NodeJS.ProcessEnv = {}): Console {
    const command = `stty cols ${COLUMNS} rows 50; exec wine ${args.map(quoted).join(' ')}`;
    const child = spawn('script', ['-qec', command, '/dev/null'], {
      cwd: this.driveC,
      env: { ...this.#env, ...env },
      timeout: DEADLINE_MS,
      killSignal: 'SIGKILL',
    });
    let output = '';
    let ended = false;
    child.stdout.setEncoding('utf8').on('data', (chunk) => {
      output += chunk;
    });
    const text = (): string =>
      stripVTControlCharacters(output.replace(CURSOR_RIGHT, (_, count) => ' '.repeat(count))).replaceAll(
        '\r',
        '',
      );
    return {
      text,
      async shows(pattern) {
        for (;;) {
          const match = pattern.exec(text());
          if (match) return match;
          if (ended || /Press any key/.test(text()))
            throw new Error(`It ended without showing ${pattern}:\n${text()}`);
          await delay(100);
        }
      },
      pressEnter: () => void child.stdin.write('\r'),
      exitCode: once(child, 'close').then(([code]) => {
        ended = true;
        return code;
      }),
    };
  }

  /** Ends the programs of this Wine alone. */
  close(): void {
    for (const flag of ['--kill', '--wait']) spawnSync('wineserver', [flag], { env: this.#env });
    rmSync(this.#prefix, { recursive: true, force: true });
  }
}
