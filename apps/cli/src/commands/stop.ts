import { createClient } from '#client/client';
import { readStored } from '#host/settings/stored';
import { tryOr } from '#protocol/index';
import { openHome, ownerPaths } from '#runtime/home';
import { withFileLock } from '#runtime/lock';
import { installation, overridesFrom } from '#server/installation';
import { type GlobalFlags, print } from '#terminal/index';
import { toOwner } from '#terminal/reach-owner';

export async function stop(flags: GlobalFlags): Promise<void> {
  // A bad setting must not keep a host from being stopped, so only `databaseUrl`, which locates it, is read.
  const [home, overrides] = [openHome(), overridesFrom(process.env)];
  const databaseUrl =
    overrides.environment.databaseUrl ?? tryOr(() => readStored(installation, home).databaseUrl?.toString().trim());
  const environment = { home, overrides, settings: { databaseUrl } };
  const client = createClient({ connect: toOwner(environment), retries: 0 });
  const stopped = await client.call('local.stop', {}).then(Boolean, () => false);
  client.close();
  // The owner holds this lock until its turns have ended and its database is closed.
  if (stopped) await withFileLock(ownerPaths(home, databaseUrl).lock, async () => {});
  print(flags, { stopped }, stopped ? 'Stopped.' : 'No host is running.');
}
