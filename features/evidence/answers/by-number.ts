import { z } from 'zod';
import { askStructured } from '#models/language/structured';
import { estimateTokens } from '#models/tokens';
import { type Asking, EVIDENCE_SHARE } from './asking.ts';
import type { DraftClaim } from './check-claims.ts';
import { type RankedSentence, rankSentences } from './rank-sentences.ts';

const OFFERED = 30;
const CHOSEN = 3;

/** The model only chooses among numbered sentences, so it has no way to misquote and no words of its own. */
export async function askByNumber(asking: Asking): Promise<DraftClaim[]> {
  const { model, question, maxCitations, meter, shelf } = asking;
  let room = model.contextTokens * EVIDENCE_SHARE;
  const offered = (await rankSentences(asking)).slice(0, OFFERED).filter(({ item, quote }) => {
    room -= estimateTokens(item.path + item.title + quote);
    return room >= 0;
  });
  if (offered.length === 0) return [];

  const most = Math.min(CHOSEN, maxCitations, offered.length);
  const numbers = offered.map((_, index) => index + 1);
  // The bound is a hint for a grammar. An answer that ignores it is still read, and its claims are rejected.
  const schema = z.object({ sentences: z.array(z.number().meta({ enum: numbers })).meta({ maxItems: most }) });
  const instructions = asking.prompt('choose', { most });
  const prompt = asking.prompt('sentences', {
    question,
    sentences: offered.map(({ item, quote }, index) => ({
      number: index + 1,
      source: [item.path, item.title].filter(Boolean).join(', '),
      text: quote.replace(/\s+/g, ' '),
    })),
  });
  meter.expect(instructions + prompt);
  const { signal } = shelf;
  const { sentences } = await askStructured({ model, schema, instructions, prompt, signal, onCall: meter.add });
  const chosen = offered.filter((_, index) => sentences.includes(index + 1));
  // The best passage comes first, and its sentences in their own order.
  const lead = ({ item }: RankedSentence): number => chosen.findIndex((other) => other.item === item);
  const citations = [
    ...chosen
      .toSorted((a, b) => lead(a) - lead(b) || a.at - b.at)
      .map(({ item, quote, at }) => ({ id: item.id, quote, at })),
    ...sentences.filter((number) => !numbers.includes(number)).map(() => ({ id: '', quote: '' })),
  ];
  return citations.map((citation) => ({ statement: '', citations: [citation] }));
}
