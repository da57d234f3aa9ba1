import { LRUCache } from 'lru-cache';
import type { Network } from '#models/embedding/network';
import { logFailure } from '#runtime/log';
import { type ClaimReader, DOUBTFUL_ODDS } from './claim-reader.ts';
import { featuresOf, type Head, oddsOf } from './heads.ts';
import { splitSentences } from './sentences.ts';
import WEIGHTS from './weights.json' with { type: 'json' };

const REMEMBERED_TEXTS = 2000;
/** Without the encoder, every sentence is left to the judge. */
const UNREAD = { action: 0, words: 0, claim: DOUBTFUL_ODDS, outcome: DOUBTFUL_ODDS, declines: 0 };

export function createClaimReader(network: Network): ClaimReader {
  const known = new LRUCache<string, Record<Head, number>>({
    max: REMEMBERED_TEXTS,
    async fetchMethod(text) {
      const features = featuresOf(await network(text));
      const odds = Object.entries(WEIGHTS).map(([head, row]) => [head, oddsOf(features, Float32Array.from(row))]);
      return Object.fromEntries(odds);
    },
  });
  const read = async (text: string): Promise<Record<Head, number>> =>
    (await known.fetch(text.trim()).catch(logFailure('reading a sentence failed'))) ?? UNREAD;

  return {
    async readClaims(request, reply) {
      const { action, words } = await read(request);
      return Promise.all(
        splitSentences(reply).map(async (sentence) => {
          const { claim, outcome, declines } = await read(sentence);
          return { sentence, odds: action * Math.max(claim, outcome) + (1 - action) * (1 - words) * claim, declines };
        }),
      );
    },
    asksForAction: async (request) => (await read(request)).action,
  };
}
