import { type RawBuilder, type Selectable, sql } from 'kysely';
import type { Db } from '#db/database';
import { json } from '#db/storable';
import type { Tables } from '#db/tables';
import { DEFAULT_LANGUAGE } from '#language/files';
import { refuse, shortId, usageError } from '#protocol/index';
import { loadBlobs, storeBlobs, unstored } from './blobs.ts';
import { startingWith, theOnly } from './by-prefix.ts';
import type { Context } from './context.ts';
import { requireWithinLimit } from './limits.ts';
import type { FileDiff, Folder, Proposal } from './protocol.ts';
import { say, sayChanges, sayPaths, stateKey } from './say.ts';
import type { Conclusion, Ended, ProposedEdits } from './types.ts';
import {
  type Blobs,
  byPath,
  type Change,
  changedFile,
  digestOfChanges,
  filesOf,
  isSame,
  versionOf,
} from './version.ts';
import { folderOf, requireHere, saveWorkspace } from './workspaces.ts';

const LISTED_PROPOSALS = 200;
/** Discards a proposal that is not this conversation's, and so asks first. */
export const DISCARD_OTHER = 'proposal_discard_other';

/** The proposals that a conversation made, and those that are applied because the user said yes in it. */
export const ofConversation = (conversationId: string | undefined): RawBuilder<boolean> => sql`coalesce(
  proposals.conversation_id = ${conversationId ?? null} or proposals.state = 'applied' and proposals.digest in (
    select x.arguments ->> 'digest'
    from turns t join receipts r on r.turn_id = t.id join receipt_texts x on x.receipt_id = r.id
    where t.conversation_id = ${conversationId ?? null} and r.tool = 'proposal_apply' and r.status = 'succeeded'
      and r.allowed_by in ('user', 'voice')
  ), false)`;

export type ProposalRow = Selectable<Tables['proposals']> & { folder: string; root: string; validator: string | null };

export const proposalRows = (db: Db) =>
  db
    .selectFrom('proposals')
    .innerJoin('folders', 'folders.id', 'folderId')
    .selectAll('proposals')
    .select(['name as folder', 'path as root', 'validator'])
    .orderBy('updatedAt', 'desc');

export function shown(row: ProposalRow, language = DEFAULT_LANGUAGE): Proposal {
  const { digest, folder, state, summary, problem, conversationId, turnId, changes } = row;
  const files = changes.map(changedFile);
  const said = say(language, 'it_changes', { changes: sayChanges(files, language) });
  const updatedAt = row.updatedAt.toISOString();
  return { digest, folder, state, summary, say: said, files, problem, conversationId, turnId, updatedAt };
}

export async function listProposals(db: Db, state?: Proposal['state']): Promise<Proposal[]> {
  const rows = proposalRows(db).limit(LISTED_PROPOSALS);
  return (await (state ? rows.where('state', '=', state) : rows).execute()).map((row) => shown(row));
}

/** At most two of those whose digest begins so. */
export const proposalsStartingWith = (db: Db, given: string): Promise<ProposalRow[]> =>
  proposalRows(db).where('digest', 'like', startingWith(given)).limit(2).execute();

export const findProposal = async (db: Db, given: string): Promise<ProposalRow> =>
  theOnly(await proposalsStartingWith(db, given), 'proposal', given);

export async function diffChanges(
  { db, disk }: Context,
  all: Change[],
  { root, path }: { root?: string; path?: string },
): Promise<FileDiff[]> {
  const changes = all.filter((change) => !path || change.path === path);
  if (path && changes.length === 0) throw usageError(`${path} is not among its changes.`);
  const originals = filesOf(changes, 'before');
  const stored = await loadBlobs(db, [...originals, ...filesOf(changes, 'after')]);
  const files = originals.filter(({ digest }) => !stored.has(digest));
  const inFolder = root && files.length > 0 ? await disk('readMatching', { root, files }) : [];
  return disk('diffOf', { changes, blobs: new Map([...stored, ...inFolder]) });
}

interface Offer {
  folder: Folder;
  changes: Change[];
  summary: string;
  conversationId?: string | null;
  workspaceId?: string;
  workDigest?: string;
  turnId?: string;
  language?: string;
}

/** The changes' contents are stored already. With no change, it only withdraws the workspace's earlier proposal. */
async function offer(
  { db, onChange }: Context,
  { folder, changes, language = DEFAULT_LANGUAGE, ...origin }: Offer,
): Promise<Conclusion> {
  const digest = digestOfChanges(changes, folder.path);
  await db.transaction().execute(async (tx) => {
    const { workspaceId } = origin;
    const pending = tx.updateTable('proposals').set({ state: 'replaced' }).where('state', '=', 'pending');
    if (workspaceId) await pending.where('workspaceId', '=', workspaceId).execute();
    if (changes.length === 0) return;
    const fresh = { ...origin, state: 'pending' as const, problem: null, updatedAt: sql<Date>`now()` };
    await tx
      .insertInto('proposals')
      .values({ digest, folderId: folder.id, changes: json(changes), ...fresh })
      .onConflict((conflict) => conflict.column('digest').doUpdateSet(fresh).where('proposals.operation', 'is', null))
      .execute();
  });
  onChange('proposals');
  if (changes.length === 0) return { files: [], say: '' };
  const proposal = shown(await findProposal(db, digest), language);
  const about = { folder: folder.name, what: proposal.say };
  return { proposal, files: proposal.files, say: say(language, 'proposed', about) };
}

