import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { createFinder } from '#features/evidence/finding/create';
import { openRoot, type Shelf } from '#features/evidence/shelf';
import { tempFolder } from './folders.ts';
import type { ScriptedReply, ScriptedRequest } from './scripted-model.ts';

export const PETS = 'No pets are allowed in the flat without written consent.';
export const LEASE = `# Lease

## Rent

The rent is $1,450 a month. It is due on the first day.

## Pets

${PETS} A guide dog is always
welcome. See the [fees](fees.md#cleaning).
`;
export const FEES = '# Fees\n\n## Keys\n\nA lost key costs $30.\n\n## Cleaning\n\nCarpets are shampooed for $200.\n';

/** A new folder with these files, by its real path. */
export function folderWith(files: Record<string, string>): string {
  const dir = realpathSync(tempFolder());
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  return dir;
}

const finder = createFinder({ indexDir: tempFolder() });
afterAll(() => finder.close());

export async function shelfWith(files: Record<string, string>): Promise<Shelf & { dir: string }> {
  const dir = folderWith(files);
  return { finder, roots: [await openRoot(dir)], dir };
}

/** The id of the item of evidence, in the prompt or a tool's result, that holds these words. */
export function idHolding({ messages }: ScriptedRequest, words: string): string {
  const items = messages.flatMap(({ text }) => text.split(/(?=\[E\d+\] )/));
  return /E\d+/.exec(items.findLast((item) => item.includes(words)) ?? '')?.[0] ?? 'none';
}

/** A model's last step. Each claim is a statement, a quote, and words of the item to cite if not the quote's own. */
export const handingIn =
  (...claims: [statement: string, quote: string, citing?: string][]) =>
  (request: ScriptedRequest): ScriptedReply => {
    const made = claims.map(([statement, quote, citing = quote]) => ({
      statement,
      citations: [{ id: idHolding(request, citing), quote }],
    }));
    return { toolCalls: [{ name: 'answer', arguments: { claims: made } }] };
  };
