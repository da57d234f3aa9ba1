import type { Needs, Scope, ToolOutput } from '#agent/index';
import { currentFacts, type Fact, factsNamed, type Session } from './facts.ts';
import { recallHolding } from './holding.ts';
import { askIfItHolds, sayFact, sayOlder, sayPast } from './replies.ts';
import { clause } from './second-person.ts';
import { contestsAmong } from './settle/contests.ts';
import { replacedFacts } from './settle/versions.ts';
import { vocabulary } from './vocabulary.ts';

const LISTED_FACTS = 12;
const FOUND_FACTS = 5;
const PAST_FACTS = 3;
export const SEARCH_BUDGET_TOKENS = 800;

/** A question or a request, which states no fact. */
const REQUEST = /[?？]\s*$|^(what|where|when|who|how|which|why|do|does|did|can|could|is|are|tell|forget|remember)\b/i;

type Context = Scope & Needs<'db' | 'embedder' | 'features'>;
type Found = Pick<Fact, 'id' | 'text'>;

export async function listFacts(context: Session): Promise<ToolOutput> {
  const facts = await currentFacts(context, LISTED_FACTS + 1);
  if (facts.length === 0) return { say: "I don't know anything about you yet." };
  const more = facts.length > LISTED_FACTS ? ' Those are the latest. Ask me about a subject for more.' : '';
  return { say: facts.slice(0, LISTED_FACTS).map(sayFact).join(' ') + more };
}

/** The facts as sentences. Of two that may disagree the newer comes first, and the user is asked if a model could not tell. */
async function sentencesFor(context: Context, facts: Found[]): Promise<string[]> {
  const ids = facts.map(({ id }) => id);
  const contests = await contestsAmong(context, ids);
  const isOlder = ({ id }: Found): boolean => contests.some(({ older }) => older.id === id);
  const holding = [...contests.map(({ newer }) => newer), ...facts].filter((fact) => !isOlder(fact));
  const past = vocabulary().past.test(context.request) ? await replacedFacts(context, ids) : [];
  const doubt = contests.find(({ newer }) => !newer.unsettled);
  const sentences = [
    ...holding.map(sayFact),
    ...contests.filter((contest) => contest !== doubt).map(({ older }) => sayOlder(older)),
    ...past.slice(0, PAST_FACTS).map(({ old }) => sayPast(old)),
    ...(doubt ? [askIfItHolds(doubt.older)] : []),
  ];
  return [...new Set(sentences)];
}

/** What is known about a subject: the facts, or else something that the user said. */
export async function readBack(context: Context, about: string): Promise<ToolOutput> {
  const { sessionId, turnId, now, timeZone } = context;
  const query = { text: about, sessionId, now, timeZone, budgetTokens: SEARCH_BUDGET_TOKENS, withPast: false };
  const named = await factsNamed(context, about);
  const found = await recallHolding(context, { ...query, excludeMessageIds: [turnId] });
  const messages = found.filter(({ role }) => role !== undefined);
  // A message that gave a replaced fact leads to the one that holds now, whatever words that one has.
  const like = async (): Promise<Found[]> => [
    ...(await recallHolding(context, { ...query, factsOnly: true, limit: FOUND_FACTS })),
    ...found.filter(({ role }) => role === undefined),
  ];
  const sentences = await sentencesFor(context, named.length > 0 ? named.slice(0, LISTED_FACTS) : await like());
  const told = messages.find(({ role, text }) => role === 'user' && !REQUEST.test(text));
  const otherwise = told ? `You told me: "${told.text}"` : `I have nothing saved about ${clause(about)}.`;
  const earlierMessages = messages.map(({ role, text, at, caveat }) => ({ role, text, at, caveat }));
  return {
    say: sentences.join(' ') || otherwise,
    outside: messages.some(({ outside }) => outside),
    data: messages.length > 0 ? { earlierMessages } : undefined,
  };
}
