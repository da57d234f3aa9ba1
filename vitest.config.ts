import { defineConfig } from 'vitest/config';
import './test/support/node-20.ts';

export default defineConfig({
  test: {
    include: ['{apps,features,packages,test,bench,scripts}/**/*.test.{ts,tsx}'],
    globalSetup: 'test/support/global-setup.ts',
    // Generous, because a first run downloads models and some machines are slow. No test asserts on time.
    testTimeout: 420_000,
    hookTimeout: 600_000,
  },
});
