import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,test}/**/*.test.{ts,tsx}'],
    globalSetup: 'test/support/global-setup.ts',
    maxWorkers: Math.min(availableParallelism(), 4),
    // These only catch a hang: no test measures time.
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
