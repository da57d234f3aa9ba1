import { z } from 'zod';
import { askStructured } from '#models/language/structured';
import type { PacketItem } from '#protocol/evidence';
import { stemsOf } from '../overlap.ts';
import type { Asking } from './asking.ts';
import type { DraftClaim } from './check-claims.ts';
import { sentencesOf } from './sentences.ts';

interface Candidate {
  item: PacketItem;
  quote: string;
  at: number;
  worth: number;
}

const OFFERED = 30;
const CHOSEN = 3;
/** A model that chooses no better than chance is offered only sentences nearly as good as the best. */
const NEARLY = 0.8;
const HEADING_WEIGHT = 0.75;

/** The items' sentences, those first that share the rarest words with the question, themselves or by their heading. */
function candidatesFor(question: string, items: PacketItem[]): Candidate[] {
  const sentences = items.flatMap((item, rank) => {
    const heading = stemsOf(item.title);
    return sentencesOf(item)
      .map(({ start, end }) => ({ item, rank, heading, at: start, quote: item.text.slice(start, end) }))
      .filter(({ quote }) => /[\p{L}\p{N}]/u.test(quote) && !item.title.endsWith(quote.replace(/^#+\s*/, '')))
      .map((sentence) => ({ ...sentence, own: stemsOf(sentence.quote) }));
  });
  // A word that names the file, as "lease" does, says which file and not which sentence.
  const named = stemsOf(items[0]?.path ?? '');
  const weights = [...stemsOf(question)].map((stem) => {
    const having = sentences.filter(({ own, heading }) => own.has(stem) || heading.has(stem)).length;
    return { stem, weight: Math.log(1 + sentences.length / (1 + having)) * (named.has(stem) ? 0.1 : 1) };
  });
  return sentences
    .map(({ own, heading, rank, ...sentence }) => {
      const share = (stem: string): number => Number(own.has(stem)) + Number(heading.has(stem)) * HEADING_WEIGHT;
      const shared = weights.reduce((sum, { stem, weight }) => sum + weight * share(stem), 0);
      return { ...sentence, worth: shared + 1 / (1 + rank) };
    })
    .toSorted((a, b) => b.worth - a.worth);
}

/** The model only chooses among numbered sentences, so it has no way to misquote and no words of its own. */
export async function askByNumber(asking: Asking): Promise<DraftClaim[]> {
  const { model, question, admitted, maxCitations, meter, shelf } = asking;
  const ranked = candidatesFor(question, admitted).slice(0, OFFERED);
  const least = model.tooSmallToJudge ? (ranked[0]?.worth ?? 0) * NEARLY : 0;
  const offered = ranked.filter(({ worth }) => worth >= least);
  if (offered.length === 0) return [];

  const most = Math.min(CHOSEN, maxCitations, offered.length);
  const numbers = offered.map((_, index) => index + 1);
  // The bounds are hints for a grammar. An answer that ignores them is still read, and its claims are rejected.
  const bounds = { maxItems: most, minItems: model.tooSmallToJudge ? 1 : 0 };
  const schema = z.object({ sentences: z.array(z.number().meta({ enum: numbers })).meta(bounds) });
  const instructions = asking.prompt('evidence/choose', { most });
  const prompt = asking.prompt('evidence/sentences', {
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
  return [...new Set(sentences)]
    .toSorted((a, b) => a - b)
    .map((number) => {
      const { item, quote = '', at } = offered[number - 1] ?? {};
      return { statement: '', citations: [{ id: item?.id ?? '', quote, at }] };
    });
}
