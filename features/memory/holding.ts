import { sql } from 'kysely';
import type { Needs } from '#agent/index';
import { caveat } from './caveats.ts';
import type { Fact, Session } from './facts.ts';
import { secretOf } from './forget/secret.ts';
import { asksAboutThePast } from './grammar.ts';
import { type Origin, originsOf } from './recall/origins.ts';
import { type Recalled, type SearchOptions, search } from './search.ts';
import { withheld } from './secrets/withhold.ts';
import { contestsAmong } from './settle/contests.ts';
import { gives, restsOn } from './settle/stale.ts';
import { replacedFacts } from './settle/versions.ts';
import { keyWords, sentencesOf } from './words.ts';

/** How many facts of each sort are added to what a search found. */
const MAX_ADDED = 3;
/** As many key words as "keep in mind" or "I'll remember" put around a fact. */
const MAX_WORDS_AROUND = 3;

/** How many facts the recalled messages are checked against. A secret beyond them is known by its form and its name. */
const MAX_GUARDED = 300;

export type Held = Recalled & { caveat?: string };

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

/** The latest facts that are secret, unsorted or replaced, and those that replaced one. */
function guardedFacts({ db, sessionId }: Session): Promise<Fact[]> {
  return db
    .selectFrom('facts')
    .selectAll()
    .where((where) => where('sessionId', '=', sessionId).or('sessionId', 'is', null))
    .where(
      sql<boolean>`(coalesce(topic, 'secret') = 'secret' or ended_at is not null
        or id in (select replaced_by from facts where replaced_by is not null))`,
    )
    .orderBy('at', 'desc')
    .limit(MAX_GUARDED)
    .execute();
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

export interface HoldingOptions extends SearchOptions {
  /** Adds what the facts replaced. By default it does so if the request has a word such as "old". */
  withPast?: boolean;
  /** The messages that the prompt holds anyway, as its history. */
  shownIds?: string[];
  /** The user's own request, in each of its readings. A secret is recalled only if one of them asks for it. */
  asked: string[];
}

/**
 * What a search finds, as a prompt may be given it: nothing that was replaced or quoted from a changed file reads as if it
 * held, and it has no secret that was not asked for.
 */
export async function recallHolding(
  host: Needs<'db' | 'embedder' | 'features'>,
  options: HoldingOptions,
): Promise<Held[]> {
  const { text: request, sessionId, shownIds = [], withPast = asksAboutThePast(request) } = options;
  const scope = { db: host.db, sessionId };
  const found: Held[] = await search(host, options);
  const [facts, messages] = [found.filter(({ role }) => !role), found.filter(({ role }) => role)];
  const [origins, guarded] = await Promise.all([
    originsOf(host.db, idsOf(messages), shownIds),
    messages.length > 0 ? guardedFacts(scope) : [],
  ]);
  const versions = {
    replaced: guarded.filter(({ endedAt }) => endedAt),
    holding: guarded.filter(({ endedAt }) => !endedAt),
  };
  const known = origins.map((origin) => {
    const reply = messages.find(({ id, role }) => id === origin.id && role === 'assistant');
    const { given = [], isDerived = false } = reply ? restsOn({ ...reply, saw: origin.saw }, versions) : {};
    return { ...origin, stale: [...origin.stale, ...given], isDerived };
  });
  const replies = known.flatMap(({ role, turnId }) => (role === 'assistant' && turnId) || []);
  const [replaced, ...outdated] = await Promise.all([
    replacedFacts(scope, [...known.flatMap(({ stale }) => stale), ...(withPast ? idsOf(facts) : [])]),
    ...(replies.length > 0 ? host.features.map(({ outdatedTurns }) => outdatedTurns?.(replies, host.db) ?? []) : []),
  ]);
  const isOutdated = ({ role, turnId }: Origin): boolean =>
    role === 'assistant' && outdated.flat().includes(turnId ?? '');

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
    const olds = replaced.map(({ old }) => old).filter(({ id }) => message.stale.includes(id));
    // The rest of a reply may have been worked out from the value.
    if (message.isDerived || (olds.length > 0 && item.role === 'assistant'))
      return without({ ...item, caveat: caveat('derived') }, olds);
    if (olds.length > 0) return without(item, olds);
    if (message.outside) return [{ ...item, caveat: caveat('quoted') }];
    return [message.isUnread && found.some(({ at }) => at < item.at) ? { ...item, caveat: caveat('newer') } : item];
  });

  const shown = known.filter(({ id }) => shownIds.includes(id));
  const givenBy = (some: Origin[], { id }: Fact): boolean => some.some(({ stale }) => stale.includes(id));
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
  const unchecked = idsOf(once.filter(({ id, role }) => !role && !idsOf(guarded).includes(id)));
  const others =
    unchecked.length > 0 ? await host.db.selectFrom('facts').selectAll().where('id', 'in', unchecked).execute() : [];
  const asking = { embedder: host.embedder, asked: options.asked, sought: request };
  return withheld(once, { ...asking, origins, stored: [...guarded, ...others] });
}
