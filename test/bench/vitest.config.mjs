import { defineConfig } from 'vitest/config';

// The benchmark borrows the tests' browsers and pages. It fails when an action did not happen, never on a time.
export default defineConfig({
  test: {
    include: ['test/bench/*.bench.mjs'],
    globalSetup: 'test/bench/install-peers.mjs',
    testTimeout: 10 * 60_000,
    hookTimeout: 2 * 60_000,
    expect: { poll: { timeout: 15_000, interval: 5 } },
    fileParallelism: false,
    disableConsoleIntercept: true,
  },
});