/** `folder` is for a workspace that was not made from one. */
export async function conclude(context: Context, ended: Ended & { folder?: Folder }): Promise<Conclusion> {
  const { db, disk } = context;
  const { summary, turnId, language = DEFAULT_LANGUAGE } = ended;
  const row = await requireHere(context, ended.workspaceId);
  const own = await folderOf(db, row);
  if (own && ended.folder && own.id !== ended.folder.id) throw usageError(`That workspace is a copy of ${own.name}.`);
  const folder = own ?? ended.folder;
  const { changes: work, seeded, leftOut } = await saveWorkspace(context, row);
  const withOmissions = (conclusion: Conclusion, paths: string[]): Conclusion =>
    paths.length > 0
      ? {
          ...conclusion,
          say: `${say(language, 'left_out', { paths: sayPaths(paths, language) })} ${conclusion.say}`.trim(),
        }
      : conclusion;
  if (!folder) {
    const paths = filesOf(work, 'after').map(({ path }) => path);
    const said = say(language, 'in_workspace', { paths: sayPaths(paths, language), id: shortId(row.id) });
    return withOmissions({ files: work.map(changedFile), say: paths.length > 0 ? said : '' }, leftOut);
  }

  const fromSeed = new Set(seeded);
  const candidates = work.filter(({ path, after }) => (own ? !fromSeed.has(path) : after));
  const present = await disk('versionsAt', { root: folder.path, paths: candidates.map(({ path }) => path) });
  const changes = candidates
    // A workspace that is no copy of the folder replaces what the folder has now.
    .map((change, index) => (own ? change : { ...change, before: present[index] ?? null }))
    .filter(({ after }, index) => present[index] === undefined || !isSame(present[index], after));
  const originals = await unstored(db, filesOf(changes, 'before'));
  await storeBlobs(db, await disk('readMatching', { root: folder.path, files: originals }));
  const origin = { workspaceId: row.id, workDigest: digestOfChanges(work), conversationId: row.conversationId };
  const conclusion = await offer(context, { folder, changes, summary, turnId, language, ...origin });
  return withOmissions(conclusion, [...leftOut, ...(own ? seeded : [])]);
}

export async function proposeEdits(context: Context, { edits, ...about }: ProposedEdits): Promise<Conclusion> {
  const paths = edits.map(({ path }) => path);
  if (new Set(paths).size < paths.length) refuse('A proposal changes each file once.');
  const sizes = edits.map(({ content }) => ({ size: content?.length ?? 0 }));
  requireWithinLimit('change', sizes);
  const present = await context.disk('readEach', { root: about.folder.path, paths });
  const blobs: Blobs = new Map();
  const changes = edits.flatMap(({ path, content, expected }, index): Change[] => {
    const file = present[index];
    if (expected && expected !== file?.version.digest) refuse(`${path} has changed since it was read.`);
    const bytes = content === null ? null : Buffer.from(content);
    const after = bytes && versionOf(bytes, file?.mode);
    if (isSame(file?.version, after)) return [];
    if (file) blobs.set(file.version.digest, file.bytes);
    if (bytes && after) blobs.set(after.digest, bytes);
    return [{ path, before: file?.version ?? null, after }];
  });
  await storeBlobs(context.db, blobs);
  return offer(context, { ...about, changes: changes.sort(byPath) });
}

/** Lets the proposal's workspace be collected. With `retire`, no later request continues from its work. */
export async function releaseWork(tx: Db, { workspaceId, workDigest }: ProposalRow, retire: boolean): Promise<void> {
  const fields = { releasedDigest: workDigest, ...(retire && { retired: true }) };
  await tx.updateTable('workspaces').set(fields).where('id', '=', workspaceId).execute();
}

/** Also the way to give up on a restore that keeps failing, which leaves the folder as it is. */
export async function discardProposal(db: Db, given: string, language: string): Promise<string> {
  const row = await findProposal(db, given);
  const discarded = await db
    .updateTable('proposals')
    .set({ state: 'discarded', operation: null, updatedAt: sql`now()` })
    .where('digest', '=', row.digest)
    .where('state', 'in', ['pending', 'undone', 'replaced', 'restore-failed'])
    .returning('digest')
    .executeTakeFirst();
  if (!discarded) refuse(say(language, 'not_discardable', { state: stateKey(row.state) }));
  if (row.state !== 'replaced' && row.state !== 'undone') await releaseWork(db, row, true);
  return say(language, 'discarded', {
    folder: row.folder,
    changes: sayChanges(row.changes.map(changedFile), language),
  });
}
