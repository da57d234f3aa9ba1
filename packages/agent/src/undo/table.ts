import { sql } from 'kysely';
import type { Db } from '#db/database';
import { json } from '#db/storable';
import type { Row } from './hooks.ts';

export type Write = 'insert' | 'update' | 'delete';

/** A declared table as the database's catalogue has it, so that nothing here names a column. */
export interface Table {
  key: string[];
  /** The row that has each image's key, or null. They stay locked until the transaction ends. */
  read(images: Row[]): Promise<(Row | null)[]>;
  /**
   * Returns the places of the images that were written. A constraint stops them all, and a row that a declared one
   * refers to is not deleted. An update sets the columns that its image has.
   */
  write(how: Write, images: Row[]): Promise<number[]>;
}

/** Parts of statements, with every name quoted by Postgres. */
interface Parts {
  name: string;
  key: string[];
  /** Holds if the table's row `t` has the key of the image's row `k`. */
  matches: string;
  inserted: string;
  updated: string;
  isUnused: string;
}

async function readParts(db: Db, table: string): Promise<Parts> {
  const columns = sql`from pg_attribute where attrelid = own and attnum > 0 and not attisdropped and attgenerated = ''`;
  const { rows } = await sql<Parts>`
    select own::text as name, key,
      (select string_agg(format('t.%1$I = k.%1$I', name), ' and ') from unnest(key) name) as matches,
      (select string_agg(quote_ident(attname), ', ') ${columns}) as inserted,
      (select string_agg(quote_ident(attname), ', ') ${columns} and attidentity = '') as updated,
      coalesce((
        select string_agg(format('not exists (select from %s r where %s)', conrelid::regclass, (
          select string_agg(format('r.%I = t.%I', theirs.attname, ours.attname), ' and ')
          from unnest(conkey, confkey) pair (their_number, our_number)
          join pg_attribute theirs on theirs.attrelid = conrelid and theirs.attnum = their_number
          join pg_attribute ours on ours.attrelid = own and ours.attnum = our_number)), ' and ')
        from pg_constraint join pg_trigger on tgrelid = conrelid and tgname = 'undo_notes'
        where contype = 'f' and confrelid = own), 'true') as is_unused
    from (select quote_ident(${table})::regclass as own, undo_key(${table}) as key) named`.execute(db);
  return rows[0] as Parts;
}

export async function openTable(db: Db, table: string): Promise<Table> {
  const { name, key, matches, inserted, updated, isUnused } = await readParts(db, table);
  const [numbered, asRow] = ['with ordinality given (image, place)', `jsonb_populate_record(null::${name}, image) k`];
  const given = `jsonb_array_elements($1) ${numbered}, ${asRow}`;
  const statements: Record<Write, string> = {
    insert: `insert into ${name} (${inserted}) overriding system value select ${inserted}
      from jsonb_populate_recordset(null::${name}, $1) returning 0 as place`,
    update: `update ${name} t set (${updated}) = (select ${updated} from jsonb_populate_record(t.*, given.image))
      from ${given} where ${matches} returning given.place`,
    delete: `delete from ${name} t using ${given} where ${matches} and ${isUnused} returning given.place`,
  };
  return {
    key,
    async read(images) {
      const { rows } = await sql<{ found: Row | null }>`
        select (select undo_image(t.*) from ${sql.raw(name)} t where ${sql.raw(matches)} for update) as found
        from jsonb_array_elements(${json(images)}::text::jsonb) ${sql.raw(`${numbered}, ${asRow}`)}
        order by given.place`.execute(db);
      return rows.map(({ found }) => found);
    },
    async write(how, images) {
      const { rows } = await sql<{ places: number[] }>`
        select undo_attempt(${statements[how]}, ${json(images)}::text::jsonb) as places`.execute(db);
      // An insert writes all of its images or none.
      return rows[0]?.places.map((place, index) => (how === 'insert' ? index : place - 1)) ?? [];
    },
  };
}
