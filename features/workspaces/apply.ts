import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { Db } from '#db/database';
import { json } from '#db/storable';
import { DEFAULT_LANGUAGE } from '#language/files';
import { messageOf, refuse } from '#protocol/index';
import { tryFileLock, type Unlock } from '#runtime/lock';
import { logFailure } from '#runtime/log';
import { loadBlobs, storeBlobs } from './blobs.ts';
import type { Context } from './context.ts';
import type { Footprint, Swap } from './disk/swap.ts';
import { findProposal, type ProposalRow, proposalRows, releaseWork } from './proposals.ts';
import type { Proposal } from './protocol.ts';
import { say, stateKey } from './say.ts';
import type { Action, Operation } from './tables.ts';
import { validateChanges } from './validator.ts';
import { type Blobs, filesOf, reversed } from './version.ts';

type State = Proposal['state'];

/** `back` is the state after a write that was rolled back. */
export const STATES: Record<Action, { from: State[]; during: State; done: State; back: State }> = {
  apply: { from: ['pending', 'undone'], during: 'applying', done: 'applied', back: 'pending' },
  undo: { from: ['applied'], during: 'undoing', done: 'undone', back: 'applied' },
};

const whyNot = (state: State, language: string): string => say(language, 'why_not', { state: stateKey(state) });

const INTERRUPTED = 'Sayso stopped while it was writing, and has put the folder back as it was.';

function swapOf({ root, changes }: ProposalRow, { id, action }: Pick<Operation, 'id' | 'action'>): Swap {
  return { root, stage: join(root, `.sayso-${id}`), changes: action === 'apply' ? changes : reversed(changes) };
}

/** The proposal's row, as long as this operation is still the one that it names. */
const during = (db: Db, { digest }: ProposalRow, { id }: Operation) =>
  db.updateTable('proposals').where('digest', '=', digest).where(sql`operation ->> 'id'`, '=', id);

/** A held lock means that the writing process is alive. The kernel releases it when that process dies. */
function lockStage(stage: string): Unlock | undefined {
  mkdirSync(stage, { recursive: true, mode: 0o700 });
  return tryFileLock(join(stage, 'lock'));
}

/**
 * Ends an operation, whose lock the caller holds: rolls it back unless its row says that it was done, and removes its
 * stage. Returns the problem if the folder could not be put back.
 */
async function settle(
  context: Context,
  row: ProposalRow,
  operation: Operation,
  cause: string,
): Promise<string | undefined> {
  const { db, disk } = context;
  const { done, back } = STATES[operation.action];
  const swap = swapOf(row, operation);
  const { state, operation: current } = await findProposal(db, row.digest);
  if (current?.id === operation.id && state !== done && state !== back) {
    const failure = await disk('restore', { ...swap, madeDirs: operation.madeDirs }).then(() => undefined, messageOf);
    const problem = failure && `${row.folder} is left half changed. ${failure} The originals are in ${swap.stage}.`;
    const fields = problem ? { state: 'restore-failed' as const, problem } : { state: back, problem: cause };
    await during(db, row, operation).set(fields).execute();
    if (problem) return problem;
  }
  if (state === 'undone') await disk('removeEmpty', { root: row.root, dirs: row.footprint?.madeDirs ?? [] });
  await disk('removeTree', swap.stage);
  await during(db, row, operation).set({ operation: null }).execute();
  return undefined;
}

async function recoverWrite(context: Context, row: ProposalRow): Promise<void> {
  const { operation } = row;
  if (!operation || !existsSync(row.root)) return;
  const { stage } = swapOf(row, operation);
  // On another machine, the same path may be another folder.
  if (!existsSync(stage) && operation.hostId !== context.hostId && operation.machine !== hostname()) return;
  const unlock = lockStage(stage);
  if (!unlock) return;
  const problem = await settle(context, row, operation, INTERRUPTED).finally(unlock);
  if (problem !== row.problem) context.onChange('proposals');
}

/** Rolls back each write whose host has died, where this host can reach the folder. Not while this host is writing. */
export async function recoverWrites(context: Context): Promise<void> {
  const unfinished = await proposalRows(context.db).where('operation', 'is not', null).execute();
  for (const row of unfinished) await recoverWrite(context, row).catch(logFailure('recovering a write failed'));
}

interface Checked {
  row: ProposalRow;
  action: Action;
  blobs: Blobs;
  validated: boolean;
  language: string;
}

