import type { Db } from '#db/database';
import type { World } from '#features/stores/callbacks';
import type { StoreChange } from '#features/stores/protocol';
import { describeTest } from '#features/stores/report';
import type { StoreParts } from '#features/stores/roster';
import { createSandbox } from '#features/stores/sandbox/sandbox';
import { openStores, type Stores } from '#features/stores/stores';
import type { Files } from '#features/stores/types';

/** Stores as a host has them, with no conversation around them. Two on one database are as two hosts. */
export async function bareStores(db: Db, parts: Partial<StoreParts> = {}): Promise<Stores> {
  const stores = await openStores({
    db,
    sandbox: createSandbox(),
    world: {} as World,
    catalog: { join() {}, see: async () => ({}) },
    emit() {},
    timeZone: () => 'UTC',
    ...parts,
  });
  await stores.start();
  await stores.started();
  return stores;
}

/** `definition` is what goes between the braces of `defineStore`. */
export function storeFiles(definition: string, manifest: object = {}, more: Files = {}): Files {
  return {
    'store.json': JSON.stringify({ description: 'A Store under test', ...manifest }),
    'store.ts': `import { action, defineStore, query, s } from 'sayso/store';\nexport default defineStore({\n${definition}\n});`,
    'store.test.ts': "import { test } from 'sayso/test';\ntest('restarts', ({ restart }) => restart());",
    ...more,
  };
}

/** Tests the files as an edit of the latest revision, and returns the way to publish them with all grants approved. */
export async function tested(
  stores: Stores,
  name: string,
  files: Files,
): Promise<(steps?: { join?: boolean; activate?: boolean }) => Promise<StoreChange>> {
  const test = await stores.test({ name, files, basedOn: 'latest' });
  const { id: testId, basedOn: replaces, plan } = test;
  if (!plan) throw new Error(describeTest(test));
  return (steps) => stores.publish({ testId, replaces, approved: plan.newGrants, ...steps });
}

export const install = async (stores: Stores, name: string, files: Files): Promise<StoreChange> =>
  (await tested(stores, name, files))();
