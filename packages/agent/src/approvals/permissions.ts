import { sql } from 'kysely';
import type { Db } from '#db/database';
import { usageError } from '#protocol/index';

export async function isPermitted(db: Db, tool: string): Promise<boolean> {
  return (await sql`select from permissions where tool = ${tool}`.execute(db)).rows.length > 0;
}

export async function grantPermission(db: Db, tool: string): Promise<void> {
  await sql`insert into permissions (tool) values (${tool}) on conflict do nothing`.execute(db);
}

export async function revokePermission(db: Db, tool: string): Promise<void> {
  const { rows } = await sql`delete from permissions where tool = ${tool} returning tool`.execute(db);
  if (rows.length === 0) throw usageError(`${tool} has no standing permission. \`sayso permissions\` lists them.`);
}

export async function listPermissions(db: Db): Promise<{ tool: string; grantedAt: string }[]> {
  const { rows } = await sql<{ tool: string; grantedAt: Date }>`select * from permissions order by tool`.execute(db);
  return rows.map(({ tool, grantedAt }) => ({ tool, grantedAt: grantedAt.toISOString() }));
}
