import { createReadStream, createWriteStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { TargetFlags } from '../options.ts';
import { print } from '../terminal/output.ts';
import { withClient } from '../with-client.ts';

/** The host reads and writes files, so a standard stream passes through one that lasts as long as this process. */
function temporaryFile(): string {
  const dir = mkdtempSync(join(tmpdir(), 'sayso-memory-'));
  process.once('exit', () => rmSync(dir, { recursive: true, force: true }));
  process.once('SIGINT', () => process.exit(130));
  return join(dir, 'standard-stream');
}

export async function importFile(flags: TargetFlags, file: string): Promise<void> {
  const isPiped = file === '-' || file.startsWith('/dev/');
  const path = isPiped ? temporaryFile() : resolve(file);
  if (isPiped) await pipeline(file === '-' ? process.stdin : createReadStream(file), createWriteStream(path));
  await withClient(flags, async (client) => {
    const imported = await client.call('local.memory.import', { session: flags.session, path });
    const { messages, facts, skipped } = imported;
    print(flags, imported, `Messages added: ${messages}. Facts added: ${facts}. Skipped: ${skipped}.`);
  });
}

export function exportFile(flags: TargetFlags, file = '-'): Promise<void> {
  const path = file === '-' ? temporaryFile() : resolve(file);
  return withClient(flags, async (client) => {
    const { lines } = await client.call('local.memory.export', { session: flags.session, path });
    if (file === '-') await pipeline(createReadStream(path), process.stdout, { end: false });
    else print(flags, { path, lines }, `Lines written to ${path}: ${lines}.`);
  });
}
