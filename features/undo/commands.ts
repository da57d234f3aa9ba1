import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { type CommandContext, call, defineSentences, fallback, question, type Sentences } from '#agent/index';
import { type Asker, type Change, callFor, changesHere, changesInSession, UNDO_TOOL } from './changes.ts';
import { lastOf, type Step } from './choose.ts';
import { grammar } from './grammar.ts';
import { MAX_COUNT } from './meant.ts';
import { type Finders, named } from './named.ts';
import { askAbout } from './say.ts';

interface Named {
  what: string;
  plainly?: true;
  /** "My booking" may have been made elsewhere, where another tool can cancel it. */
  owned?: true;
}

/** For this long, "that" is the last change whatever has been said since. */
const FRESH_MS = 600_000;

/** A conversation that has not begun has no changes, like any id that names none. */
export const askerOf = ({ db, conversationId = randomUUID(), now }: CommandContext): Asker => ({
  db,
  conversationId,
  now,
});

async function hasModelAnswered({ db, conversationId }: Asker, since?: Change): Promise<boolean> {
  const { rows } = await sql`
    select from turns where conversation_id = ${conversationId} and model_calls > 0
      and created_at > ${since?.at ?? new Date(0)} limit 1`.execute(db);
  return rows.length > 0;
}

/** "That" may then be the model's answer, such as a rewritten paragraph. */
async function mayMeanAnswer(asker: Asker, last?: Change): Promise<boolean> {
  const isFresh = last && asker.now.getTime() - last.at.getTime() < FRESH_MS;
  return !isFresh && hasModelAnswered(asker, last);
}

/** Another feature's reading of the same words comes first: "annule ça" cancels a timer that has just been set. */
export function undoSentences(sources: Finders): Sentences {
  const ofLast = (step?: Step) => async (_captures: unknown, context: CommandContext) => {
    const asker = askerOf(context);
    const last = lastOf(await changesHere(sources, asker), step);
    if (await mayMeanAnswer(asker, last[0])) return undefined;
    const open = last.filter(({ obstacle }) => !obstacle);
    // A change that only another tool can take back gets that tool's call, which asks if it must.
    return fallback(open.some(({ inverse }) => inverse) ? { calls: open.map(callFor) } : call(UNDO_TOOL, { step }));
  };
  /** Words that fit no change are the model's, unless their verb means only undoing and nothing else can be meant. */
  async function ofNamed({ what, plainly, owned }: Named, context: CommandContext) {
    const asker = askerOf(context);
    const all = await changesInSession(sources, asker);
    const { found, isSure } = await named({ ...sources, db: asker.db }, all, what);
    const [only, another] = found;
    if (isSure && only?.inverse && !another) return fallback({ calls: [callFor(only)] });
    const isMeant = only ? isSure || plainly : plainly && !owned && !(await hasModelAnswered(asker, all[0]));
    return isMeant ? fallback(call(UNDO_TOOL, { what })) : undefined;
  }
  /** "Scratch that" takes back whatever was said last, which need not be the last change. */
  async function retract(captures: unknown, context: CommandContext) {
    if (context.previous?.pending) return undefined;
    const last = lastOf(await changesHere(sources, askerOf(context)));
    const isLast = context.previous?.calls.some(({ tool }) => last.some((change) => change.tool === tool));
    if (isLast) return ofLast()(captures, context);
    const open = last.filter(({ obstacle }) => !obstacle);
    return open.length > 0 ? fallback(question(...askAbout(open, 'unsure', context.language))) : undefined;
  }
  return defineSentences({
    grammar,
    commands: {
      last: ofLast(),
      earlier: ofLast('earlier'),
      redo: ofLast('redo'),
      few: ({ count }: { count: number }) =>
        count > 0 && count <= MAX_COUNT ? fallback(call(UNDO_TOOL, { count })) : undefined,
      retract,
      named: ofNamed,
      restore: ofNamed,
    },
  });
}
