import { defineConfig } from 'vitest/config';
import usual from './vitest.config.ts';

/** The tests on the default language model. They run apart, because it is a large download and takes every core. */
export default defineConfig({ test: { ...usual.test, include: ['test/*.real.ts'], testTimeout: 1_800_000 } });
