import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { type CommandContext, call, defineSentences, fallback, type Sentences } from '#agent/index';
import { readChanges } from '#agent/undo/record';
import type { Db } from '#db/database';
import { defineGrammar, freeText, TEXT_GUARDS } from '#language/matcher/index';
import { type Asker, type Change, callFor, changesHere, changesInSession, type Sources, UNDO_TOOL } from './changes.ts';
import { lastOf, named, type Step } from './choose.ts';

/** For this long, "that" is the last change whatever has been said since. */
const FRESH_MS = 600_000;

export const grammar = defineGrammar({
  source: 'features/undo/language',
  slots: { words: freeText({ ...TEXT_GUARDS, maxWords: 12, without: [...TEXT_GUARDS.without, 'negation'] }) },
});

/** A conversation that has not begun has no changes, like any id that names none. */
const askerOf = ({ db, conversationId = randomUUID(), now }: CommandContext): Asker => ({ db, conversationId, now });

/** "That" may then be the model's answer, such as a rewritten paragraph. */
async function mayMeanAnswer({ db, conversationId, now }: Asker, last?: Change): Promise<boolean> {
  if (last && now.getTime() - last.at.getTime() < FRESH_MS) return false;
  const { rows } = await sql`
    select from turns where conversation_id = ${conversationId} and model_calls > 0
      and created_at > ${last?.at ?? new Date(0)} limit 1`.execute(db);
  return rows.length > 0;
}

/** Undoing anything else would take away what the user wants to have back. */
async function isRemoval(db: Db, { id }: Change): Promise<boolean> {
  return (await readChanges(db, id))?.every(({ after }) => !after) ?? false;
}

/** Another feature's reading of the same words comes first: "annule ça" cancels a timer that has just been set. */
export function undoSentences(sources: Sources): Sentences {
  const ofLast = (step?: Step) => async (_captures: unknown, context: CommandContext) => {
    const asker = askerOf(context);
    const last = lastOf(await changesHere(sources, asker), step);
    if (await mayMeanAnswer(asker, last[0])) return undefined;
    const open = last.filter(({ obstacle }) => !obstacle);
    // A change that only another tool can take back gets that tool's call, which asks if it must.
    return fallback(open.some(({ inverse }) => inverse) ? { calls: open.map(callFor) } : call(UNDO_TOOL, { step }));
  };
  const ofNamed =
    (fits?: typeof isRemoval) =>
    async ({ what }: { what: string }, context: CommandContext) => {
      const found = await named(context.db, await changesInSession(sources, askerOf(context)), what);
      for (const change of found) if (fits && !(await fits(context.db, change))) return undefined;
      return found.length > 0 ? fallback({ calls: found.map(callFor) }) : undefined;
    };
  return defineSentences({
    grammar,
    commands: {
      last: ofLast(),
      earlier: ofLast('earlier'),
      redo: ofLast('redo'),
      named: ofNamed(),
      restore: ofNamed(isRemoval),
    },
  });
}
