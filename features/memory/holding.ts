import { sql } from 'kysely';
import type { Needs } from '#agent/index';
import type { Db } from '#db/database';
import { caveat } from './caveats.ts';
import type { Fact, Session } from './facts.ts';
import { secretOf } from './forget/secret.ts';
import { asksAboutThePast } from './grammar.ts';
import { hasCodeForm, namesSecret } from './profile/secrets.ts';
import { type Recalled, type SearchOptions, search } from './search.ts';
import { contestsAmong } from './settle/contests.ts';
import { gives } from './settle/stale.ts';
import { replacedFacts } from './settle/versions.ts';
import { keyWords, sentencesOf } from './words.ts';

/** How many facts of each sort are added to what a search found. */
const MAX_ADDED = 3;
/** As many key words as "keep in mind" or "I'll remember" put around a fact. */
const MAX_WORDS_AROUND = 3;

export type Held = Recalled & { caveat?: string };

interface Known {
  id: string;
  turnId: string | null;
  outside: boolean;
  isUnread: boolean;
  /** The replaced facts that it gives. */
  stale: string[];
  /** The facts that were saved from its turn. */
  saved: string[];
}

const asRecalled = ({ id, text, at }: Pick<Fact, 'id' | 'text' | 'at'>): Held => ({
  id,
  text,
  at,
  kind: 'fact',
  externalId: null,
  outside: false,
  score: 0,
});
const asReplaced = (fact: Fact): Held => ({ ...asRecalled(fact), caveat: caveat('replaced') });
const idsOf = (items: { id: string }[]): string[] => items.map(({ id }) => id);

async function aboutMessages(db: Db, ids: string[]): Promise<Known[]> {
  if (ids.length === 0) return [];
  const { rows } = await sql<Known>`
    select id, turn_id, outside, exists (select from memory_unread where message_id = m.id) as is_unread,
      to_json(array(select fact_id from memory_stale s where message_id = m.id
        and (select ended_at from facts where id = s.fact_id) is not null)) as stale,
      to_json(array(select id from facts where source_id = m.turn_id)) as saved
    from messages m where id = any (${ids}::uuid[])`.execute(db);
  return rows;
}

/** A message without the sentences that have a word of these facts. */
function without(item: Held, facts: Fact[]): Held[] {
  const words = keyWords(facts.map(({ text }) => text).join(' '));
  const text = sentencesOf(item.text).filter((one) => !keyWords(one).some((word) => words.includes(word)));
  return text.join('').trim() ? [{ ...item, text: text.join('').trim() }] : [];
}

/** "Remember that …" and "I'll remember that …" only say a fact again, and each line of a prompt costs a small model seconds. */
function onlyRepeats({ text }: Held, facts: Held[]): boolean {
  const words = keyWords(facts.map((fact) => fact.text).join(' '));
  return facts.length > 0 && keyWords(text).filter((word) => !words.includes(word)).length <= MAX_WORDS_AROUND;
}

/** Where a new fact may have replaced an earlier one and nothing has decided it, both are there, and are marked. */
async function withRivals(scope: Session, items: Held[]): Promise<Held[]> {
  const ids = idsOf(items.filter(({ kind }) => kind === 'fact'));
  const contests = (await contestsAmong(scope, ids)).filter(({ older }) => ids.includes(older.id)).slice(0, MAX_ADDED);
  const newer = contests.map(({ newer }) => asRecalled(newer));
  const sought = contests.map((contest) => ({ ...contest, secret: secretOf([contest.older.text]) }));
  const isOlder = (item: Held): boolean =>
    sought.some(({ newer, older, secret }) =>
      item.kind === 'fact' ? item.id === older.id : item.at < newer.at && gives(secret, item),
    );
  return [...newer, ...items].map((item) => {
    if (isOlder(item)) return { ...item, caveat: caveat('older') };
    return idsOf(newer).includes(item.id) ? { ...item, caveat: caveat('newer') } : item;
  });
}

