import type { ClaimReader } from '#agent/claims/claim-reader';
import { splitSentences } from '#agent/claims/sentences';

type OddsByKey = Record<string, number>;

const oddsOf = (text: string, given: OddsByKey): number =>
  Math.max(0, ...Object.entries(given).map(([key, odds]) => (text.includes(key) ? odds : 0)));

/** A reader with no encoder. A text that contains a key has that key's odds, and any other has none. */
export function scriptedClaims(
  claims: OddsByKey = {},
  { action = 0, declines = {} }: { action?: number | OddsByKey; declines?: OddsByKey } = {},
): ClaimReader {
  return {
    readClaims: async (_request, reply) =>
      splitSentences(reply).map((sentence) => ({
        sentence,
        odds: oddsOf(sentence, claims),
        declines: oddsOf(sentence, declines),
      })),
    asksForAction: async (request) => (typeof action === 'number' ? action : oddsOf(request, action)),
  };
}
