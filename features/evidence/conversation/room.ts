import type { Shelf } from '../shelf.ts';
import { type FileName, nameOf } from './files.ts';
import type { Shown, ShownData } from './shown.ts';
import { sumsOf } from './sums.ts';

const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** Collects what one call shows a model, within a number of bytes. */
export function openRoom(shelf: Shelf, bytes: number) {
  const taken: Shown[] = [];
  function entryOf(passage: Shown): ShownData['passages'][number] {
    const { anchor, title, text, sums } = passage;
    const isTitled = title.split(' > ').every((heading) => text.includes(heading));
    const under = [anchor, !isTitled && title].filter(Boolean).join(', ');
    return { file: nameOf(shelf, passage), ...(under && { under }), text, ...(sums && { sums }) };
  }
  const sizeOf = (passage: Shown): number => bytesOf(entryOf(passage)) + 1;
  const left = (): number => taken.reduce((rest, passage) => rest - sizeOf(passage), bytes);

  return {
    taken,
    sizeOf,
    left,
    has: ({ root, path, startLine, endLine }: Shown): boolean =>
      taken.some(
        (one) => one.root === root && one.path === path && one.startLine <= endLine && one.endLine >= startLine,
      ),
    data: (caveats: ShownData['forClients']['caveats']): ShownData => ({
      passages: taken.map(entryOf),
      forClients: {
        places: taken.map(({ root, path, startLine, endLine, anchor, title, fileDigest }) => ({
          ...{ root, path, startLine, endLine },
          ...{ anchor, title, fileDigest },
        })),
        caveats,
      },
    }),
  };
}

export type Room = ReturnType<typeof openRoom>;

/** A file's text now, with one passage for each page, sheet or slide. */
export async function partsOf({ finder, signal }: Shelf, { root, path }: FileName): Promise<Shown[]> {
  const parts: Shown[] = [];
  for (const passage of (await finder.file({ root, path, signal }))?.passages ?? []) {
    const last = parts.at(-1);
    if (last?.anchor !== passage.anchor) parts.push({ ...passage });
    else {
      last.text += '\n'.repeat(passage.startLine - last.endLine) + passage.text;
      last.endLine = passage.endLine;
    }
  }
  return parts.map((part) => ({ ...part, sums: sumsOf(part) }));
}
