import type { GlobalFlags } from '#terminal/options';
import { aside, localTime, print } from '#terminal/output';
import { withClient } from '#terminal/with-client';

export function list(flags: GlobalFlags): Promise<void> {
  return withClient(flags, async (client) => {
    const { permissions } = await client.call('permission.list', {});
    for (const permission of permissions)
      print(flags, permission, `${permission.tool}  since ${localTime(permission.grantedAt)}`);
    if (permissions.length === 0 && !flags.json) aside('No tool is always allowed.');
  });
}

export function revoke(flags: GlobalFlags, tool: string): Promise<void> {
  return withClient(flags, async (client) => {
    await client.call('permission.revoke', { tool });
    print(flags, { tool, revoked: true }, `${tool} will ask again.`);
  });
}
