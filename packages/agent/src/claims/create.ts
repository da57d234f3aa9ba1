import { LRUCache } from 'lru-cache';
import type { Read } from '#models/embedding/reader';
import type { Odds, Passage } from '#models/embedding/reading';
import { logFailure } from '#runtime/log';
import { type ClaimReader, DOUBTFUL_ODDS } from './claim-reader.ts';
import { splitSentences } from './sentences.ts';

const REMEMBERED = { max: 2000, ttl: 300_000, ttlAutopurge: true };
/** More than the model reads, so that a huge text is neither copied nor tokenised. */
const CHARACTERS_AT_EACH_END = 400;
/** Without the model, every sentence is left to the judge. */
const UNREAD: Odds = { claims: DOUBTFUL_ODDS, declines: 0, action: 0 };

function clipped(text: string): string {
  const end = Math.max(CHARACTERS_AT_EACH_END, text.length - CHARACTERS_AT_EACH_END);
  return (text.slice(0, CHARACTERS_AT_EACH_END) + text.slice(end)).trim();
}

export function createClaimReader(read: Read): ClaimReader {
  const known = new LRUCache<string, Promise<Odds | undefined>>(REMEMBERED);
  async function oddsOf(passage: Passage): Promise<Odds> {
    const key = JSON.stringify(passage);
    const reading = known.get(key) ?? read(passage).catch(logFailure('reading a sentence failed'));
    known.set(key, reading);
    const odds = await reading;
    if (!odds) known.delete(key);
    return odds ?? UNREAD;
  }

  return {
    readClaims(request, reply) {
      const sentences = splitSentences(reply);
      const texts = sentences.map(clipped);
      return Promise.all(
        sentences.map(async (sentence, index) => {
          const passage = { request: clipped(request), before: texts[index - 1], sentence: texts[index] };
          const { claims, declines } = await oddsOf(passage);
          return { sentence, odds: claims, declines };
        }),
      );
    },
    asksForAction: async (request) => (await oddsOf({ request: clipped(request) })).action,
  };
}
