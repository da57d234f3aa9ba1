import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { counted } from '#language/sentence';
import { type Environment, type Finding, type GlobalFlags, withClient } from '#terminal/index';

export async function checkServers({ home }: Environment, flags: GlobalFlags): Promise<Finding | undefined> {
  if (!existsSync(join(home, 'mcp.json'))) return undefined;
  const { servers, error } = await withClient(flags, (client) => client.call('mcp.list', { wait: true }));
  const causes = [error ?? [], servers.flatMap((one) => (one.error ? `${one.name}: ${one.error}` : []))].flat();
  if (causes.length > 0) return { status: 'problem', detail: causes.join(' ') };
  return { status: 'ok', detail: counted(servers.length, 'server') };
}
