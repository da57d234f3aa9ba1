import { isBackchannel, isDismissal, isObjection, isStop, modeAskedFor } from '#language/phrases';
import { wordsOf } from '#language/words';
import type { ListenMode } from '#protocol/live';

/**
 * Sayso falls silent when it hears a voice, so its echo begins a few words before that moment and is soon over.
 * A word or two may match by chance, so they have to be nearer.
 */
const ECHO_WORDS = { before: 7, beforeIfShort: 3, afterTheEnd: 2, after: 3, short: 2 };
/** One word in this many may be misheard. */
const WORDS_PER_MISHEARING = 4;

/** A yes that overlaps no more than this many of a question's last words answers it. */
const OVERLAP_WORDS = 2;

/** How things stood when the user began to speak. */
export interface Moment {
  /** What Sayso was saying, or had only just said, on each side of that moment. */
  speech?: { said: string; unsaid: string; sounding: boolean };
  /** A request was being answered, aloud or not yet. */
  answering: boolean;
  ringing: boolean;
  /** The sound was brief, and its words are only a guess. */
  murmur?: boolean;
  /** Set when the words are a yes to a request for approval: whether that request has had its turn to be spoken. */
  approves?: 'asked' | 'waiting' | 'sounding';
}

export type Decision =
  | { action: 'answer' | 'stop' | 'dismiss' }
  | { action: 'switch'; mode: ListenMode }
  | { action: 'ignore'; reason: 'echo' | 'backchannel' };

type Speech = NonNullable<Moment['speech']>;

function repeats(text: string, { said, unsaid, sounding }: Speech): boolean {
  const words = wordsOf(text);
  const reach = words.length > ECHO_WORDS.short ? ECHO_WORDS.before : ECHO_WORDS.beforeIfShort;
  const before = wordsOf(said).slice(sounding ? -reach : -ECHO_WORDS.afterTheEnd);
  const spoken = [...before, ...wordsOf(unsaid).slice(0, ECHO_WORDS.after)];
  const allowed = Math.floor(words.length / WORDS_PER_MISHEARING);
  return spoken.some((_, start) => words.filter((word, at) => word !== spoken[start + at]).length <= allowed);
}

/** Whether the words may be one of the choices in "tea, coffee or water?", and not the question itself. */
function picksOption(text: string, { said, unsaid }: Speech): boolean {
  const sentence =
    (said
      .trim()
      .split(/(?<=[.!?])\s+/)
      .at(-1) ?? '') + (/[.!?]$/.test(said) ? '' : unsaid.split(/[.!?]/)[0]);
  const offers = (words: string): boolean => wordsOf(words).some((word) => /^(?:or|ou|oder|o)$/.test(word));
  // A yes must be the user's own.
  return offers(sentence) && !offers(text) && !(isBackchannel(text) && wordsOf(unsaid).length > 0);
}

const hasAsked = ({ said }: Speech): boolean => /[?？][^\p{L}\p{N}]*$/u.test(said);

/** What an utterance means for the conversation. */
export function decide(text: string, { speech, answering, ringing, murmur, approves }: Moment): Decision {
  if (answering && isStop(text)) return { action: 'stop' };
  if (ringing && isStop(text)) return { action: 'dismiss' };
  if (speech && repeats(text, speech) && (approves || !picksOption(text, speech)))
    return { action: 'ignore', reason: 'echo' };
  if (approves === 'waiting' || approves === 'sounding') {
    const isHeard = approves === 'sounding' && speech && wordsOf(speech.unsaid).length <= OVERLAP_WORDS;
    return isHeard ? { action: 'answer' } : { action: 'ignore', reason: 'backchannel' };
  }
  if (ringing && !answering && isDismissal(text)) return { action: 'dismiss' };
  const mode = modeAskedFor(text);
  if (mode) return { action: 'switch', mode };
  const asksNothing = isBackchannel(text) || (murmur && !isObjection(text));
  if (speech?.sounding && asksNothing && !hasAsked(speech)) return { action: 'ignore', reason: 'backchannel' };
  return { action: 'answer' };
}
