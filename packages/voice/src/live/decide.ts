import {
  isBackchannel,
  isDismissal,
  isObjection,
  isStop,
  modeAskedFor,
  offersChoice,
  withoutCourtesies,
} from '#language/phrases';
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

/** What an utterance is read against: how things stood when the user began it. */
export interface Context {
  /** What Sayso was saying, or had only just said, on each side of that moment. */
  speech?: { said: string; unsaid: string; playing: boolean };
  /** All the text whose echo the utterance could be, however late that echo came. */
  recentText?: string;
  /** A request was being answered, aloud or not yet. */
  answering: boolean;
  ringing: boolean;
  /** The sound was brief, and its words are only a guess. */
  murmur?: boolean;
  /** Set when the words would run a call that Sayso asked about. It says how far that question has been spoken. */
  approves?: 'asked' | 'waiting' | 'playing';
}

export type Decision =
  | { action: 'answer' | 'stop' | 'dismiss' }
  | { action: 'switch'; mode: ListenMode; language: string }
  | { action: 'ignore'; reason: 'echo' | 'backchannel' };

type Speech = NonNullable<Context['speech']>;

function repeats(text: string, { said, unsaid, playing }: Speech): boolean {
  const words = wordsOf(text);
  const reach = words.length > ECHO_WORDS.short ? ECHO_WORDS.before : ECHO_WORDS.beforeIfShort;
  const before = wordsOf(said).slice(playing ? -reach : -ECHO_WORDS.afterTheEnd);
  const spoken = [...before, ...wordsOf(unsaid).slice(0, ECHO_WORDS.after)];
  const allowed = Math.floor(words.length / WORDS_PER_MISHEARING);
  return spoken.some((_, start) => words.filter((word, at) => word !== spoken[start + at]).length <= allowed);
}

/** Whether Sayso has itself just said every word of this answer. */
function isMadeOf(text: string, recentText: string): boolean {
  const normalised = (words: string): string[] => wordsOf(words).map((word) => (word === 'ok' ? 'okay' : word));
  const said = normalised(recentText);
  return normalised(withoutCourtesies(text)).every((word) => said.includes(word));
}

/** Whether the words may be one of the choices in "tea, coffee or water?", and not the question itself. */
function picksOption(text: string, { said, unsaid }: Speech): boolean {
  const sentence =
    (said
      .trim()
      .split(/(?<=[.!?])\s+/)
      .at(-1) ?? '') + (/[.!?]$/.test(said) ? '' : unsaid.split(/[.!?]/)[0]);
  // A yes over an unfinished question may be an echo, so it picks nothing.
  return offersChoice(sentence) && !offersChoice(text) && !(isBackchannel(text) && wordsOf(unsaid).length > 0);
}

const hasAsked = ({ said }: Speech): boolean => /[?？][^\p{L}\p{N}]*$/u.test(said);

/** What an utterance means for the conversation. */
export function decide(text: string, context: Context): Decision {
  const { speech, recentText, answering, ringing, murmur, approves } = context;
  if (answering && isStop(text)) return { action: 'stop' };
  if (ringing && isStop(text)) return { action: 'dismiss' };
  if (speech && repeats(text, speech) && (approves || !picksOption(text, speech)))
    return { action: 'ignore', reason: 'echo' };
  // A yes that is wrongly ignored is said again, but a call that is wrongly approved cannot be taken back.
  if (approves && recentText && isMadeOf(text, recentText)) return { action: 'ignore', reason: 'echo' };
  if (approves === 'waiting' || approves === 'playing') {
    const isHeard = approves === 'playing' && speech && wordsOf(speech.unsaid).length <= OVERLAP_WORDS;
    return isHeard ? { action: 'answer' } : { action: 'ignore', reason: 'backchannel' };
  }
  if (ringing && !answering && isDismissal(text)) return { action: 'dismiss' };
  const asked = modeAskedFor(text);
  if (asked) return { action: 'switch', ...asked };
  const asksNothing = isBackchannel(text) || (murmur && !isObjection(text));
  if (speech?.playing && asksNothing && !hasAsked(speech)) return { action: 'ignore', reason: 'backchannel' };
  return { action: 'answer' };
}
