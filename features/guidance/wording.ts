import type { Lesson } from './protocol.ts';

/** Where a lesson came from and how it has fared, in words. */
export function recordOf({ origin, source, uses, failures }: Lesson): string {
  const from = {
    review: `Learned from "${source?.request}"`,
    correction: 'Learned from your correction',
    user: 'Written by you',
  };
  const fared =
    uses === 0 ? 'Not used yet' : `Used ${uses === 1 ? 'once' : `${uses} times`}, ${failures} before a failure`;
  return `${from[origin]}. ${fared}.`;
}
