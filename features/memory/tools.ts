import { z } from 'zod';
import { ask, builtinTool, describedAs, type Needs, offer, type Scope, type Tool, type ToolOutput } from '#agent/index';
import { leansOnPrevious } from '#agent/loop/history';
import type { Db } from '#db/database';
import { formatList } from '#language/formats';
import { says } from '#language/matcher/index';
import { refuse } from '#protocol/index';
import { saysMoreThan, statementsIn } from './clauses.ts';
import { forgetsTheLast } from './commands.ts';
import { asGiven, isInOwnWords } from './draw/quotation.ts';
import { canBeKeptWhole } from './draw/read-messages.ts';
import { type Fact, factsNamed, sameFact, saveFact } from './facts.ts';
import type { Unwanted } from './forget/erase.ts';
import type { Forgotten } from './forget/forget.ts';
import { offerBefore, THE_OFFERED } from './forget/offers.ts';
import { grammar, has, isYes } from './grammar.ts';
import { MAX_FACT_CHARACTERS } from './limits.ts';
import { listFacts, readBack, SEARCH_BUDGET_TOKENS } from './read-back.ts';
import { phrase, say, sayOf } from './replies.ts';
import { search } from './search.ts';
import { firstPerson } from './second-person.ts';
import { namesSecret } from './secrets/signs.ts';
import { isOnlyLike, kindOf } from './statements.ts';
import { keyWords, withoutFullStop } from './words.ts';

/** A fact may be put together from this many of the user's latest messages. */
const SOURCE_MESSAGES = 6;

const OFFERED_FACTS = 4;

const isTheUser = (words: string): boolean => words === '' || says(grammar, 'the_user', words);

interface ToolParts extends Needs<'embedder' | 'features'> {
  forget(db: Db, unwanted: Unwanted, language: string): Promise<Forgotten>;
}
type Context = Scope & ToolParts & { db: Db };

const tidy = (text: string): string => firstPerson(withoutFullStop(text));

const forgetting = (facts: Pick<Fact, 'text'>[]) =>
  offer(
    'memory_forget',
    facts.map(({ text }) => ({ label: text, arguments: { fact: text } })),
  );

function askToForget({ language }: Context, fact: Pick<Fact, 'text'>): never {
  const warning = statementsIn(fact.text).length > 1 ? [say(language, 'one_fact')] : [];
  ask([...warning, sayOf(language, 'should_forget', fact)].join(' '), forgetting([fact]));
}

/** The one fact to forget that the words name. Several are a question for the user. */
async function factNamed(context: Context, words: string): Promise<Fact | undefined> {
  const { language } = context;
  const facts = (await factsNamed(context, words)).slice(0, OFFERED_FACTS);
  if (facts.length <= 1) return facts[0];
  const options = formatList(
    language,
    facts.map((fact) => phrase(language, fact)),
    'or',
  );
  ask(say(language, 'which_fact', { options }), forgetting(facts));
}

/** The conversation's requests up to this turn's, or its replies before this turn, the latest first. */
const latestMessages = ({ db, conversationId, turnId }: Context, role: 'user' | 'assistant') =>
  db
    .selectFrom('messages')
    .innerJoin('turns', 'turns.id', 'turnId')
    .select(['messages.id', 'text', 'heard', 'continues'])
    .where('messages.conversationId', '=', conversationId)
    .where('role', '=', role)
    .where('seq', role === 'user' ? '<=' : '<', db.selectFrom('turns').select('seq').where('id', '=', turnId))
    .orderBy('position', 'desc');

/**
 * A fact as the user gave it, and the message that it comes from. If a model strayed far from their words, their own short
 * message is kept instead. A wording with a name or a number that they did not give is refused, unless they approved it.
 */
