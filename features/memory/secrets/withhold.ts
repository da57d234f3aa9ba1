import type { Embedder } from '#models/embedder';
import type { Fact } from '../facts.ts';
import type { Origin } from '../recall/origins.ts';
import { keyWords } from '../words.ts';
import { askedIn } from './asked.ts';
import { isSurelyCode, namesSecret } from './signs.ts';
import {
  type Confidence,
  confidenceOf,
  confidencesIn,
  masked,
  mayBeSecret,
  subjectOf,
  tellingWords,
} from './values.ts';

type Item = { id: string; text: string; role?: string };
type Stored = Pick<Fact, 'id' | 'text' | 'topic'>;

export interface Asking {
  embedder: Embedder;
  /** The user's own request, in each of its readings. A model's or a Store's words for a search do not ask for a secret. */
  asked: string[];
  /** What was searched for, which is enough for a thing that only has the form of a code. */
  sought?: string;
}

function unaskedBy({ embedder, asked, sought }: Asking): (secret: Confidence) => Promise<boolean> {
  const [byUser, byAnyone] = [askedIn(embedder, asked), askedIn(embedder, sought ? [...asked, sought] : asked)];
  return async (secret) => !(await (secret.isSure ? byUser : byAnyone)(secret));
}

/** The facts but for the secrets that the user did not ask for. */
export async function withoutUnasked<One extends Stored>(facts: One[], asking: Asking): Promise<One[]> {
  const isUnasked = unaskedBy(asking);
  const hidden = await Promise.all(facts.map((fact) => mayBeSecret(fact) && isUnasked(confidenceOf(fact.text))));
  return facts.filter((_, index) => !hidden[index]);
}

const digitsOf = (text: string): string => text.replace(/\P{Nd}/gu, '');

/**
 * What was recalled, without the secrets that the user did not ask for. Such a fact is left out, and so is a reply that was
 * written with it in view. Any other message loses the value. `stored` has the facts that may be secrets.
 */
export async function withheld<One extends Item>(
  items: One[],
  { stored, origins, ...asking }: Asking & { stored: Stored[]; origins: Origin[] },
): Promise<One[]> {
  const messages = items
    .filter(({ role }) => role)
    .map(({ id, text }) => ({ ...origins.find((origin) => origin.id === id), id, text }));
  const said = messages.map(({ text }) => text).join('\n');
  const [words, digits] = [new Set(tellingWords(said)), digitsOf(said)];
  const ids = new Set([
    ...items.map(({ id }) => id),
    ...messages.flatMap(({ saved = [], saw = [] }) => [...saved, ...saw]),
  ]);
  // Reading a statement takes a millisecond, so only those that a message may repeat are read.
  const mayBeThere = ({ id, text }: Stored): boolean =>
    ids.has(id) ||
    keyWords(text).some((word) => words.has(word) || (digitsOf(word) && digits.includes(digitsOf(word))));
  const facts = stored
    .filter((fact) => mayBeThere(fact) && mayBeSecret(fact))
    .map(({ id, text }) => ({ id, ...confidenceOf(text) }));
  // The fact decides for a value that was saved, since a message may say more or less of what it is.
  const isSaved = (value: string): boolean => facts.some(({ values }) => masked(value, values) !== value);
  const unsaved = messages
    .flatMap(({ text, before = '' }) => [...confidencesIn(text, before), ...confidencesIn(before)])
    .map((secret) => ({ ...secret, id: '', values: secret.values.filter((value) => !isSaved(value)) }))
    .filter(({ values }) => masked(said, values) !== said);

  const isUnasked = unaskedBy(asking);
  const inPlay = [...facts.filter(({ id, values }) => ids.has(id) || masked(said, values) !== said), ...unsaved];
  const verdicts = await Promise.all(inPlay.map(isUnasked));
  const hidden = inPlay.filter((_, index) => verdicts[index]);

  return items.flatMap((item): One[] => {
    const message = messages.find(({ id }) => id === item.id);
    if (!message) return hidden.some(({ id }) => id === item.id) ? [] : [item];
    const { saved = [], saw = [], before = '' } = message;
    const isGivenAway = ({ id, isSure, values }: (typeof hidden)[number]): boolean =>
      isSure && (saw.includes(id) || (saved.includes(id) && values.length === 0));
    if (hidden.some(isGivenAway)) return [];
    const around = `${before}\n${item.text}`;
    // An ordinary word, such as the password "blue", gives nothing away in talk of other things.
    const isMeant = (secret: (typeof hidden)[number]): boolean =>
      saved.includes(secret.id) ||
      namesSecret(around) ||
      tellingWords(subjectOf(secret)).some((word) => keyWords(around).includes(word));
    const values = hidden.flatMap((secret) => (isMeant(secret) ? secret.values : secret.values.filter(isSurelyCode)));
    return [{ ...item, text: masked(item.text, values) }];
  });
}
