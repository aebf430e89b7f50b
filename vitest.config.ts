import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Generous, because whole runs play in real time and speed is judged in bench/, not here.
    testTimeout: 240_000,
    hookTimeout: 60_000,
    // Whole runs mostly wait for the game, so several fit on one core.
    maxWorkers: 2,
    maxConcurrency: 3,
    // Load adbkit the way Node does: its default export is the whole CommonJS module.
    deps: { interopDefault: false },
  },
});
