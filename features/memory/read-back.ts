import type { Needs, Scope, ToolOutput } from '#agent/index';
import { currentFacts, type Fact, factsNamed } from './facts.ts';
import { asksAboutThePast, opensWith } from './grammar.ts';
import { recallHolding } from './holding.ts';
import { say, sayOf } from './replies.ts';
import { mayBeSecret, withoutSecrets } from './secrets/values.ts';
import { withoutUnasked } from './secrets/withhold.ts';
import { contestsAmong } from './settle/contests.ts';
import { replacedFacts } from './settle/versions.ts';

const LISTED_FACTS = 12;
const FOUND_FACTS = 5;
const PAST_FACTS = 3;
export const SEARCH_BUDGET_TOKENS = 800;

/** A question or a request, which states no fact. */
const isRequest = (text: string): boolean => /[?？]\s*$/.test(text) || opensWith('no_statement', text);

/** `asked` has the readings of the user's request. */
type Context = Scope & Needs<'db' | 'embedder' | 'features'> & { asked: string[] };
type Found = Pick<Fact, 'id' | 'text'>;

/** Secrets are only counted, since this may be spoken aloud or shown to a model. */
export async function listFacts(context: Context): Promise<ToolOutput> {
  const { language } = context;
  const all = await currentFacts(context);
  if (all.length === 0) return { say: say(language, 'know_nothing') };
  const isSecret = (fact: Fact): boolean =>
    mayBeSecret(fact) && (fact.kind === 'fact' || withoutSecrets(fact.text) !== fact.text);
  const facts = all.filter((fact) => !isSecret(fact));
  const sentences = [
    ...facts.slice(0, LISTED_FACTS).map((fact) => sayOf(language, 'holds', fact)),
    ...(facts.length > LISTED_FACTS ? [say(language, 'latest_only')] : []),
    ...(facts.length < all.length ? [say(language, 'only_by_name', { count: all.length - facts.length })] : []),
  ];
  return { say: sentences.join(' ') };
}

/** The facts as sentences. Of two that may disagree the newer comes first, and the user is asked if a model could not tell. */
async function sentencesFor(context: Context, facts: Found[]): Promise<string[]> {
  const { language } = context;
  const ids = facts.map(({ id }) => id);
  const rivalries = await contestsAmong(context, ids);
  const versions = asksAboutThePast(context.request) ? await replacedFacts(context, ids) : [];
  const others = [...rivalries.flatMap(({ newer, older }) => [newer, older]), ...versions.map(({ old }) => old)];
  const open = await withoutUnasked(others, context);
  const isOpen = (fact: Fact): boolean => ids.includes(fact.id) || open.includes(fact);
  const contests = rivalries.filter(({ newer, older }) => isOpen(newer) && isOpen(older));
  const isOlder = ({ id }: Found): boolean => contests.some(({ older }) => older.id === id);
  const holding = [...contests.map(({ newer }) => newer), ...facts].filter((fact) => !isOlder(fact));
  const past = versions.filter(({ old }) => isOpen(old));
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
  const { sessionId, turnId, now, timeZone, language, asked } = context;
  const query = { text: about, asked, sessionId, now, timeZone, budgetTokens: SEARCH_BUDGET_TOKENS, withPast: false };
  const matching = (await factsNamed(context, about)).slice(0, LISTED_FACTS);
  const named = await withoutUnasked(matching, { ...context, sought: about });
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
  const sentences = await sentencesFor(context, named.length > 0 ? named : await like());
  const told = messages.find(({ role, text }) => role === 'user' && !isRequest(text));
  const otherwise = told
    ? say(language, 'you_said', { text: told.text })
    : sayOf(language, 'nothing_about', { text: about });
  const hidden = matching.length - named.length;
  if (hidden > 0) sentences.push(say(language, 'only_by_name', { count: hidden }));
  const earlierMessages = messages.map(({ role, text, at, caveat }) => ({ role, text, at, caveat }));
  return {
    say: sentences.join(' ') || otherwise,
    outside: messages.some(({ outside }) => outside),
    data: messages.length > 0 ? { earlierMessages } : undefined,
  };
}
