import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Client } from '#client/client';
import type { Result } from '#protocol/index';
import { hostCommand, print, readEnvironment, type TargetFlags, withClient } from '#terminal/index';

export async function importFile(flags: TargetFlags, file: string): Promise<void> {
  const importFrom = (path: string): Promise<void> =>
    withClient(flags, async (client) => {
      const imported = await client.call('local.memory.import', { session: flags.session, path });
      const { messages, facts, skipped } = imported;
      print(flags, imported, `Messages added: ${messages}. Facts added: ${facts}. Skipped: ${skipped}.`);
    });
  if (file !== '-' && !file.startsWith('/dev/')) return importFrom(resolve(file));
  const { withSpooled } = await import('../transfer/spool.ts');
  const { home, settings } = readEnvironment(flags);
  const input = file === '-' ? process.stdin : createReadStream(file);
  return withSpooled({ home, input, timeZone: settings.timeZone }, importFrom);
}

async function* pagesOf(client: Client, session?: string): AsyncGenerator<string> {
  let page: Result<'local.memory.read'> | undefined;
  do {
    page = await client.call('local.memory.read', { session, from: page?.next });
    yield page.lines;
  } while (page.next);
}

export const exportFile = hostCommand(async (client, flags: TargetFlags, file: string = '-') => {
  if (file === '-') return pipeline(pagesOf(client, flags.session), process.stdout, { end: false });
  const path = resolve(file);
  const { lines } = await client.call('local.memory.export', { session: flags.session, path });
  print(flags, { path, lines }, `Lines written to ${path}: ${lines}.`);
});
