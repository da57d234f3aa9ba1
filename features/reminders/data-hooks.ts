import { sql } from 'kysely';
import type { DataHooks } from '#agent/data-hooks';

export const data: DataHooks = {
  async withdrawTools(tx, prefix) {
    const usesIt = sql`exists (
      select from jsonb_array_elements_text(plan -> 'tools') as tool where starts_with(tool, ${`${prefix}__`}))`;
    const marked = sql`plan || jsonb_build_object('lostServer', ${prefix}::text)`;
    await sql`update reminders set plan = ${marked} where ${usesIt}`.execute(tx);
    await sql`update deliveries set plan = ${marked} where announcement is null and ${usesIt}`.execute(tx);
  },
};
