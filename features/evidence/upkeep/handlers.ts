import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Workspaces } from '#features/workspaces/index';
import { type Result, refuse } from '#protocol/index';
import { sha256 } from '#runtime/sha256';
import { isUnreadable } from '../documents/document.ts';
import type { Listing } from '../finding/finder.ts';
import type { Problem } from '../protocol.ts';
import type { Shelf } from '../shelf.ts';
import { checkListing, repaired } from './check.ts';

/** Of problems or skipped files. `total` counts them all. */
const MOST_LISTED = 2000;

const listingsOf = ({ finder, roots, signal }: Shelf): Promise<Listing[]> =>
  Promise.all(roots.map(({ path }) => finder.list({ root: path, signal })));

async function findProblems(shelf: Shelf) {
  const { finder, signal } = shelf;
  const listings = await listingsOf(shelf);
  const found = await Promise.all(
    listings.map((listing) =>
      checkListing(listing, async ({ root, path }, endLine) => {
        const passage = await finder.reopen({ root, path, startLine: 1, endLine, signal });
        return passage?.text.split(/\r?\n/) ?? [];
      }),
    ),
  );
  const files = listings.flatMap((listing) => listing.files);
  return {
    problems: found.flat(),
    digests: new Map(files.map(({ root, path, fileDigest }) => [join(root, path), fileDigest])),
  };
}

export async function check(shelf: Shelf): Promise<Result<'evidence.check'>> {
  const { problems, digests } = await findProblems(shelf);
  return { files: digests.size, total: problems.length, problems: problems.slice(0, MOST_LISTED) };
}

export async function listSkipped(shelf: Shelf): Promise<Result<'evidence.skipped.list'>> {
  const listings = await listingsOf(shelf);
  const all = listings.flatMap((listing) => listing.skipped);
  const skipped = [...(shelf.lost ?? []), ...all.filter(isUnreadable), ...all.filter((file) => !isUnreadable(file))];
  const files = listings.reduce((sum, listing) => sum + listing.files.length, 0);
  return { files, total: skipped.length, skipped: skipped.slice(0, MOST_LISTED) };
}

/** Writes nothing in the folder: the repairs become one proposal. */
export async function proposeRepairs(shelf: Shelf, workspaces: Workspaces): Promise<Result<'local.evidence.repair'>> {
  const root = shelf.roots[0]?.path;
  const folder = (await workspaces.folders()).find(({ path }) => path === root);
  if (!folder) refuse(`Repairs are proposed only to a registered folder. Run \`sayso folders add\` on ${root}.`);

  const { problems, digests } = await findProblems(shelf);
  const byPath = new Map<string, Problem[]>();
  for (const one of problems) if (one.repair && !byPath.get(one.path)?.push(one)) byPath.set(one.path, [one]);

  const edits = [];
  let repairs = 0;
  for (const [path, own] of byPath) {
    const before = await readFile(join(folder.path, path), 'utf8');
    const expected = sha256(before);
    // It has changed since the check, or is not UTF-8 and would not be written back the same.
    if (expected !== digests.get(join(folder.path, path))) continue;
    const after = repaired(before, own);
    if (after.repairs > 0) edits.push({ path, content: after.text, expected });
    repairs += after.repairs;
  }
  const summary = 'Repair the links, front matter and ids that `sayso evidence check` found.';
  const { proposal } = edits.length > 0 ? await workspaces.proposeEdits({ folder, summary, edits }) : {};
  return { proposal: proposal?.digest ?? null, repairs };
}
