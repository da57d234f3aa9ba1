import type { Embedder } from '#models/embedder';
import { dot } from '#models/embedding/vector';
import { grammar, has } from '../grammar.ts';
import { keyWords } from '../words.ts';
import { isSurelyCode, namesSecret } from './signs.ts';
import { type Confidence, masked, subjectOf, tellingWords } from './values.ts';

/** Only so much of a request is read by the grammar. */
const READ_CHARACTERS = 300;
/**
 * How near in meaning a request must be to a secret's subject: with no other sign, with the words on its side, and for
 * what only has the form of a code. "My alarm code" is at 0.55 from "my locker code".
 */
const NEARNESS = { alone: 0.6, backed: 0.43, unsure: 0.3 };

/** The key words of a request, but for those that only make it one. */
function wanted(request: string): string[] {
  const asking = keyWords(
    grammar
      .find('only_asking', request.slice(0, READ_CHARACTERS))
      .map(({ text }) => text)
      .join(' '),
  );
  return keyWords(request).filter((word) => !asking.includes(word));
}

async function asks(embedder: Embedder, request: string, words: string[], secret: Confidence): Promise<boolean> {
  const subject = subjectOf(secret);
  const own = keyWords(secret.isSure ? subject : secret.text);
  const shared = own.filter((word) => words.includes(word));
  async function isNear(least: number): Promise<boolean> {
    // One text at a time, since the embedder keeps those.
    const [one, other] = (await Promise.all([request, subject].map((text) => embedder.embed([text])))).flat();
    return dot(one as Float32Array, other as Float32Array) >= least;
  }
  if (masked(request, secret.values.filter(isSurelyCode)) !== request) return true;
  if (!secret.isSure) return shared.length > 0 || isNear(NEARNESS.unsure);

  const telling = tellingWords(subject);
  if (secret.isInPassing && shared.every((word) => telling.includes(word))) return false;
  if (words.length > 0 && shared.length === words.length) return true;
  const isOfIt = shared.some((word) => telling.includes(word));
  if (namesSecret(request)) {
    const hasAll = telling.length === 0 && shared.length > 0;
    return isOfIt || isNear(hasAll ? NEARNESS.backed : NEARNESS.alone);
  }
  if (isOfIt && has('getting_in', request.slice(0, READ_CHARACTERS))) return isNear(NEARNESS.backed);
  return !namesSecret(subject) && isNear(NEARNESS.alone);
}

/**
 * Tells whether the user asks for a secret in one of these readings of their request. To touch on its subject is not
 * enough: "do I need a passport for Spain?" does not ask for the number.
 */
export function askedIn(embedder: Embedder, readings: string[]): (secret: Confidence) => Promise<boolean> {
  let read: { request: string; words: string[] }[] | undefined;
  return async (secret) => {
    read ??= [...new Set(readings)].map((request) => ({ request, words: wanted(request) }));
    for (const { request, words } of read) if (await asks(embedder, request, words, secret)) return true;
    return false;
  };
}
