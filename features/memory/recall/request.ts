import { type Period, periodIn } from '#language/dates/past/period';
import type { Embedder } from '#models/embedder';
import { withoutForeignFillers } from './fillers.ts';
import { folded } from './passage-vectors.ts';

/** What retrieval makes of a request's text. */
export interface Request {
  /** Its words, without those that only name the period. */
  subject: string;
  vector: Float32Array;
  period?: Period;
  /** It asks about something that the assistant said. */
  asksForReply: boolean;
  /** It asks about a period and nothing else: "what did we talk about yesterday?" */
  browses: boolean;
}

/** The second person in a past tense, and the like, in English, German, Spanish and French. */
const ASKS_FOR_REPLY = [
  /\byou(?:'d|'ve)? (?:\w+ )?(?:said|told|gave|wrote|made|came up|(?!need|feed)\w+ed)\b|\bdid (?:you|we)\b|\bwe (?:\w{3,}ed|were (?:talk|discuss)\w+|spoke)\b|\b(?:previous|last|earlier|our) (?:chat|conversation|discussion)|\byour (?:\w+ )?(?:answer|advice|suggestion|recommendation)|\bremind me (?!to\b|at\b|in\b)|\brecall\b/i,
  /\b(?:hast|hattest) du (?:mir|uns)\b|\bdu (?:mir|uns) .*\b(?:hast|hattest)\b|\b(?:sagtest|meintest) du\b|\bdein\w* (?:\w+ )?(?:antwort|rat|vorschlag|empfehlung)\b/i,
  /\b(?:me|nos) (?:(?:has|habías) \p{L}+(?:do|cho|to)|\p{L}+[ai]ste)\b|\btu (?:respuesta|consejo|sugerencia|recomendación)\b/iu,
  /\b(?:m|nous )['’]?(?:as|avais|avez|aviez)\b|\b(?:ta|ton|votre) (?:réponse|conseil|suggestion|recommandation)\b/i,
];

const ONLY_RECOLLECTS =
  /^(?:\W*\b(?:what|which|things?|did|do|doing|done|have|had|was|were|i|we|you|me|us|happen(?:ed)?|talk(?:ed|ing)?|speak|spoke|sa(?:y|id)|tell|told|ask(?:ed)?|discuss(?:ed|ing)?|mention(?:ed)?|chat|about|up|to|on|in|the|during|remind|summari[sz]e|of|from|our|conversations?)\b){2,}\W*$/i;

export async function readRequest(
  embedder: Embedder,
  { text, now, timeZone }: { text: string; now: Date; timeZone: string },
): Promise<Request> {
  // Started first, so that the model works while the rest is read.
  const embedding = embedder.embed([text]);
  const [[vector], period] = await Promise.all([embedding, periodIn(text, { now, timeZone })]);
  const subject = withoutForeignFillers(period?.rest ?? text);
  return {
    subject,
    vector: folded(vector as Float32Array),
    period,
    asksForReply: ASKS_FOR_REPLY.some((pattern) => pattern.test(text)),
    browses: period !== undefined && (ONLY_RECOLLECTS.test(subject) || !/[\p{L}\p{N}]/u.test(subject)),
  };
}
