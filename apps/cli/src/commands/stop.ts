import { createClient } from '#client/client';
import { ownerPaths } from '#host/home';
import { withFileLock } from '#runtime/lock';
import { readEnvironment } from '../environment.ts';
import type { GlobalFlags } from '../options.ts';
import { toOwner } from '../reach-owner.ts';
import { print } from '../terminal/output.ts';

export async function stop(flags: GlobalFlags): Promise<void> {
  const environment = readEnvironment(flags);
  const client = createClient({ connect: toOwner(environment), retries: 0 });
  const stopped = await client.call('local.stop', {}).then(Boolean, () => false);
  client.close();
  // The owner holds this lock until its turns have ended and its database is closed.
  if (stopped) await withFileLock(ownerPaths(environment.home, environment.settings.databaseUrl).lock, async () => {});
  print(flags, { stopped }, stopped ? 'Stopped.' : 'No host is running.');
}
