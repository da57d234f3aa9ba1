import { defineConfig } from 'vitest/config';
import { slow } from './vitest.config.ts';

/** The tests on the default language model. They run apart, because it is a large download and takes every core. */
export default defineConfig({ test: { ...slow, include: ['test/*.real.ts'], testTimeout: 1_800_000 } });
