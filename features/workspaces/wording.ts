import { phrase } from '#protocol/index';
// Apart from the schemas, so that the panel can use them without loading zod.
import type { FileDiff } from './protocol.ts';

export const countFiles = (count: number): string => `${count.toLocaleString('en')} ${count === 1 ? 'file' : 'files'}`;

export const hunkHeading = ({ oldStart, oldLines, newStart, newLines }: FileDiff['hunks'][number]): string =>
  `@@ -${oldLines ? oldStart : oldStart - 1},${oldLines} +${newLines ? newStart : newStart - 1},${newLines} @@`;

/** One file's part of a unified diff. */
export const diffLines = ({ path, kind, note, hunks }: FileDiff): string[] => [
  ...(note ? [`${path}: ${note}`] : []),
  `--- ${kind === 'added' ? '/dev/null' : `a/${path}`}`,
  `+++ ${kind === 'deleted' ? '/dev/null' : `b/${path}`}`,
  ...hunks.flatMap((hunk) => [hunkHeading(hunk), ...hunk.lines]),
];

export const NEEDS_PROOF = phrase(
  "Adding a folder needs proof that you can use Sayso's terminal. Run `sayso link` there, and open its link in this browser. That lasts an hour.",
);
