import { sql } from 'kysely';
import type { DataHooks, Sought, Thing } from '#agent/index';
import type { Db } from '#db/database';
import { json } from '#db/storable';
import { collectBlobs, textsLike } from './blobs.ts';
import type { Context } from './context.ts';
import { proposalRows } from './proposals.ts';
import { say } from './say.ts';
import { type Change, filesOf } from './version.ts';
import { IS_UNAPPLIED, removeWorkspace } from './workspaces.ts';

/** The configuration of a workspace whose row was emptied, and whose host has still to delete its files. */
const FORGOTTEN = 'forgotten';
const CLOSED = ['replaced', 'discarded', 'undone'];

/** What the user agrees to erase is named by a UUID. */
const idOf = (digest: string): string => digest.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
const digestsIn = (changes: Change[]): string[] =>
  [...filesOf(changes, 'before'), ...filesOf(changes, 'after')].map(({ digest }) => digest);

/** The stored files that mention it, and the proposals and workspaces that have one. */
async function holdersOf(sought: Sought) {
  const { db, mentions } = sought;
  const texts = new Map([...(await textsLike(sought))].filter(([, text]) => mentions(text)));
  const linesIn = (changes: Change[]): string => {
    const held = digestsIn(changes).flatMap((digest) => texts.get(digest) ?? []);
    const lines = [...new Set(held.flatMap((text) => text.split('\n')).filter(mentions))];
    return (lines.length > 0 ? lines : held).join('\n');
  };
  const all = db.selectFrom('workspaces').select(['id', 'work', 'workDigest', 'saved', IS_UNAPPLIED.as('isUnapplied')]);
  const [proposals, workspaces] = texts.size > 0 ? [await proposalRows(db).execute(), await all.execute()] : [[], []];
  return {
    digests: [...texts.keys()],
    proposals: proposals.map((row) => ({ ...row, text: linesIn(row.changes) })).filter(({ text }) => text),
    workspaces: workspaces.map((row) => ({ ...row, text: linesIn(row.work) })).filter(({ text }) => text),
  };
}

/** Deletes proposals and workspaces' work, with the contents that nothing else names. Returns how many there were. */
async function erase(db: Db, ids: string[]): Promise<number> {
  const { rows: proposals } = await sql<{ changes: Change[]; workspaceId: string | null; workDigest: string | null }>`
    delete from proposals where left(digest, 32)::uuid = any (${ids}::uuid[]) and operation is null
    returning changes, workspace_id, work_digest`.execute(db);
  const all = await db.selectFrom('workspaces').select(['id', 'work', 'workDigest']).execute();
  const workspaces = all.filter(
    ({ id, workDigest }) =>
      ids.includes(id) || proposals.some((one) => one.workspaceId === id && one.workDigest === workDigest),
  );
  const emptied = { configuration: FORGOTTEN, conversationId: null, work: json([]), workDigest: null, saved: true };
  for (const { id } of workspaces) await db.updateTable('workspaces').set(emptied).where('id', '=', id).execute();
  const changes = [...proposals.flatMap((one) => one.changes), ...workspaces.flatMap(({ work }) => work)];
  await collectBlobs(db, digestsIn(changes));
  return proposals.length + workspaces.filter(({ id }) => ids.includes(id)).length;
}

/** Work that is over goes without asking. What could still be applied or undone goes only if the user agrees. */
export const forgetting: Pick<DataHooks, 'things' | 'forget' | 'stillIn'> = {
  things: {
    kind: 'proposal',
    rank: 8,
    areLearned: true,
    async find(sought) {
      const { proposals, workspaces } = await holdersOf(sought);
      const isProposed = ({ id, workDigest }: (typeof workspaces)[number]): boolean =>
        proposals.some((one) => one.workspaceId === id && one.workDigest === workDigest);
      const thing = (id: string, text: string, key: string, folder?: string): Thing => ({
        id,
        text,
        name: (quoted, language) => say(language, key, { quoted, folder }),
      });
      return [
        ...proposals.map(({ digest, text, folder }) => thing(idOf(digest), text, 'held_by_proposal', folder)),
        ...workspaces.filter((one) => !isProposed(one)).map(({ id, text }) => thing(id, text, 'held_by_workspace')),
      ];
    },
    erase,
  },
  async forget(sought) {
    const { db, mentions } = sought;
    // A summary is made from a conversation, so it is forgotten with it.
    for (const { digest, summary } of await db.selectFrom('proposals').select(['digest', 'summary']).execute()) {
      if (mentions(summary))
        await db.updateTable('proposals').set({ summary: '' }).where('digest', '=', digest).execute();
    }
    const { digests, proposals, workspaces } = await holdersOf(sought);
    if (digests.length === 0) return;
    const closed = proposals.filter(({ state }) => CLOSED.includes(state)).map(({ digest }) => digest);
    // The work that a closed proposal came from may have been taken up again, so its workspace is judged by itself.
    await sql`delete from proposals where digest = any (${closed}::text[]) and operation is null`.execute(db);
    await erase(
      db,
      workspaces.filter(({ saved, isUnapplied }) => saved && !isUnapplied).map(({ id }) => id),
    );
    await collectBlobs(db, digests);
  },
  async stillIn(sought, language) {
    const { digests, proposals } = await holdersOf(sought);
    const holds = ({ digest }: { digest: string }): boolean => digests.includes(digest);
    const written = proposals.flatMap(({ state, changes, folder }) =>
      (state === 'applied' ? filesOf(changes, 'after') : [])
        .filter(holds)
        .map(({ path }) => say(language, 'held_by_file', { path, folder })),
    );
    const checkpoints = digests.length > 0 ? await sought.db.selectFrom('checkpoints').selectAll().execute() : [];
    const kept = checkpoints.filter(({ files }) => files.some(holds));
    return [...new Set([...written, ...kept.map(({ name }) => say(language, 'held_by_checkpoint', { name }))])];
  },
};

/** Deletes this host's copies of the workspaces whose work was forgotten. */
export async function removeForgotten(context: Context): Promise<void> {
  const own = context.db.selectFrom('workspaces').select('id').where('hostId', '=', context.hostId);
  for (const { id } of await own.where('configuration', '=', FORGOTTEN).execute()) await removeWorkspace(context, id);
}
