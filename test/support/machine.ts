import { beforeEach, inject } from 'vitest';
import type { Prerequisite } from './prerequisites.ts';

declare module 'vitest' {
  interface ProvidedContext {
    missing: Prerequisite[];
  }
}

/** For `test.runIf`. The run's closing line names whatever this machine lacks. */
export const has = (needed: Prerequisite): boolean => !inject('missing').includes(needed);

/** Skips every test of the file on a machine that lacks this. */
export function everyTestNeeds(needed: Prerequisite): void {
  beforeEach(({ skip }) => skip(!has(needed)));
}
