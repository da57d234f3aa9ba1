import { z } from 'zod';
import { builtinTool, type Scope, type Tool, type ToolOutput } from '#agent/index';
import type { Db } from '#db/database';
import type { Embedder } from '#models/embedder';
import { refuse } from '#protocol/index';
import { saysMoreThan } from './clauses.ts';
import { EVERYWHERE, forgetsTheLast } from './commands.ts';
import { isInOwnWords } from './draw/quotation.ts';
import { currentFacts, type Fact, factsNamed, saveFact } from './facts.ts';
import type { Unwanted } from './forget/erase.ts';
import type { Forgotten } from './forget/forget.ts';
import { isYes, offerBefore, THE_OFFERED } from './forget/offers.ts';
import { MAX_FACT_CHARACTERS } from './limits.ts';
import { search } from './search.ts';
import { capitalised, clause, firstPerson, shouldForget } from './second-person.ts';
import { isOnlyLike, kindOf } from './statements.ts';
import { mayReplace, supersededBy } from './supersedes.ts';
import { keyWords, withoutFullStop } from './words.ts';

const LISTED_FACTS = 12;
const SEARCH_BUDGET_TOKENS = 800;
/** A fact may be put together from this many of the user's latest messages. */
const SOURCE_MESSAGES = 6;

const THE_USER = /^(|me|myself|us|(the )?user|everything|anything|all)$/i;
/** A question or a request, which states no fact. */
const REQUEST = /[?？]\s*$|^(what|where|when|who|how|which|why|do|does|did|can|could|is|are|tell|forget|remember)\b/i;

interface ToolParts {
  embedder: Embedder;
  forget(db: Db, unwanted: Unwanted): Promise<Forgotten>;
}
type Context = Scope & ToolParts & { db: Db };

const tidy = (text: string): string => firstPerson(withoutFullStop(text));
const sentence = ({ text }: { text: string }): string => `${capitalised(clause(text))}.`;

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

/** The user's message that a fact comes from. A fact that is not in their words is refused, unless they approved it. */
async function sourceOf(
  context: Context,
  fact: string,
  old?: Fact,
): Promise<{ sourceId?: string; isOwn: boolean; said: string }> {
  const messages = await latestMessages(context, 'user').where('outside', '=', false).limit(SOURCE_MESSAGES).execute();
  const said = [old?.text, ...messages.map(({ text }) => text)].join('\n');
  const isOwn = isInOwnWords({ fact, said, share: kindOf(fact) === 'preference' ? 1 : 0.5 });
  if (!isOwn && !messages[0]?.continues) {
    refuse('I keep only what you tell me, in your own words. What should I remember?');
  }
  const words = keyWords(fact);
  const last = words.at(-1) ?? '';
  const source = messages.find(({ text }) => keyWords(text).includes(last));
  return { sourceId: source?.id ?? messages[0]?.id, isOwn, said: `${source?.text ?? ''}\n${context.request}` };
}

async function save(context: Context, text: string, replaces: string): Promise<ToolOutput> {
  if (context.isPrivate) refuse('This conversation is private, so I keep nothing from it.');
  if (!/[\p{L}\p{N}]/u.test(text)) refuse('What should I remember?');
  const [exact, ...more] = replaces ? await factsNamed(context, replaces) : [];
  // A fact with one value finds its own predecessor, so loose words for that are no reason to ask.
  const named = more.length === 0 ? exact : supersededBy(text) ? undefined : await factNamed(context, replaces);
  const { sourceId, isOwn, said } = await sourceOf(context, text, named);
  const old = named && (named.kind === 'preference' || mayReplace({ fact: text, old: named.text, said })) && named;
  const { added, replaced } = await saveFact(context, {
    text,
    origin: 'asked',
    kind: isOwn ? undefined : 'fact',
    sourceId,
    replaces: old ? [old] : [],
    everywhere: EVERYWHERE.test(context.request) || undefined,
  });
  const instead = replaced[0] ? `, and no longer that ${clause(replaced[0].text)}` : '';
  return { say: `${added ? "I'll remember" : 'I already know'} that ${clause(text)}${instead}.` };
}

async function listFacts(context: Context): Promise<ToolOutput> {
  const facts = await currentFacts(context, LISTED_FACTS + 1);
  if (facts.length === 0) return { say: "I don't know anything about you yet." };
  const more = facts.length > LISTED_FACTS ? ' Those are the latest. Ask me about a subject for more.' : '';
  return { say: facts.slice(0, LISTED_FACTS).map(sentence).join(' ') + more };
}

async function recall(context: Context, about: string): Promise<ToolOutput> {
  const { sessionId, turnId, now, timeZone } = context;
  const query = { text: about, sessionId, now, timeZone, budgetTokens: SEARCH_BUDGET_TOKENS };
  const named = await factsNamed(context, about);
  const facts =
    named.length > 0 ? named.slice(0, LISTED_FACTS) : await search(context, { ...query, factsOnly: true, limit: 5 });
  const found = await search(context, { ...query, excludeMessageIds: [turnId] });
  const messages = found.filter(({ role }) => role !== undefined);
  const told = messages.find(({ role, text }) => role === 'user' && !REQUEST.test(text));
  const otherwise = told ? `You told me: "${told.text}"` : `I have nothing saved about ${clause(about)}.`;
  return {
    say: facts.map(sentence).join(' ') || otherwise,
    outside: messages.some(({ outside }) => outside),
    data:
      messages.length > 0 ? { earlierMessages: messages.map(({ role, text, at }) => ({ role, text, at })) } : undefined,
  };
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
      run: ({ fact, replaces = '' }, scope) => save({ ...scope, ...parts }, tidy(fact), tidy(replaces)),
    }),
    builtinTool({
      name: 'memory_search',
      sentence: { joins: 'last' },
      description: 'Look up remembered facts and earlier conversations.',
      input: z.object({ about: text.describe('A few words, or "me" for everything.') }),
      effect: 'read',
      run: ({ about }, scope) =>
        THE_USER.test(tidy(about)) ? listFacts({ ...scope, ...parts }) : recall({ ...scope, ...parts }, tidy(about)),
    }),
    builtinTool({
      name: 'memory_forget',
      sentence: { joins: 'last' },
      description: 'Erase one remembered fact for good.',
      input: z.object({ fact: text.describe('The fact, or its key words.') }),
      effect: 'change',
      undoable: false,
      approval: 'after-outside-text',
      run: ({ fact }, scope) => forget({ ...scope, ...parts }, tidy(fact)),
    }),
  ];
}
