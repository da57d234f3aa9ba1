import { sql } from 'kysely';
import type { DataHooks } from '#agent/index';
import { FORGOTTEN } from '#protocol/index';

export const data: DataHooks = {
  quotesNames: 'calendar_',
  // A change keeps the event's whole text for undo, in folded lines that erasing sentences would only cut into.
  async forget({ db }) {
    await sql`
      update receipt_texts set data = 'null', arguments = arguments - 'before' - 'after'
      where receipt_id in (select id from receipts where starts_with(tool, 'calendar_') and effect = 'change')
        and jsonb_typeof(arguments) = 'object' and strpos(concat(arguments, say, data), ${FORGOTTEN}) > 0`.execute(db);
  },
};
