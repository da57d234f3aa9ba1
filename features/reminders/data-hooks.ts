import { sql } from 'kysely';
import type { DataHooks, Records, Things } from '#agent/index';
import { FORGOTTEN } from '#protocol/index';
import { say } from './replies.ts';

const reminders: Things = {
  kind: 'reminder',
  rank: 1,
  async find({ db, inScope, mayMention }) {
    const { rows } = await sql<{ id: string; text: string; isPrivate: boolean }>`
      select r.id, text, c.private as is_private from reminders r join conversations c on c.id = conversation_id
      where ${inScope} and ${mayMention(sql`text`)}`.execute(db);
    // No other conversation may repeat the words of a private one.
    return rows.map(({ id, text, isPrivate }) => ({
      id,
      text,
      name: isPrivate
        ? (_: unknown, language: string) => say(language, 'name', { kind: 'hidden_reminder' })
        : undefined,
    }));
  },
  erase: async (tx, ids) =>
    (await sql`delete from reminders where id = any (${ids}::uuid[]) returning id`.execute(tx)).rows.length,
};

/** What was announced when a reminder or a timer came due. */
const deliveries: Records = {
  kind: 'delivery',
  async find({ db, inScope, mayMention }) {
    const { rows } = await sql<{ id: string; texts: unknown }>`
      select id, jsonb_build_array(text, announcement) as texts from deliveries
      where ${inScope} and ${mayMention(sql`concat(text, announcement)`)}`.execute(db);
    return rows;
  },
  async erase({ db, inScope, mayMention, mentions, redact }, whole) {
    const { rows } = await sql<{ id: string; text: string; announcement: string | null }>`
      select id, text, announcement from deliveries where id = any (${whole}::uuid[])
        or ${mayMention(sql`concat(text, announcement)`)} and ${inScope}`.execute(db);
    const held = rows.filter(
      ({ id, text, announcement }) => whole.includes(id) || mentions(`${text}\n${announcement ?? ''}`),
    );
    for (const { id, text, announcement } of held) {
      if (whole.includes(id) || mentions(text)) {
        await sql`
          update deliveries set text = ${FORGOTTEN}, announcement = ${FORGOTTEN}, seen = true, to_post = false
          where id = ${id}`.execute(db);
      } else if (announcement) {
        await sql`update deliveries set announcement = ${redact(announcement)} where id = ${id}`.execute(db);
      }
    }
    return held.map(({ id }) => id);
  },
};

export const data: DataHooks = {
  things: reminders,
  records: deliveries,
  afterRestore: async (tx, now) => (await import('./restore.ts')).afterRestore(tx, now),
  async withdrawTools(tx, prefix) {
    const usesIt = sql`exists (
      select from jsonb_array_elements_text(plan -> 'tools') as tool where starts_with(tool, ${`${prefix}__`}))`;
    const marked = sql`plan || jsonb_build_object('lostServer', ${prefix}::text)`;
    await sql`update reminders set plan = ${marked} where ${usesIt}`.execute(tx);
    await sql`update deliveries set plan = ${marked} where announcement is null and ${usesIt}`.execute(tx);
  },
};
