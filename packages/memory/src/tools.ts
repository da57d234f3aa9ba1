import { z } from 'zod';
import type { Embedder } from '#models/embedder';
import { SaysoError } from '#protocol/errors';
import { builtinTool, type Tool, type ToolOutput } from '#tools/tool';
import { attributeOf, type Fact, type FactScope, factDigest, factsNamed, latestFacts, saveFact } from './facts.ts';
import { forgetFact, hideMentions } from './forget.ts';
import { search } from './search.ts';
import { capitalised, firstPerson, secondPerson } from './second-person.ts';

export const MAX_FACT_CHARACTERS = 1000;
const LISTED_FACTS = 12;
const SEARCH_BUDGET_TOKENS = 800;

const THE_USER = /^(|me|myself|us|(the )?user|everything|anything|all)$/i;
/** A message that asks for something tells nothing. */
const REQUEST = /[?？]\s*$|^(what|where|when|who|how|which|why|do|does|did|can|could|is|are|tell|forget|remember)\b/i;

type Context = FactScope & { embedder: Embedder };

const tidy = (text: string): string => firstPerson(text.trim().replace(/(?<![.。\s])[.。\s]+$/, ''));
const sentence = (fact: Fact): string => `${capitalised(secondPerson(fact.text))}.`;
/** A fact in the middle of a sentence. */
const clause = (text: string): string =>
  secondPerson(text).replace(/^(The|A|An|There|It)\b/, (word) => word.toLowerCase());

/** The one fact that the words name. Several are a question for the user. */
async function factNamed(context: Context, words: string): Promise<Fact | undefined> {
  const facts = await factsNamed(context, words);
  if (facts.length <= 1) return facts[0];
  const choices = facts.slice(0, 4).map((fact) => `that ${clause(fact.text)}`);
  throw new SaysoError('refused', `Which do you mean: ${choices.join(', or ')}?`);
}

async function save(context: Context, fact: string, replaces: string): Promise<ToolOutput> {
  if (!/[\p{L}\p{N}]/u.test(fact)) throw new SaysoError('refused', 'What should I remember?');
  const attribute = attributeOf(fact);
  const rivals = attribute
    ? (await factsNamed(context, attribute)).filter(({ text }) => attributeOf(text) === attribute)
    : [];
  const named = replaces && rivals.length === 0 ? await factNamed(context, replaces) : undefined;
  const replaced = (named ? [named] : rivals).filter(({ text }) => factDigest(text) !== factDigest(fact));

  const { added } = await saveFact(context, fact, replaced);
  const instead = replaced[0] ? `, and no longer that ${clause(replaced[0].text)}` : '';
  return { say: `${added ? "I'll remember" : 'I already know'} that ${clause(fact)}${instead}.` };
}

async function listFacts(context: Context): Promise<ToolOutput> {
  const facts = await latestFacts(context, LISTED_FACTS + 1);
  if (facts.length === 0) return { say: "You haven't asked me to remember anything yet." };
  const more = facts.length > LISTED_FACTS ? ' Those are the latest. Ask me about a subject for more.' : '';
  return { say: facts.slice(0, LISTED_FACTS).map(sentence).join(' ') + more };
}

async function recall(context: Context, about: string): Promise<ToolOutput> {
  const { db, sessionId, turnId } = context;
  const own = await db.selectFrom('messages').select('id').where('turnId', '=', turnId).execute();
  const query = { text: about, sessionId, budgetTokens: SEARCH_BUDGET_TOKENS };
  const facts = await search(context, { ...query, factsOnly: true, limit: 5 });
  if (facts.length > 0) return { say: facts.map(sentence).join(' ') };

  const found = await search(context, { ...query, excludeMessageIds: own.map(({ id }) => id) });
  const told = found.find(({ role, text }) => role === 'user' && !REQUEST.test(text));
  return {
    say: told ? `You told me: "${told.text}"` : `I have nothing saved about ${clause(about)}.`,
    outside: found.some(({ outside }) => outside),
    data: found.length > 0 ? { earlierMessages: found.map(({ role, text, at }) => ({ role, text, at })) } : undefined,
  };
}

async function forget(context: Context, about: string): Promise<ToolOutput> {
  if (THE_USER.test(about)) throw new SaysoError('refused', 'I forget one fact at a time. Which one?');
  const fact = await factNamed(context, about);
  if (fact) await forgetFact(context, fact);
  else {
    // Erasing cannot be undone, so a likeness in meaning is only offered.
    const query = { text: about, sessionId: context.sessionId, budgetTokens: SEARCH_BUDGET_TOKENS };
    const [like] = await search(context, { ...query, factsOnly: true, limit: 1 });
    if (like) throw new SaysoError('refused', `Should I forget that ${clause(like.text)}?`);
    if (!(await hideMentions(context, about))) throw new SaysoError('refused', 'I have no such memory to forget.');
  }
  // The reply is stored, so it does not repeat the fact.
  return { say: "I've forgotten that." };
}

export function memoryTools(embedder: Embedder): Tool[] {
  const text = z.string().max(MAX_FACT_CHARACTERS);
  return [
    builtinTool({
      name: 'memory_save',
      description: 'Remember a fact that the user told you.',
      input: z.object({
        fact: text.describe("One full sentence, in the user's words."),
        replaces: text.optional().describe('The earlier fact that this one corrects, if any.'),
      }),
      effect: 'change',
      approval: 'after-outside-text',
      run: ({ fact, replaces = '' }, scope) => save({ ...scope, embedder }, tidy(fact), tidy(replaces)),
    }),
    builtinTool({
      name: 'memory_search',
      description: 'Look up remembered facts and earlier conversations.',
      input: z.object({ about: text.describe('A few words, or "me" for everything.') }),
      effect: 'read',
      run: ({ about }, scope) =>
        THE_USER.test(tidy(about)) ? listFacts({ ...scope, embedder }) : recall({ ...scope, embedder }, tidy(about)),
    }),
    builtinTool({
      name: 'memory_forget',
      description: 'Erase one remembered fact for good.',
      input: z.object({ fact: text.describe('The fact, or its key words.') }),
      effect: 'change',
      approval: 'after-outside-text',
      run: ({ fact }, scope) => forget({ ...scope, embedder }, tidy(fact)),
    }),
  ];
}
