import { readdir, readFile } from 'node:fs/promises';
import { usageError } from '#protocol/index';
import { packagePath } from '#runtime/package-path';
import type { StoreTest } from '../protocol.ts';
import type { Files, Stores } from '../types.ts';

const shippedNames = (): Promise<string[]> =>
  readdir(packagePath('features/stores/applications')).then((names) => names.filter((name) => !name.startsWith('.')));

/** The source of an application that ships with Sayso. */
export async function shippedFiles(name: string): Promise<Files | undefined> {
  if (!(await shippedNames()).includes(name)) return undefined;
  const { readSource } = await import('../source.ts');
  return (await readSource(packagePath('features/stores/applications', name))).files;
}

export async function shippedApplications(): Promise<{ name: string; title: string; description: string }[]> {
  return Promise.all(
    (await shippedNames()).map(async (name) => {
      const { title, description } = JSON.parse(
        await readFile(packagePath('features/stores/applications', name, 'store.json'), 'utf8'),
      );
      return { name, title, description };
    }),
  );
}

export async function testShipped(stores: Stores, name: string, signal: AbortSignal): Promise<StoreTest> {
  const files = await shippedFiles(name);
  if (!files) throw usageError(`No application called ${name} ships with Sayso.`);
  return stores.test({ name, files, basedOn: 'latest' }, signal);
}
