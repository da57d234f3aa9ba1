import type { Needs } from '#agent/index';
import { detectLanguage } from '#language/detect';
import { isInOwnWords, sentenceStating } from '../draw/quotation.ts';
import { canBeKeptWhole } from '../draw/read-messages.ts';
import { type Fact, saveFact, whyNoPreference } from '../facts.ts';
import { takeAsWish } from '../profile/sorting.ts';
import type { Questions } from '../questions.ts';
import { veiled } from '../secrets/veil.ts';
import { keyWords, withoutFullStop } from '../words.ts';
import { judge } from './judge.ts';
import { type Replacement, replace, stillCurrent } from './replace.ts';
import { rivalsOf, scopeOf } from './rivals.ts';
import { areUnrelated } from './subjects.ts';

type Host = Needs<'db' | 'embedder' | 'events' | 'hostId'>;

/** The fact in the sentence that it was said in, which may have a word such as "actually" or "too". */
function asSaid({ text }: Fact, message: string): string {
  const sentence = withoutFullStop(sentenceStating(text, message));
  const said = keyWords(sentence);
  return keyWords(text).every((word) => said.includes(word)) ? sentence : text;
}

/** A wish is kept only in the user's words, so if a model put it in others, their sentence takes its place. */
async function rewordIfWish({ db }: Host, questions: Questions, fact: Fact, message: string): Promise<Fact> {
  const text = withoutFullStop(sentenceStating(fact.text, message));
  const scope = scopeOf(db, fact);
  if (!canBeKeptWhole(text) || (await questions.kindOf(text)) !== 'wish' || (await whyNoPreference(scope, text)))
    return fact;
  return db.transaction().execute(async (tx) => {
    if (!(await stillCurrent(tx, fact.id))) return fact;
    const wish = { text, kind: 'preference', origin: fact.origin, sourceId: fact.sourceId ?? undefined } as const;
    return (await saveFact({ ...scope, db: tx, now: fact.at }, { ...wish, replaces: [fact] })).fact;
  });
}

/** The model may find a secret or a wish that the topics missed. It never clears a secret. */
async function review(host: Host, questions: Questions, fact: Fact, message?: string): Promise<Fact> {
  if (fact.kind === 'preference' || (fact.topic === 'secret' && !fact.mayBeWish)) return fact;
  const kind = await questions.kindOf(fact.text);
  // A small model takes a dose for a code.
  if (kind === 'secret' && !(fact.topic === 'health' && /\p{Nd}/u.test(fact.text))) {
    await host.db.updateTable('facts').set({ topic: 'secret', pinned: false }).where('id', '=', fact.id).execute();
    return fact;
  }
  const isOwn = message === undefined || isInOwnWords({ fact: fact.text, said: message, share: 1 });
  if (!isOwn) return rewordIfWish(host, questions, fact, message);
  return kind === 'wish' ? takeAsWish(host, fact) : fact;
}

/** Decides with a model what a new fact is, and what it does to the earlier ones. In doubt both stay, and it stays marked as newer. */
export async function settle(
  host: Host,
  questions: Questions,
  given: Fact,
  { signal, language }: { signal: AbortSignal; language: string },
): Promise<void> {
  const { db } = host;
  const source = await db.selectFrom('messages').select('text').where('id', '=', given.sourceId).executeTakeFirst();
  const fact = await review(host, veiled(questions, [given]), given, source?.text);
  const said = asSaid(fact, source?.text ?? fact.text);

  const replacements: Replacement[] = [];
  let newerThan: string | null = null;
  for (const { old, nearness } of await rivalsOf(host, fact, signal)) {
    const atStake = old.kind === 'preference' ? 'wish' : old.topic === 'health' ? 'health' : 'fact';
    const { verdict, surviving } = await judge(veiled(questions, [old, fact]), {
      earlier: old.text,
      later: fact.text,
      said,
      atStake,
    });
    // A remark in one session does not overturn what the user set for all of them.
    const mayEnd = old.sessionId !== null || fact.origin !== 'drawn';
    if (verdict === 'replaces' && mayEnd) replacements.push({ old, surviving });
    else if (verdict === 'replaces' || (verdict === 'doubt' && !areUnrelated(old.text, fact.text, nearness)))
      newerThan ??= old.id;
  }
  await replace(host, {
    id: fact.id,
    newerThan,
    replacements,
    language: detectLanguage(source?.text ?? fact.text, language),
  });
}
