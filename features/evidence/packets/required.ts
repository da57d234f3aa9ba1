import { posix } from 'node:path';
import { refuse } from '#protocol/index';
import type { Passage } from '../protocol.ts';
import type { Shelf } from '../shelf.ts';

/** The passage that `PATH` or `PATH:FIRST-LAST` names, from the first root that has it, read now. */
export async function readNamed({ finder, roots, signal }: Shelf, name: string): Promise<Passage> {
  const [, written = name, first, last = first] = /^(.*):(\d+)(?:-(\d+))?$/s.exec(name) ?? [];
  for (const { folder: root, only } of roots) {
    const path = posix.normalize(written);
    const passages = only === undefined || only === path ? (await finder.file({ root, path, signal }))?.passages : [];
    const lastLine = passages?.at(-1)?.endLine;
    if (!lastLine) continue;
    const [startLine, endLine] = [Number(first ?? 1), Math.min(Number(last ?? lastLine), lastLine)];
    const inRange = startLine >= 1 && startLine <= endLine;
    const passage = inRange && (await finder.reopen({ root, path, startLine, endLine, signal }));
    if (passage) return passage;
    refuse(`${path} has no lines ${first}-${last}: its text ends at line ${lastLine}.`);
  }
  refuse(`${written} is not among the files that are searched.`);
}
