import type { Needs, Scope, ToolOutput } from '#agent/index';
import { currentFacts, type Fact, factsNamed } from './facts.ts';
import { asksAboutThePast, opensWith } from './grammar.ts';
import { recallHolding } from './holding.ts';
import { say, sayOf } from './replies.ts';
import { contestsAmong } from './settle/contests.ts';
import { replacedFacts } from './settle/versions.ts';

const LISTED_FACTS = 12;
const FOUND_FACTS = 5;
const PAST_FACTS = 3;
export const SEARCH_BUDGET_TOKENS = 800;

/** A question or a request, which states no fact. */
const isRequest = (text: string): boolean => /[?？]\s*$/.test(text) || opensWith('no_statement', text);

type Context = Scope & Needs<'db' | 'embedder' | 'features'>;
type Found = Pick<Fact, 'id' | 'text'>;

export async function listFacts(context: Context): Promise<ToolOutput> {
  const { language } = context;
  const facts = await currentFacts(context, LISTED_FACTS + 1);
  if (facts.length === 0) return { say: say(language, 'know_nothing') };
  const more = facts.length > LISTED_FACTS ? [say(language, 'latest_only')] : [];
  return { say: [...facts.slice(0, LISTED_FACTS).map((fact) => sayOf(language, 'holds', fact)), ...more].join(' ') };
}

/** The facts as sentences. Of two that may disagree the newer comes first, and the user is asked if a model could not tell. */
async function sentencesFor(context: Context, facts: Found[]): Promise<string[]> {
  const { language } = context;
  const ids = facts.map(({ id }) => id);
  const contests = await contestsAmong(context, ids);
  const isOlder = ({ id }: Found): boolean => contests.some(({ older }) => older.id === id);
  const holding = [...contests.map(({ newer }) => newer), ...facts].filter((fact) => !isOlder(fact));
  const past = asksAboutThePast(context.request) ? await replacedFacts(context, ids) : [];
  const doubt = contests.find(({ newer }) => !newer.unsettled);
  const sentences = [
    ...holding.map((fact) => sayOf(language, 'holds', fact)),
    ...contests.filter((contest) => contest !== doubt).map(({ older }) => sayOf(language, 'older', older)),
    ...past.slice(0, PAST_FACTS).map(({ old }) => sayOf(language, 'past', old)),
    ...(doubt ? [sayOf(language, 'still_true', doubt.older)] : []),
  ];
  return [...new Set(sentences)];
}

/** What is known about a subject: the facts, or else something that the user said. */
export async function readBack(context: Context, about: string): Promise<ToolOutput> {
  const { sessionId, turnId, now, timeZone, language } = context;
  const query = { text: about, sessionId, now, timeZone, budgetTokens: SEARCH_BUDGET_TOKENS, withPast: false };
  const named = await factsNamed(context, about);
  const found = await recallHolding(context, { ...query, excludeMessageIds: [turnId] });
  // Outside text may be from mail or a folder, which have grants of their own.
  const messages = found.filter(({ role, outside }) => role !== undefined && !(outside && context.device?.talkOnly));
  // A message that gave a replaced fact leads to the one that holds now, whatever words that one has.
  const factsLike = (text: string) => recallHolding(context, { ...query, text, factsOnly: true, limit: FOUND_FACTS });
  async function like(): Promise<Found[]> {
    const facts = [...(await factsLike(about)), ...found.filter(({ role }) => role === undefined)];
    // A model's one word for the subject may be further from a fact than the user's question is.
    return facts.length > 0 || context.resultTokens === undefined ? facts : factsLike(context.request);
  }
  const sentences = await sentencesFor(context, named.length > 0 ? named.slice(0, LISTED_FACTS) : await like());
  const told = messages.find(({ role, text }) => role === 'user' && !isRequest(text));
  const otherwise = told
    ? say(language, 'you_said', { text: told.text })
    : sayOf(language, 'nothing_about', { text: about });
  const earlierMessages = messages.map(({ role, text, at, caveat }) => ({ role, text, at, caveat }));
  return {
    say: sentences.join(' ') || otherwise,
    outside: messages.some(({ outside }) => outside),
    data: messages.length > 0 ? { earlierMessages } : undefined,
  };
}
