import { readdir, readFile } from 'node:fs/promises';
import { z } from 'zod';
import type { ExternalTool, Tool } from '#agent/index';
import { refuse, usageError } from '#protocol/index';
import { packagePath } from '#runtime/package-path';
import type { StoreTest } from '../protocol.ts';
import { describeTest } from '../report.ts';
import { say } from '../say.ts';
import type { Stores } from '../stores.ts';
import type { Files } from '../types.ts';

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

const SLOW_MS = 30_000;

/** "Make me a habit tracker" needs no model, since one ships with Sayso. `store_publish` still asks the user. */
export function shippedTestTool(stores: Stores): Tool {
  const tool: ExternalTool<{ name: string }> = {
    kind: 'external',
    name: 'application_test',
    description: 'Test an application that ships with Sayso, so that store_publish can install it.',
    input: z.object({ name: z.string().max(100) }),
    effect: 'read',
    slowAfterMs: SLOW_MS,
    async run({ name }, { signal, language }) {
      const test = await testShipped(stores, name, signal);
      if (!test.passed) refuse(describeTest(test));
      return { say: say(language, 'passed', { checks: test.checks.length }), outside: false };
    },
  };
  return tool;
}