async function inOwnWords(
  context: Context,
  fact: string,
  known: (Fact | undefined)[],
): Promise<{ text: string; sourceId?: string; isOwn: boolean }> {
  const messages = await latestMessages(context, 'user').where('outside', '=', false).limit(SOURCE_MESSAGES).execute();
  const [latest] = messages;
  // Of two spellings of a word, the later counts.
  const said = [...known.map((one) => one?.text), ...messages.map(({ text }) => text).reverse()].join('\n');
  const isOwnBy = (share: number): boolean => isInOwnWords({ fact, said, share });
  if (!isOwnBy(kindOf(fact) === 'preference' ? 1 : 0.5) && !latest?.continues) {
    const isKeptWhole =
      latest &&
      isOwnBy(0) &&
      canBeKeptWhole(latest.text) &&
      keyWords(latest.text).length > 1 &&
      !/[?？]/.test(latest.text);
    if (!isKeptWhole) refuse(say(context.language, 'not_own_words'));
    return { text: withoutFullStop(latest.text), sourceId: latest.id, isOwn: true };
  }
  const last = keyWords(fact).at(-1) ?? '';
  const source = messages.find(({ text }) => keyWords(text).includes(last)) ?? latest;
  // The question mark of "could you remember…?" belongs to no value.
  const typed = source?.text ?? '';
  const given = has('could_you', typed) ? typed.replace(/\?\s*$/, '') : typed;
  return { text: asGiven(fact, given, namesSecret(fact)), sourceId: source?.id, isOwn: isOwnBy(1) };
}

/** The user says that a fact holds beside the newer one that put it in doubt. */
async function confirm({ db, language }: Context, fact: Fact): Promise<ToolOutput> {
  await db.updateTable('facts').set({ newerThan: null }).where('newerThan', '=', fact.id).execute();
  return { say: say(language, 'both_stay') };
}

async function save(context: Context, wording: string, replaces: string): Promise<ToolOutput> {
  const { language } = context;
  if (context.isPrivate) refuse(say(language, 'private_save'));
  if (!/[\p{L}\p{N}]/u.test(wording)) refuse(say(language, 'what_fact'));
  const [first, another] = replaces ? await factsNamed(context, replaces) : [];
  const named = another ? undefined : first;
  // A model's word that one fact corrects another is only a lead, which is followed up after the reply. So is
  // a correction of one part of a fact.
  const isByModel = context.resultTokens !== undefined;
  const known = await sameFact(context, wording);
  if (known && !isByModel && isYes(context.request)) return confirm(context, known);
  const { text, sourceId, isOwn } = await inOwnWords(context, wording, [named, known]);
  const { fact, added, replaced } = await saveFact(context, {
    ...{ text, sourceId, origin: 'asked', kind: isOwn ? undefined : 'fact' },
    ...(named &&
      (isByModel || (saysMoreThan(named.text, text) && !known) ? { newerThan: named.id } : { replaces: [named] })),
    everywhere: has('everywhere', context.request) || undefined,
  });
  const [old] = replaced;
  return {
    say: sayOf(language, old ? 'saved_instead' : added ? 'saved' : 'known', fact, old),
    arguments: { fact: fact.text, ...(replaces && { replaces: old?.text ?? replaces }) },
  };
}

async function lookUp(context: Context, about: string): Promise<ToolOutput> {
  const { request, turnId } = context;
  const earlier = latestMessages(context, 'user').where('outside', '=', false).where('messages.id', '!=', turnId);
  const previous = leansOnPrevious(context) ? await earlier.limit(1).executeTakeFirst() : undefined;
  const asking = { ...context, asked: previous ? [request, `${request} ${previous.text}`] : [request] };
  return isTheUser(about) ? listFacts(asking) : readBack(asking, about);
}

/** As much of the reply before this turn as the user heard. */
async function lastReply(context: Context): Promise<string> {
  const reply = await latestMessages(context, 'assistant').limit(1).executeTakeFirst();
  return reply?.text.slice(0, reply.heard ?? undefined) ?? '';
}

