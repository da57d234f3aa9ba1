// Apart from the schemas, so that the panel can use them without loading zod.
import type { FileDiff } from './protocol.ts';

/** How much of a digest or a workspace's id is shown, and the least of a digest that approves it. */
export const SHORT_ID_CHARACTERS = 8;
export const shortId = (id: string): string => id.slice(0, SHORT_ID_CHARACTERS);

export const countFiles = (count: number): string => `${count.toLocaleString('en')} ${count === 1 ? 'file' : 'files'}`;

export const hunkHeading = ({ oldStart, oldLines, newStart, newLines }: FileDiff['hunks'][number]): string =>
  `@@ -${oldLines ? oldStart : oldStart - 1},${oldLines} +${newLines ? newStart : newStart - 1},${newLines} @@`;
