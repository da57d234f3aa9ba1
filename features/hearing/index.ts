import { sql } from 'kysely';
import { defineFeature } from '#agent/index';
import { previousExchange } from '#agent/loop/history';
import { readHistory } from '#agent/turns/records';
import { usualLanguage } from '#language/detect';
import { correctedName } from './correction.ts';
import { data } from './data-hooks.ts';
import { withKnownName } from './known-name.ts';
import { redoOf } from './redo.ts';

/** Beyond this many, the oldest are dropped. */
const MAX_NAMES = 1000;
/** The correction, the request before it, and any announcement between them. */
const LAST_TURNS = 4;

/** Puts misheard requests right, and learns the name from a correction, so that it is expected from then on. */
export const feature = defineFeature({
  needs: ['db', 'features', 'privateTexts', 'undoing'],
  data,
  create: ({ db, features, privateTexts, undoing }) => ({
    async rehear(heard) {
      const redo = await redoOf(heard, heard.context.now);
      if (!redo) return heard.isSpoken ? withKnownName(features, heard) : undefined;
      const replaces = redo.misheard.map(({ turnId }) => turnId);
      return { text: redo.text, replaces, takeBack: await undoing.callsFor(replaces, heard.context) };
    },
    async names() {
      const { rows } = await sql<{
        name: string;
        heardAs: string;
      }>`select name, heard_as from corrected_names order by at desc`.execute(db);
      return rows;
    },
    async afterTurn({ result: { turnId, conversationId }, isPrivate }) {
      if (isPrivate) return;
      const history = await readHistory({ db, privateTexts }, { conversationId, limit: LAST_TURNS });
      const index = history.findIndex((turn) => turn.turnId === turnId);
      const own = history[index];
      const previous = own && previousExchange({ history: history.slice(0, index), now: new Date(own.at) });
      const heard = history.find((turn) => turn === previous);
      if (!own || own.isRequestOutside || heard?.timings.transcribeMs === undefined) return;
      const isTyped = own.timings.transcribeMs === undefined;
      const correction = correctedName(heard.transcript, own.transcript, {
        isTyped,
        language: usualLanguage(own.language),
      });
      if (!correction) return;
      const { name, heardAs } = correction;
      await sql`
        insert into corrected_names (key, name, heard_as, turn_id)
        values (${name.toLowerCase()}, ${name}, ${heardAs}, ${turnId})
        on conflict (key) do update
        set name = excluded.name, heard_as = excluded.heard_as, turn_id = excluded.turn_id, at = now()`.execute(db);
      await sql`
        delete from corrected_names
        where key in (select key from corrected_names order by at desc offset ${MAX_NAMES})`.execute(db);
    },
  }),
});
