import { z } from 'zod';
import type { CommandParser, ExternalTool, Tool } from '#agent/index';
import { call } from '#agent/tools/command';
import { bareRequest, forms } from '#language/request';
import { refuse } from '#protocol/index';
import { describeTest } from '../report.ts';
import type { Stores } from '../types.ts';
import { shippedApplications, testShipped } from './applications.ts';
import { storeNamed } from './names.ts';

const SLOW_MS = 30_000;

const matchInstall = forms(
  /\b(?:tracker|app|application)$/i,
  '(?:install|set up|(?:make|build|create|get)(?: me)?|i (?:want|need)) (?:an? )?(?<words>.+ (?:tracker|app|application))',
);

/** "Make me a habit tracker" needs no model, since one ships with Sayso. `store_publish` still asks the user. */
export function installing(stores: Stores): { tool: Tool; command: CommandParser } {
  const isInstalled = (name: string): boolean => stores.list().some((store) => store.name === name);
  const tool: ExternalTool<{ name: string }> = {
    kind: 'external',
    name: 'application_test',
    description: 'Test an application that ships with Sayso, so that store_publish can install it.',
    input: z.object({ name: z.string().max(100) }),
    effect: 'read',
    slowAfterMs: SLOW_MS,
    async run({ name }, { signal }) {
      const test = await testShipped(stores, name, signal);
      if (!test.passed) refuse(describeTest(test));
      return { say: `I have one ready, and it passed all ${test.checks.length} checks.`, outside: false };
    },
  };
  const command: CommandParser = async (request) => {
    const words = matchInstall(bareRequest(request))?.words;
    const name = words && storeNamed(await shippedApplications(), words)?.name;
    if (!name || isInstalled(name)) return undefined;
    // The user's own copy may have migrated the data beyond what the shipped one can open.
    const isRemoved = stores.removed().some((store) => store.name === name && store.revision);
    if (isRemoved) return call('store_activate', { name });
    return { calls: [tool.name, 'store_publish'].map((called) => ({ tool: called, arguments: { name } })) };
  };
  return { tool, command };
}