/** Keeps the reason with the proposal, and refuses. `detail` is too long to say. */
async function refuseAndRecord(
  { db, onChange }: Context,
  { row: { digest }, language }: Pick<Checked, 'row' | 'language'>,
  reason: string,
  detail = '',
): Promise<never> {
  const problem = `${reason}\n${detail}`.trim();
  await db
    .updateTable('proposals')
    .set({ problem })
    .where('digest', '=', digest)
    .where('operation', 'is', null)
    .where('state', '!=', 'discarded')
    .execute();
  onChange('proposals');
  refuse(say(language, 'changed_nothing', { reason }));
}

/** All that comes before the write, the validator included. It leaves the folder alone, and may take minutes. */
export async function checkProposal(
  context: Context,
  {
    digest,
    action,
    language = DEFAULT_LANGUAGE,
    signal,
  }: { digest: string; action: Action; language?: string; signal?: AbortSignal },
): Promise<Checked> {
  const { db, disk } = context;
  const row = await findProposal(db, digest);
  if (!STATES[action].from.includes(row.state)) {
    refuse(`${whyNot(row.state, language)} ${row.operation ? (row.problem ?? '') : ''}`.trim());
  }
  const { root, changes } = swapOf(row, { id: '', action });
  const failed = (error: unknown): Promise<never> => refuseAndRecord(context, { row, language }, messageOf(error));
  await storeBlobs(db, (await disk('check', { root, changes, language }).catch(failed)).originals);
  const blobs = await loadBlobs(db, filesOf(changes, 'after'));
  const command = action === 'apply' && row.validator;
  if (command) {
    const {
      passed,
      say: outcome,
      output,
    } = await validateChanges(context, { root, command, changes, blobs, language, signal }).catch(failed);
    if (!passed) await refuseAndRecord(context, { row, language }, outcome, output);
  }
  return { row, action, blobs, validated: Boolean(command), language };
}

/** Records the operation before the folder is touched. A folder has one at a time, whichever host makes it. */
async function claim(
  { db, hostId }: Context,
  { row, action, language }: Checked,
  { madeDirs }: Footprint,
): Promise<Operation> {
  const operation = { id: randomUUID(), action, hostId, machine: hostname(), madeDirs };
  await db.transaction().execute(async (tx) => {
    await tx.selectFrom('folders').select('id').where('id', '=', row.folderId).forUpdate().execute();
    const other = await proposalRows(tx)
      .where('folderId', '=', row.folderId)
      .where('operation', 'is not', null)
      .executeTakeFirst();
    if (other) refuse(other.problem ?? say(language, 'being_written', { folder: row.folder }));
    const claimed = await tx
      .updateTable('proposals')
      .set({ state: STATES[action].during, operation: json(operation), problem: null })
      .where('digest', '=', row.digest)
      .where('state', 'in', STATES[action].from)
      .returning('digest')
      .executeTakeFirst();
    if (!claimed) refuse(whyNot((await findProposal(tx, row.digest)).state, language));
  });
  return operation;
}

/** Makes all of the change or none of it. Returns what to say. */
export async function writeProposal(context: Context, checked: Checked): Promise<string> {
  const { db, disk } = context;
  const { row, action, blobs, validated, language } = checked;
  const { originals: _stored, ...footprint } = await disk('check', {
    ...swapOf(row, { id: '', action }),
    language,
  }).catch((error: unknown) => refuseAndRecord(context, checked, messageOf(error)));
  const operation = await claim(context, checked, footprint);
  const swap = swapOf(row, operation);
  let unlock: Unlock | undefined;
  let cause = '';
  try {
    unlock = lockStage(swap.stage);
    const isMine = unlock && (await findProposal(db, row.digest)).operation?.id === operation.id;
    if (!isMine) throw new Error('Another host took the write for an abandoned one. Try again.');
    writeFileSync(join(swap.stage, '.gitignore'), '*\n');
    await disk('swap', { ...swap, blobs, modes: action === 'undo' ? (row.footprint?.modes ?? []) : [] });
    await db.transaction().execute(async (tx) => {
      const kept = action === 'apply' && { footprint: json(footprint) };
      await during(tx, row, operation)
        .set({ state: STATES[action].done, updatedAt: sql`now()`, ...kept })
        .execute();
      await releaseWork(tx, row, action === 'undo');
    });
  } catch (error) {
    cause = messageOf(error);
  }
  const problem = await settle(context, row, operation, cause).finally(unlock);
  context.onChange('proposals');
  context.onChange('workspaces');
  if (problem) refuse(problem);
  // The commit may have succeeded although its answer was lost.
  if (cause && (await findProposal(db, row.digest)).state !== STATES[action].done) {
    refuse(say(language, 'left_as_it_was', { folder: row.folder, cause }));
  }
  const done = say(language, STATES[action].done, { count: row.changes.length, folder: row.folder });
  return validated ? `${say(language, 'validator_passed')} ${done}` : done;
}