/** A password or a code comes along only if the request has one of its words, or is nearest of all to one. */
function withoutUnaskedSecrets(items: Held[], request: string, best?: Held): Held[] {
  const isSecret = ({ kind, text }: Held): boolean => namesSecret(text) && (kind === 'fact' || hasCodeForm(text));
  if (best && isSecret(best)) return items;
  const asked = keyWords(request);
  return items.filter((item) => !isSecret(item) || keyWords(item.text).some((word) => asked.includes(word)));
}

export interface HoldingOptions extends SearchOptions {
  /** Adds what the facts replaced. By default it does so if the request has a word such as "old". */
  withPast?: boolean;
  /** The messages that the prompt holds anyway, as its history. */
  shownIds?: string[];
}

/** What a search finds, as a prompt may be given it: nothing that was replaced or quoted from a changed file reads as if it held. */
export async function recallHolding(
  host: Needs<'db' | 'embedder' | 'features'>,
  options: HoldingOptions,
): Promise<Held[]> {
  const { text: request, sessionId, shownIds = [], withPast = asksAboutThePast(request) } = options;
  const scope = { db: host.db, sessionId };
  const found: Held[] = await search(host, options);
  const [facts, messages] = [found.filter(({ role }) => !role), found.filter(({ role }) => role)];
  const known = await aboutMessages(host.db, [...idsOf(messages), ...shownIds]);
  const quoting = known.flatMap(({ outside, turnId }) => (outside && turnId) || []);
  const [replaced, ...outdated] = await Promise.all([
    replacedFacts(scope, [...known.flatMap(({ stale }) => stale), ...(withPast ? idsOf(facts) : [])]),
    ...(quoting.length > 0 ? host.features.map(({ outdatedTurns }) => outdatedTurns?.(quoting) ?? []) : []),
  ]);
  const isOutdated = ({ outside, turnId }: Known): boolean => outside && outdated.flat().includes(turnId ?? '');

  const held = found.flatMap((item): Held[] => {
    const message = known.find(({ id }) => id === item.id);
    if (!message) return [item];
    if (
      isOutdated(message) ||
      onlyRepeats(
        item,
        facts.filter(({ id }) => message.saved.includes(id)),
      )
    )
      return [];
    if (message.stale.length > 0)
      return without(
        item,
        replaced.map(({ old }) => old).filter(({ id }) => message.stale.includes(id)),
      );
    if (message.outside) return [{ ...item, caveat: caveat('quoted') }];
    return [message.isUnread && found.some(({ at }) => at < item.at) ? { ...item, caveat: caveat('newer') } : item];
  });

  const shown = known.filter(({ id }) => shownIds.includes(id));
  const givenBy = (some: Known[], { id }: Fact): boolean => some.some(({ stale }) => stale.includes(id));
  // The history shows the change itself, unless it was made somewhere else.
  const unseen = replaced.filter(({ old, heir }) => givenBy(shown, old) && !shownIds.includes(heir?.sourceId ?? ''));
  const unshown = known.filter(({ id }) => !shownIds.includes(id));
  const recalled = replaced.filter(({ old }) => givenBy(unshown, old));
  const past = [...unseen, ...(withPast ? replaced : [])].slice(0, MAX_ADDED).map(({ old }) => asReplaced(old));
  const heirs = [...recalled, ...unseen].flatMap(({ heir }) => (heir ? asRecalled(heir) : [])).slice(0, MAX_ADDED);
  const changedFile: Held[] = shown
    .filter(isOutdated)
    .slice(0, 1)
    .map(({ id }) => ({
      ...asRecalled({ id, text: caveat('quotation'), at: options.now ?? new Date() }),
      kind: 'message',
      role: 'assistant',
      caveat: caveat('outdated'),
    }));

  const all = [...(await withRivals(scope, [...heirs, ...held])), ...past, ...changedFile];
  const once = all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
  return withoutUnaskedSecrets(once, request, found[0]);
}
