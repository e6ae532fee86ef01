import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,test}/**/*.test.{ts,tsx}'],
    globalSetup: 'test/support/global-setup.ts',
    // The browser and server tests spend much of their time waiting.
    maxWorkers: Math.min(2 * availableParallelism(), 6),
    // These only catch a hang: no test measures time.
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
