import { sql } from 'kysely';
import type { Db } from '#db/database';
import { appliedMigrations, applyMigrations, isFromNewerVersion, madeBySayso, pendingAfter } from '#db/migrate';
import { IN_SCHEMA, readTables, settleSession, type Table } from './catalogue.ts';
import type { Outline, Page } from './dump.ts';

async function runAll(tx: Db, statements: string[]): Promise<void> {
  for (const statement of statements) await sql.raw(statement).execute(tx);
}

/** Object by object, because the role may own neither the schema nor pgvector, which is in it. */
async function dropEverything(tx: Db): Promise<void> {
  const applied = await appliedMigrations(tx);
  if (applied.length === 0) return;
  const { rows } = await sql<{ name: string; statement: string }>`
    select name, format('drop %s if exists %s cascade', type, identity) as statement from (
      select tableoid, oid, relname, relowner from pg_class
      where relnamespace = ${IN_SCHEMA} and relkind in ('r', 'p', 'v', 'm', 'S')
      union all select tableoid, oid, proname, proowner from pg_proc where pronamespace = ${IN_SCHEMA}
      union all select tableoid, oid, typname, typowner from pg_type
      where typnamespace = ${IN_SCHEMA} and typtype in ('e', 'd', 'r')
    ) objects (class, id, name, owner), lateral (select type, identity from pg_identify_object(class, id, 0)) named
    where pg_has_role(owner, 'usage')
      and not exists (select from pg_depend where classid = class and objid = id and deptype in ('e', 'i'))`.execute(
    tx,
  );
  // There is no telling what a newer version has made.
  const isOurs = isFromNewerVersion(applied) ? () => true : madeBySayso();
  await runAll(tx, [
    'drop schema if exists pgboss cascade',
    ...rows.filter(({ name }) => isOurs(name)).map(({ statement }) => statement),
  ]);
}

/**
 * Lets rows arrive in any order, and make no rows of their own. Returns the statements that end this and check every
 * reference. Only a superuser could use `session_replication_role` for it.
 */
async function suspendRules(tx: Db, tables: Table[]): Promise<string[]> {
  const ours = sql`select oid from pg_class
    where relnamespace = ${IN_SCHEMA} and relname = any (${tables.map(({ name }) => name)}::text[])`;
  const { rows } = await sql<{ off: string; back: string }>`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as off,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as back
    from pg_constraint where contype = 'f' and conrelid in (${ours})
    union all
    select format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
      format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
    from pg_trigger where not tgisinternal and tgenabled = 'O' and tgrelid in (${ours})`.execute(tx);
  for (const { off } of rows) await sql.raw(off).execute(tx);
  return rows.map(({ back }) => back);
}

/** Types come from the table itself, so nothing in a backup is ever run as SQL. */
async function insert(
  tx: Db,
  { table, columns, rows }: { table: Table; columns: string[]; rows: string },
): Promise<void> {
  const values = columns.map((name, index) => {
    const type = table.columns.find((column) => column.name === name)?.type;
    if (!type) throw new Error(`the table ${table.name} has no column ${name}`);
    return sql`(value ->> ${sql.lit(index)})::${sql.raw(type)}`;
  });
  await sql`
    insert into ${sql.id(table.name)} (${sql.join(columns.map((name) => sql.id(name)))}) overriding system value
    select ${sql.join(values)} from jsonb_array_elements(${rows}::text::jsonb)`.execute(tx);
}

/**
 * Replaces what the database holds with a dump, at the dump's own version, and then migrates it. Call it in a
 * transaction. Returns the dump's tables that no migration makes, which are left out.
 */
export async function loadDatabase(
  tx: Db,
  { outline, pages }: { outline: Outline; pages: AsyncIterable<Page> },
): Promise<string[]> {
  const pending = pendingAfter(outline.migrations);
  await settleSession(tx);
  await dropEverything(tx);
  const foreign = (await readTables(tx)).map(({ name }) => name);
  await applyMigrations(tx, outline.migrations);
  const tables = (await readTables(tx)).filter(({ name }) => !foreign.includes(name));
  const resume = await suspendRules(tx, tables);
  // A migration may have put rows in, and the dump has them too.
  for (const { name, pages } of tables) if (pages > 0) await sql`truncate ${sql.id(name)}`.execute(tx);

  for await (const { table: name, rows } of pages) {
    const table = tables.find((known) => known.name === name);
    const columns = outline.tables.find((known) => known.name === name)?.columns;
    if (table && columns) await insert(tx, { table, columns, rows });
  }
  await sql`
    select setval(c.oid, last::bigint)
    from json_to_recordset(${JSON.stringify(outline.sequences)}::text::json) saved (name text, last text)
    join pg_class c on relname = saved.name and relkind = 'S' and relnamespace = ${IN_SCHEMA}
    where c.xmin = pg_current_xact_id()::xid`.execute(tx);
  await runAll(tx, resume);
  await applyMigrations(tx, pending);
  return outline.tables.map(({ name }) => name).filter((name) => !tables.some((table) => table.name === name));
}
