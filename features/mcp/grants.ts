import { sql } from 'kysely';
import type { DataHooks } from '#agent/index';
import type { Db } from '#db/database';
import { sha256 } from '#runtime/sha256';
import type { Program, Remote } from './entry.ts';
import { SECRET_NAME } from './secrets.ts';

const withoutKeys = (values: Iterable<[string, string]>): string[] =>
  [...values].flatMap(([name, value]) => (SECRET_NAME.test(name) ? [] : `${name}=${value}`)).sort();

/** What the user's grants are tied to. It changes with the program or the address, and not when a key is renewed. */
export function identityOf(link: Program | Remote): string {
  if (link.type === 'stdio')
    return sha256(JSON.stringify([link.command, link.args, link.cwd, withoutKeys(Object.entries(link.env))]));
  const { origin, pathname, searchParams } = new URL(link.url);
  return sha256(
    JSON.stringify([origin + pathname, withoutKeys(searchParams), withoutKeys(Object.entries(link.headers))]),
  );
}

/** Each server's identity by its prefix. It is undefined for an entry that cannot be read, which keeps its grants. */
export type Identities = Map<string, string | undefined>;

/** Ends all that lets a server's tools run unasked: standing permissions, open questions and what other features hold. */
async function withdraw(tx: Db, prefix: string, dataHooks: DataHooks[]): Promise<void> {
  const isItsTool = sql`starts_with(tool, ${`${prefix}__`})`;
  const now = new Date();
  await sql`delete from permissions where ${isItsTool}`.execute(tx);
  await sql`
    with ended as (
      update receipts set expires_at = ${now}
      where status = 'awaiting-approval' and expires_at > ${now} and ${isItsTool} returning id
    )
    update receipt_texts set data = '{"withdrawn": true}' where receipt_id in (select id from ended)`.execute(tx);
  for (const { withdrawTools } of dataHooks) await withdrawTools?.(tx, prefix);
}

/** Withdraws the grants of each server that has gone, or whose name another program or address has taken. Returns whether one had. */
export async function reviewGrants(
  db: Db,
  { hostId, servers, dataHooks }: { hostId: string; servers: Identities; dataHooks: DataHooks[] },
): Promise<boolean> {
  return db.transaction().execute(async (tx) => {
    const lost: string[] = [];
    await sql`select pg_advisory_xact_lock(hashtext('mcp servers'))`.execute(tx);
    const { rows } = await sql<{ prefix: string; identity: string | null; hostId: string | null }>`
      select * from mcp_servers`.execute(tx);
    for (const { prefix, identity, hostId: keeper } of rows) {
      if (servers.has(prefix) || (keeper ?? hostId) !== hostId) continue;
      // A prefix with no identity may be a Store's. Without its row, no later server gets its grants.
      if (identity) lost.push(prefix);
      await sql`delete from mcp_servers where prefix = ${prefix}`.execute(tx);
    }
    for (const [prefix, identity] of servers) {
      const known = rows.find((row) => row.prefix === prefix);
      if (!identity || (known?.identity === identity && known.hostId === hostId)) continue;
      if (!known || (known.identity ?? identity) !== identity) lost.push(prefix);
      await sql`
        insert into mcp_servers values (${prefix}, ${identity}, ${hostId})
        on conflict (prefix) do update set identity = excluded.identity, host_id = excluded.host_id`.execute(tx);
    }
    for (const prefix of lost) await withdraw(tx, prefix, dataHooks);
    return lost.length > 0;
  });
}
