import { z } from 'zod';
import { builtinTool, describedAs, type Needs, type Scope, type Tool, type ToolOutput } from '#agent/index';
import type { Db } from '#db/database';
import { refuse } from '#protocol/index';
import { saysMoreThan } from './clauses.ts';
import { EVERYWHERE, forgetsTheLast } from './commands.ts';
import { asGiven, isInOwnWords } from './draw/quotation.ts';
import { canBeKeptWhole } from './draw/read-messages.ts';
import { type Fact, factsNamed, sameFact, saveFact } from './facts.ts';
import type { Unwanted } from './forget/erase.ts';
import type { Forgotten } from './forget/forget.ts';
import { isYes, offerBefore, THE_OFFERED } from './forget/offers.ts';
import { MAX_FACT_CHARACTERS } from './limits.ts';
import { namesSecret } from './profile/secrets.ts';
import { listFacts, readBack, SEARCH_BUDGET_TOKENS } from './read-back.ts';
import { saySaved } from './replies.ts';
import { search } from './search.ts';
import { clause, firstPerson, shouldForget } from './second-person.ts';
import { isOnlyLike, kindOf } from './statements.ts';
import { keyWords, withoutFullStop } from './words.ts';

/** A fact may be put together from this many of the user's latest messages. */
const SOURCE_MESSAGES = 6;

const THE_USER = /^(|me|myself|us|(the )?user|everything|anything|all)$/i;

interface ToolParts extends Needs<'embedder' | 'features'> {
  forget(db: Db, unwanted: Unwanted): Promise<Forgotten>;
}
type Context = Scope & ToolParts & { db: Db };

const tidy = (text: string): string => firstPerson(withoutFullStop(text));

/** The one fact that the words name. Several are a question for the user. */
async function factNamed(context: Context, words: string): Promise<Fact | undefined> {
  const facts = await factsNamed(context, words);
  if (facts.length <= 1) return facts[0];
  const choices = facts.slice(0, 4).map((fact) => `that ${clause(fact.text)}`);
  refuse(`Which do you mean: ${choices.join(', or ')}?`);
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
  const has = (share: number): boolean => isInOwnWords({ fact, said, share });
  if (!has(kindOf(fact) === 'preference' ? 1 : 0.5) && !latest?.continues) {
    const isKeptWhole =
      latest && has(0) && canBeKeptWhole(latest.text) && keyWords(latest.text).length > 1 && !/[?？]/.test(latest.text);
    if (!isKeptWhole) refuse('I keep only what you tell me, in your own words. What should I remember?');
    return { text: withoutFullStop(latest.text), sourceId: latest.id, isOwn: true };
  }
  const last = keyWords(fact).at(-1) ?? '';
  const source = messages.find(({ text }) => keyWords(text).includes(last)) ?? latest;
  return { text: asGiven(fact, source?.text ?? '', namesSecret(fact)), sourceId: source?.id, isOwn: has(1) };
}

/** The user says that a fact holds beside the newer one that put it in doubt. */
async function confirm({ db }: Context, fact: Fact): Promise<ToolOutput> {
  await db.updateTable('facts').set({ newerThan: null }).where('newerThan', '=', fact.id).execute();
  return { say: 'All right, I keep both.' };
}

async function save(context: Context, wording: string, replaces: string): Promise<ToolOutput> {
  if (context.isPrivate) refuse('This conversation is private, so I keep nothing from it.');
  if (!/[\p{L}\p{N}]/u.test(wording)) refuse('What should I remember?');
  const [first, another] = replaces ? await factsNamed(context, replaces) : [];
  const named = another ? undefined : first;
  // A model's word that one fact corrects another is only a lead, which is followed up after the reply. So is
  // a correction of one part of a fact.
  const isByModel = context.resultTokens !== undefined;
  const known = await sameFact(context, wording);
  if (known && !isByModel && isYes(context.request)) return confirm(context, known);
  const { text, sourceId, isOwn } = await inOwnWords(context, wording, [named, known]);
  const saved = await saveFact(context, {
    ...{ text, sourceId, origin: 'asked', kind: isOwn ? undefined : 'fact' },
    ...(named &&
      (isByModel || (saysMoreThan(named.text, text) && !known) ? { newerThan: named.id } : { replaces: [named] })),
    everywhere: EVERYWHERE.test(context.request) || undefined,
  });
  return { say: saySaved(saved) };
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
  const { db, sessionId, turnId } = context;
  if (context.isPrivate) refuse('A private conversation changes no memory. Ask in another one.');
  // Only the user's own yes takes an offer, whatever a model passes.
  const offer = isYes(context.request) ? await offerBefore(db, context) : undefined;
  if (offer) return { say: (await context.forget(db, { ...offer, turnId })).say };
  if (about === THE_OFFERED) refuse('My question was cut short or is no longer open, so I erased nothing more.');
  if (THE_USER.test(about)) refuse('I forget one fact at a time. Which one?');
  const fact = await factNamed(context, about);
  if (fact && (isOnlyLike(fact.text, about) || (await holdsUnasked(context, fact, about)))) {
    refuse(shouldForget(fact));
  }
  if (fact) return { say: (await context.forget(db, { sessionId: fact.sessionId, factIds: [fact.id], turnId })).say };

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
  if (like && !isLast) refuse(shouldForget(like));
  const { say, messages, further } = await context.forget(db, {
    sessionId,
    statements: [about],
    messageIds: isLast && [isLast.id],
    turnId,
  });
  if (messages + further.length === 0) refuse('I have no such memory to forget.');
  return { say };
}

export function memoryTools(parts: ToolParts): Tool[] {
  const text = z.string().max(MAX_FACT_CHARACTERS);
  return [
    builtinTool({
      name: 'memory_save',
      sentence: { joins: 'last' },
      description: 'Remember a fact that the user told you.',
      input: z.object({
        fact: text.describe("One full sentence, in the user's words."),
        replaces: text.optional().describe('The earlier fact that this one corrects, if any.'),
      }),
      effect: 'change',
      approval: 'after-outside-text',
      describe: describedAs('features/memory/language', 'shall_save'),
      run: ({ fact, replaces = '' }, scope) => save({ ...scope, ...parts }, tidy(fact), tidy(replaces)),
    }),
    builtinTool({
      name: 'memory_search',
      sentence: { joins: 'last' },
      description: 'Look up remembered facts and earlier conversations.',
      input: z.object({ about: text.describe('A few words, or "me" for everything.') }),
      effect: 'read',
      run: ({ about }, scope) =>
        THE_USER.test(tidy(about)) ? listFacts({ ...scope, ...parts }) : readBack({ ...scope, ...parts }, tidy(about)),
    }),
    builtinTool({
      name: 'memory_forget',
      sentence: { joins: 'last' },
      description: 'Erase one remembered fact for good.',
      input: z.object({ fact: text.describe('The fact, or its key words.') }),
      effect: 'change',
      undoable: false,
      approval: 'after-outside-text',
      describe: describedAs('features/memory/language', 'shall_forget'),
      run: ({ fact }, scope) => forget({ ...scope, ...parts }, tidy(fact)),
    }),
  ];
}
