import { aside, hostCommand, localTime, print } from '#terminal/index';

export const list = hostCommand(async (client, flags) => {
  const { permissions } = await client.call('permission.list', {});
  for (const permission of permissions)
    print(flags, permission, `${permission.tool}  since ${localTime(permission.grantedAt)}`);
  if (permissions.length === 0 && !flags.json) aside('No tool is always allowed.');
});

export const revoke = hostCommand(async (client, flags, tool: string) => {
  await client.call('permission.revoke', { tool });
  print(flags, { tool, revoked: true }, `${tool} will ask again.`);
});
