import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { LongestFirst } from './test/support/longest-first.js';

const dist = fileURLToPath(new URL('dist/', import.meta.url));

/** Left out of `test:quick`. They start a browser, an adb server, a process or the text reader, or play long runs. */
const SLOW = [
  'test/{web,web-game,cli,alerts,windows,released}/**',
  'test/runs/!(no-trace|displays|teach|report|targets).test.ts',
  'test/{adb/server,sim/wire,store/imports,words/reader,bot/teach,*/real-screens}.test.ts',
];

/** Frames soon fill a small heap, and each full collection throws away compiled code that is then compiled again. */
const ROOMY_HEAP = ['--initial-old-space-size=1024', '--min-semi-space-size=32', '--max-semi-space-size=32'];

export default defineConfig(({ mode }) => ({
  // Tests run the built code, loaded by Node itself: vitest's own loader makes pixel loops several times slower.
  resolve: { alias: [{ find: /^(\.\.\/)+src\//, replacement: dist }] },
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/fresh-build.ts',
    setupFiles: 'test/support/each-worker.ts',
    reporters: ['default', ...(process.env.CI ? ['./test/support/no-skips.ts'] : [])],
    exclude: mode === 'quick' ? SLOW : [],
    // No test may dial a developer's own emulators.
    env: { AUTOPLAY_EMULATOR_PORTS: 'none' },
    server: { deps: { external: [/\/dist\//, /\/read-once\/\w+\.js$/] } },
    // Generous, because speed is judged in bench/, not here.
    testTimeout: 240_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 60_000 } },
    // Runs of the built command mostly wait for the game, so they share the cores with the rest.
    maxWorkers: 3,
    maxConcurrency: 3,
    sequence: { sequencer: LongestFirst },
    // A worker keeps its loaded and compiled code from one file to the next.
    isolate: false,
    execArgv: [...ROOMY_HEAP, `--import=${new URL('test/support/read-once/register.js', import.meta.url)}`],
  },
}));
