import { resolve } from 'node:path';
import type { Client } from '#client/client';
import { tryOr, usageError } from '#protocol/index';
import { aside, type GlobalFlags, hostCommand, note, print, withClient } from '#terminal/index';
import { describePlan } from '../plan-words.ts';
import type { Preference, RemovedStore, StoreParameters, StoreSummary } from '../protocol.ts';
import { nameAfter } from '../source.ts';

type RevisionFlags = GlobalFlags & { revision?: number };
type SwitchFlags = RevisionFlags & { prefer?: Preference; yes?: boolean };

const NEEDS_APPROVAL = 4;

const saying = hostCommand(async (client, flags, change: (client: Client) => Promise<{ say: string }>) => {
  const result = await change(client);
  print(flags, result, result.say);
});

function parameterOf(pair: string): [string, StoreParameters[string]] {
  const [, name, text] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (!name || text === undefined) throw usageError(`--set takes name=value, not "${pair}".`);
  const value = tryOr(() => JSON.parse(text));
  return [name, (typeof value === 'number' || typeof value === 'boolean') && String(value) === text ? value : text];
}

function line({ name, revision, latest, state, cause, startsUp, description }: StoreSummary): string {
  const notes = [state, latest > revision && `latest is ${latest}`, !startsUp && 'not in start-up'].filter(Boolean);
  return `${name}  revision ${revision} (${notes.join(', ')})  ${cause ?? description}`;
}

function removedLine({ name, revision }: RemovedStore): string {
  if (!revision) return `${name}  (removed)  Only its data is kept. Install it again to open that.`;
  return `${name}  revision ${revision} (removed)  Its code and data are kept. \`sayso store activate ${name}\` brings it back.`;
}

export const list = hostCommand(async (client, flags) => {
  const { stores, removed } = await client.call('store.list', {});
  if (stores.length + removed.length === 0 && !flags.json)
    aside('There are no Stores. `sayso store new DIR` makes one.');
  for (const store of stores) print(flags, store, line(store));
  for (const store of removed) print(flags, { ...store, state: 'removed' }, removedLine(store));
});

export function call(flags: GlobalFlags, name: string, called: string, json = '{}'): Promise<void> {
  const input: unknown = tryOr(() => JSON.parse(json));
  if (input === undefined) throw usageError(`The input is not JSON. Write it as '{"text": "milk"}'.`);
  return withClient(flags, async (client) => {
    const { result } = await client.call('store.call', { name: nameAfter(name), function: called, input });
    print(flags, { result }, JSON.stringify(result, null, 2));
  });
}

export function join(flags: GlobalFlags & { leave?: boolean; set?: string[] }, name: string): Promise<void> {
  const parameters = Object.fromEntries((flags.set ?? []).map(parameterOf));
  return saying(flags, (client) =>
    client.call('store.join', { name: nameAfter(name), joins: !flags.leave, parameters }),
  );
}

/** Prints what else the revision changes, and asks at a terminal. In a script, the command is the approval. */
const switching = (isRollback: boolean) =>
  hostCommand(async (client, flags: SwitchFlags, given: string) => {
    const [name, { prefer, revision: wanted }] = [nameAfter(given), flags];
    const { revision, question, plan, pin } = await client.call('store.offer', { name, revision: wanted, isRollback });
    const details = describePlan(plan);
    if (!flags.json) for (const sentence of details) note(sentence);
    if (details.length > 0 && !flags.yes && !flags.json && process.stdin.isTTY && process.stderr.isTTY) {
      const { confirm } = await import('@clack/prompts');
      if ((await confirm({ message: `Shall I ${question}?`, initialValue: false, output: process.stderr })) !== true) {
        process.exitCode = NEEDS_APPROVAL;
        return;
      }
    }
    const result = await (isRollback
      ? client.call('store.rollback', { name, pin, prefer })
      : client.call('store.activate', { name, revision, pin, prefer }));
    print(flags, result, result.say);
  });

export const activate = switching(false);
export const rollback = switching(true);

export const exportStore = (
  flags: RevisionFlags,
  name: string,
  path = `${nameAfter(name)}.store.json`,
): Promise<void> =>
  saying(flags, (client) =>
    client.call('store.export', { name: nameAfter(name), path: resolve(path), revision: flags.revision }),
  );

export const remove = (flags: GlobalFlags & { deleteData?: boolean }, name: string): Promise<void> =>
  saying(flags, (client) => client.call('store.remove', { name: nameAfter(name), deleteData: flags.deleteData }));
