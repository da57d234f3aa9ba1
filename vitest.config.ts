import { availableParallelism } from 'node:os';
import { defineConfig, type TestUserConfig } from 'vitest/config';
import './test/support/node-20.ts';
import { PATIENCE_MS } from './test/support/patience.ts';

const SOURCES = '{apps,features,packages,bench,scripts}';
/** The tests that need the build, a host, a browser or a downloaded model. Every other test is quick. */
const SLOW = ['test/**/*.test.ts', `${SOURCES}/**/test/**/*.test.ts`, `${SOURCES}/**/*.slow.test.ts`];
/** A Store's own tests run in its sandbox. */
const NOT_FOR_VITEST = ['**/store.test.ts'];

// The limits are generous, because a first run downloads models and some machines are slow. No test asserts on time.
export const slow: TestUserConfig = {
  name: 'slow',
  include: SLOW,
  globalSetup: ['test/support/setup/templates.ts', 'test/support/setup/build.ts'],
  setupFiles: ['test/support/setup/waits.ts'],
  testTimeout: 420_000,
  hookTimeout: 600_000,
  expect: { poll: { timeout: PATIENCE_MS } },
};

const quick: TestUserConfig = {
  ...slow,
  name: 'quick',
  include: [`${SOURCES}/**/*.test.{ts,tsx}`],
  exclude: [...SLOW, ...NOT_FOR_VITEST],
  globalSetup: ['test/support/setup/templates.ts'],
  setupFiles: ['test/support/setup/quick.ts', 'test/support/setup/waits.ts'],
  isolate: false,
};

export default defineConfig({
  test: {
    // Vitest leaves one core free, which on two cores is half of them.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [{ test: quick }, { test: slow }],
  },
});
