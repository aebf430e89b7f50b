import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Generous, because whole runs play in real time and speed is judged in bench/, not here.
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 60_000 },
});