/** Whether the fact holds a statement that the user neither named nor said yes to. What a model named does not count. */
async function holdsUnasked(context: Context, { text }: Fact, about: string): Promise<boolean> {
  const { request } = context;
  if (isYes(request)) return saysMoreThan(text, await lastReply(context));
  return saysMoreThan(text, about) || (!forgetsTheLast(request) && saysMoreThan(text, request));
}

async function forget(context: Context, about: string): Promise<ToolOutput> {
  const { db, sessionId, turnId, language } = context;
  const erase = (unwanted: Unwanted): Promise<Forgotten> => context.forget(db, { ...unwanted, turnId }, language);
  if (context.isPrivate) refuse(say(language, 'private_forget'));
  // Only the user's own yes takes an offer, whatever a model passes.
  const offered = isYes(context.request) ? await offerBefore(db, context) : undefined;
  if (offered) return { say: (await erase(offered)).say };
  if (about === THE_OFFERED) refuse(say(language, 'offer_closed'));
  if (isTheUser(about)) refuse(say(language, 'one_at_a_time'));
  const fact = await factNamed(context, about);
  if (fact && (isOnlyLike(fact.text, about) || (await holdsUnasked(context, fact, about)))) {
    askToForget(context, fact);
  }
  if (fact) return { say: (await erase({ sessionId: fact.sessionId, factIds: [fact.id] })).say };

  // Erasing cannot be undone, so a likeness in meaning is only offered.
  const query = { text: about, sessionId, budgetTokens: SEARCH_BUDGET_TOKENS, factsOnly: true, limit: 1 };
  const [like] = await search(context, query);
  const isLast = await db
    .selectFrom('messages')
    .select('id')
    .where('conversationId', '=', context.conversationId)
    .where('id', '!=', turnId)
    .where('text', 'in', [about, `${about}.`, `${about}!`])
    .orderBy('position', 'desc')
    .executeTakeFirst();
  if (like && !isLast) askToForget(context, like);
  const erased = await erase({ sessionId, statements: [about], messageIds: isLast && [isLast.id] });
  // Finding nothing is no refusal, which would roll the erasing back and so store the request's own words.
  return { say: erased.say };
}

export function memoryTools(parts: ToolParts): Tool[] {
  const text = z.string().max(MAX_FACT_CHARACTERS);
  return [
    builtinTool({
      name: 'memory_save',
      sentence: { joins: 'last', keepsItsPlace: true },
      description: 'Remember a fact that the user told you.',
      input: z.object({
        fact: text.describe("One full sentence, in the user's words."),
        replaces: text.optional().describe('The earlier fact that this one corrects, if any.'),
      }),
      effect: 'change',
      ifMisheard: 'creates',
      approval: 'after-outside-text',
      describe: describedAs('features/memory/language', 'shall_save'),
      run: ({ fact, replaces = '' }, scope) => save({ ...scope, ...parts }, tidy(fact), tidy(replaces)),
    }),
    builtinTool({
      name: 'memory_search',
      sentence: { joins: 'last', keepsItsPlace: true },
      description: 'Look up remembered facts and earlier conversations.',
      input: z.object({ about: text.describe('A few words, or "me" for everything.') }),
      effect: 'read',
      run: ({ about }, scope) => lookUp({ ...scope, ...parts }, tidy(about)),
    }),
    builtinTool({
      name: 'memory_forget',
      access: ['memories', 'forgetting'],
      sentence: { joins: 'last', keepsItsPlace: true },
      description: 'Erase one remembered fact for good.',
      input: z.object({ fact: text.describe('The fact, or its key words.') }),
      effect: 'change',
      ifMisheard: 'deletes',
      undoable: false,
      approval: 'after-outside-text',
      describe: describedAs('features/memory/language', 'shall_forget'),
      run: ({ fact }, scope) => forget({ ...scope, ...parts }, tidy(fact)),
    }),
  ];
}
