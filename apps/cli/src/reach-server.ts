import { createClient } from '#client/client';
import type { Environment } from '#terminal/index';
import { toOwner } from '#terminal/reach-owner';
import type { Address } from './terminal/login-link.ts';

/** A fresh link to the `sayso serve` that owns the home, if any. With `serves`, a background host is told to exit. */
export async function servingAddress(environment: Environment, { serves = false } = {}): Promise<Address | undefined> {
  const client = createClient({ connect: toOwner(environment, { serves }), retries: 0 });
  const status = await client.call('local.status', {}).catch(() => undefined);
  client.close();
  return status?.url && status.link ? { url: status.url, link: status.link } : undefined;
}
