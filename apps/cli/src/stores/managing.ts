import { resolve } from 'node:path';
import type { Client } from '#client/client';
import { SaysoError } from '#protocol/errors';
import type { Preference, StoreParameters, StoreSummary } from '#protocol/stores';
import { nameAfter } from '#stores/source';
import type { GlobalFlags } from '../options.ts';
import { aside, print } from '../terminal/output.ts';
import { withClient } from '../with-client.ts';

type RevisionFlags = GlobalFlags & { revision?: number };

function saying(flags: GlobalFlags, change: (client: Client) => Promise<{ say: string }>): Promise<void> {
  return withClient(flags, async (client) => {
    const result = await change(client);
    print(flags, result, result.say);
  });
}

function parsedOr(text: string, otherwise: () => unknown): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return otherwise();
  }
}

function parameterOf(pair: string): [string, StoreParameters[string]] {
  const [, name, text] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (!name || text === undefined) throw new SaysoError('usage', `--set takes name=value, not "${pair}".`);
  const value = parsedOr(text, () => text);
  return [name, (typeof value === 'number' || typeof value === 'boolean') && String(value) === text ? value : text];
}

function line({ name, revision, latest, state, cause, startsUp, description }: StoreSummary): string {
  const notes = [state, latest > revision && `latest is ${latest}`, !startsUp && 'not in start-up'].filter(Boolean);
  return `${name}  revision ${revision} (${notes.join(', ')})  ${cause ?? description}`;
}

export const list = (flags: GlobalFlags): Promise<void> =>
  withClient(flags, async (client) => {
    const { stores } = await client.call('store.list', {});
    if (stores.length === 0 && !flags.json) aside('There are no Stores. `sayso store new DIR` makes one.');
    for (const store of stores) print(flags, store, line(store));
  });

export function call(flags: GlobalFlags, name: string, called: string, json = '{}'): Promise<void> {
  const input = parsedOr(json, () => {
    throw new SaysoError('usage', `The input is not JSON. Write it as '{"text": "milk"}'.`);
  });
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

export const activate = (flags: RevisionFlags & { prefer?: Preference }, name: string): Promise<void> =>
  saying(flags, (client) =>
    client.call('store.activate', { name: nameAfter(name), revision: flags.revision, prefer: flags.prefer }),
  );

export const rollback = (flags: GlobalFlags, name: string): Promise<void> =>
  saying(flags, (client) => client.call('store.rollback', { name: nameAfter(name) }));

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
