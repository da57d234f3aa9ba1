import { resolve } from 'node:path';
import { usageError } from '#protocol/index';
import { type GlobalFlags, note, print, withClient } from '#terminal/index';

export function backup(flags: GlobalFlags, path?: string): Promise<void> {
  if (path === '-') throw usageError('A backup is written to a file. Name one, or a folder.');
  return withClient(flags, async (client) => {
    const made = await client.call('local.backup.create', { path: path && resolve(path) });
    print(flags, made, `Backed up to ${made.path} (${Math.max(0.1, made.bytes / 1e6).toFixed(1)} MB).`);
    for (const warning of made.warnings) note(warning);
    note('It holds your keys and is not encrypted. What you have Sayso forget later stays in this file.');
    if (!path) note('Copy it to another disk.');
  });
}
