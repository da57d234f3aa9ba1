import { readFileSync, rmSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { Blobs, FileVersion } from '../version.ts';
import { statOf, writeDurably } from './files.ts';

/** All that a checkpoint still needs, so that a start after a crash can finish it whatever became of the files. */
export interface Publication {
  digest: string;
  name: string;
  task?: string;
  files: FileVersion[];
  /** The contents that the database lacked. */
  blobs: Blobs;
}

const fileIn = (base: string): string => `${base}/publication`;

export const outbox = {
  post: ({ base, publication }: { base: string; publication: Publication }): void =>
    writeDurably(fileIn(base), serialize(publication)),
  posted: (base: string): Publication | undefined => statOf(fileIn(base)) && deserialize(readFileSync(fileIn(base))),
  unpost: (base: string): void => rmSync(fileIn(base), { force: true }),
};
