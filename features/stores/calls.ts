import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from '#db/database';
import { messageOf, refuse, SaysoError } from '#protocol/index';
import type { Authority } from './callbacks.ts';
import { overlay } from './data/overlay.ts';
import { Overtaken, openSnapshot } from './data/snapshot.ts';
import type { Job } from './guest/serve.ts';
import { type Machine, perform } from './jobs.ts';
import { LimitError } from './limits.ts';
import type { Program } from './outline.ts';
import { type Member, noSuchStore } from './records.ts';
import type { Roster, StoreParts } from './roster.ts';
import type { StoreCall } from './types.ts';

const MAX_TRIES = 30;

export const machineOf = ({ sandbox }: StoreParts, { name, revision, program }: Member): Machine => ({
  sandbox,
  key: `${name} ${revision}`,
  code: program.code,
});

/** Does the work again while another host gets in first. */
export async function persistently<T>(roster: Roster, work: () => Promise<T>): Promise<T> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
      await sleep(Math.random() * tries * 10);
      await roster.refresh();
    }
  }
  return refuse('Another host keeps changing this Store. Try again.');
}

function liveMember(roster: Roster, { store, revision }: Pick<StoreCall, 'store' | 'revision'>): Member {
  const member = roster.members().find(({ name }) => name === store);
  if (member && (revision === undefined || revision === member.revision)) return member;
  if (member) refuse(`Revision ${revision} of ${store} is not the live one, which is ${member.revision}.`);
  const summary = roster.summaries().find(({ name }) => name === store);
  if (!summary) throw noSuchStore(store);
  if (summary.cause) refuse(`The Store ${store} is set aside. ${summary.cause}`);
  return refuse(`The Store ${store} is not live. Activate it on the Stores page.`);
}

export interface Transaction extends Omit<StoreCall, 'name' | 'input' | 'effect'> {
  jobFor(program: Program): { job: Job; mayChange: boolean };
}

/**
 * Runs a job of the live revision as one transaction. A `refused` or `usage` error means that nothing changed. After
 * any other, the job may have acted outside its data.
 */
export async function transact(parts: StoreParts, roster: Roster, transaction: Transaction): Promise<unknown> {
  const { db, world, emit } = parts;
  const { store, revision: pinned, conversationId, signal, jobFor } = transaction;

  async function attempt(): Promise<unknown> {
    const member = liveMember(roster, transaction);
    const { revision, program } = member;
    const { job, mayChange } = jobFor(program);
    const snapshot = openSnapshot(db, { store, revision, version: program.migrations });
    const data = overlay(snapshot);
    let hasActed = false;
    const reach: Authority['reach'] = async ({ method, input, changes, signal: ended }) => {
      const { holdsSessions } = await snapshot.confirm();
      if (method.startsWith('sessions.') && !holdsSessions) {
        refuse(`${store} no longer holds the grant "sessions". Activating it again on the Stores page takes it back.`);
      }
      ended.throwIfAborted();
      const hadActed = hasActed;
      hasActed ||= changes;
      return world[method](input as never, { store, conversationId, signal: ended }).catch((error: unknown) => {
        // A request that got no answer may still have arrived. Sayso's own refusals are certain.
        if (error instanceof SaysoError && method !== 'fetch') hasActed = hadActed;
        throw error;
      });
    };
    async function onEmit(value: unknown): Promise<void> {
      await snapshot.confirm();
      emit({ type: 'store.emitted', store, value });
    }
    const chosen = roster.records().find(({ name }) => name === store)?.parameters;
    const parameters = { ...program.parameters, ...chosen };
    const machine = { ...machineOf(parts, member), timeZone: transaction.timeZone ?? parts.timeZone(), signal };
    try {
      const authority = { data, mayChange, grants: program.grants, reach, onEmit };
      const result = await perform(machine, { ...job, parameters }, authority);
      signal?.throwIfAborted();
      const write = (through?: Db): Promise<void> => snapshot.commit(data.writes, through);
      await (mayChange && transaction.commit ? transaction.commit(write, { isPartial: hasActed }) : write());
      if (data.writes.size > 0) {
        emit({ type: 'store.changed', store });
        transaction.onWritten?.();
      }
      return result;
    } catch (error) {
      const cause =
        error instanceof Overtaken ? 'It was replaced, or another host changed its data.' : messageOf(error);
      if (hasActed) throw new SaysoError('internal', `The Store ${store} failed after it had acted. ${cause}`);
      throw error instanceof LimitError ? new LimitError(`The Store ${store} failed. ${cause}`) : error;
    }
  }

  // Another host may have just published it.
  const isKnown = roster.members().some(({ name, revision }) => name === store && (pinned ?? revision) === revision);
  if (!isKnown) await roster.refresh();
  return persistently(roster, attempt);
}
