import type { ResolvedModel } from '#models/language/types';
import { refuse } from '#protocol/index';
import { assemblePacket } from '../packets/packet.ts';
import type { AnswerOptions, GroundedAnswer, Searched } from '../protocol.ts';
import { openingOf, type Shelf, searchWithMeaning } from '../shelf.ts';
import { placeOf } from '../wording.ts';
import { type Asking, EVIDENCE_SHARE, startMeter } from './asking.ts';
import { askByNumber } from './by-number.ts';
import { checkClaims, inOwnWords } from './check-claims.ts';
import { notesOn, replyFrom } from './reply.ts';
import { askWithTools } from './with-tools.ts';

interface Answerer extends Pick<Asking, 'prompt' | 'embedder'> {
  /** Called only when there is evidence to show it. */
  model(): Promise<ResolvedModel>;
}

function conclude(
  question: string,
  { missing, meaning, unreadable }: Omit<Searched, 'outcome'>,
  { claims, rejected, reasoning }: Pick<GroundedAnswer, 'claims' | 'rejected' | 'reasoning'>,
): Omit<GroundedAnswer, 'model' | 'tokens'> {
  const searched = { missing, meaning, unreadable };
  const notes = notesOn({ claims, rejected, searched });
  const [clean, flawed] =
    claims.length > 0 ? (['answered', 'partial'] as const) : (['no_evidence', 'rejected'] as const);
  const outcome = rejected.length > 0 ? flawed : clean;
  return {
    outcome,
    question,
    reply: replyFrom({ claims, reasoning, notes }),
    claims,
    ...(reasoning && { reasoning }),
    rejected,
    notes,
    ...searched,
  };
}

/** Finds evidence, asks the model for claims, and keeps those that code can check. */
export async function answerFrom(shelf: Shelf, options: AnswerOptions, answerer: Answerer): Promise<GroundedAnswer> {
  const { text: question, maxCitations, tokenCeiling } = options;
  const nothing = { claims: [], rejected: [] };
  // A question seldom uses the files' words, so the model judges what is nearest. A single name is either there or not.
  const nearest = /\s/.test(question);
  const found = await searchWithMeaning(shelf, { text: question, limit: 1, nearest });
  const opening = await openingOf(shelf);
  if (found.passages.length + opening.length + options.require.length === 0)
    return { ...conclude(question, found, nothing), model: null, tokens: 0 };

  const model = await answerer.model();
  const readsPacket = !model.local && !options.byNumber;
  const room = readsPacket ? Math.floor(model.contextTokens * EVIDENCE_SHARE) : Number.POSITIVE_INFINITY;
  const maxTokens = Math.min(options.maxTokens, room);
  const packet = await assemblePacket(shelf, { ...options, maxTokens, opening, nearest });
  const [tooLarge] = packet.items.length === 0 ? packet.receipt.omitted : [];
  if (tooLarge) refuse(`The passage at ${placeOf(tooLarge)} may answer that, but is too long for me to read.`);

  const meter = startMeter(tokenCeiling);
  const admitted = [...packet.items];
  const asking = { ...answerer, shelf, model, question, admitted, maxCitations, meter };
  // A model that answers in prose has made no claim that can be checked, so it gets the simpler question.
  const handedIn = readsPacket ? await askWithTools(asking) : undefined;
  const drafts = handedIn?.drafts ?? (await askByNumber(asking));
  const tokens = meter.total();
  const checked = await checkClaims(drafts, { ...shelf, admitted, maxCitations });
  const reasoning = inOwnWords(handedIn?.reasoning ?? '', admitted) || undefined;
  return { ...conclude(question, packet, { ...checked, reasoning }), model: model.name, tokens };
}
