import { phoneticDistance, phoneticForm } from '#language/phonetic';
import { usageError } from '#protocol/index';

const GREETINGS = new Set(['hey', 'hi', 'hello', 'ok', 'okay', 'oh', 'uh', 'um'].map(phoneticForm));
const MAX_GREETINGS = 2;
/** Whisper may spell a name that it does not know as several words. */
const SPARE_WORDS = 2;
/** The phonetic distance that still counts as the phrase. A short one resembles many words, so it must match exactly. */
const SAME = { exactLetters: 3, perLetter: 0.17, most: 0.5 };
/** Even with the phrase as a hint, Whisper does not write other words like it, so a greater distance is safe. */
const HINTED_FACTOR = 1.5;
/** The distance at which words might be the phrase misheard, as a share of its length. */
const NEAR_SHARE = 0.5;

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

function wordsIn(text: string): { sound: string; end: number }[] {
  return [...segmenter.segment(text)]
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment, index }) => ({ sound: phoneticForm(segment), end: index + segment.length }));
}

function greetingsIn(words: { sound: string }[]): number {
  const count = words.findIndex(({ sound }) => !GREETINGS.has(sound));
  return Math.min(MAX_GREETINGS, count < 0 ? words.length : count);
}

const joined = (words: { sound: string }[]): string => words.map(({ sound }) => sound).join('');

/** Finds a phrase at the start of a transcript, by its sound. */
export function createWakePhrase(phrase: string) {
  const own = wordsIn(phrase);
  const sound = joined(own);
  if (!sound) throw usageError('The wake word needs at least one letter or digit.');
  const same = Math.min(SAME.most, Math.max(0, sound.length - SAME.exactLetters) * SAME.perLetter);

  function within(limit: number, text: string): string | undefined {
    const words = wordsIn(text);
    let best: { distance: number; end: number } | undefined;
    for (let start = 0; start <= greetingsIn(words); start++) {
      words.slice(start, start + own.length + SPARE_WORDS).forEach(({ end }, index) => {
        const distance = phoneticDistance(sound, joined(words.slice(start, start + index + 1)));
        if (distance <= limit && (!best || distance < best.distance)) best = { distance, end };
      });
    }
    return best && text.slice(best.end).replace(/^[\p{P}\s]+/u, '');
  }

  return {
    /** With capitals, as Whisper would write a name. */
    phrase: phrase.replace(/(?<=^|\s)\p{Ll}/gu, (letter) => letter.toUpperCase()),
    /** What follows the phrase, if the text begins with it. */
    after: (text: string, options?: { hinted: boolean }) => within(options?.hinted ? same * HINTED_FACTOR : same, text),
    /** The same for words that might be the phrase misheard. */
    afterNear: (text: string) => within(sound.length * NEAR_SHARE, text),
    /** Whether the text has more words than greetings and the phrase could take up. */
    isPast(text: string): boolean {
      const words = wordsIn(text);
      return words.length > greetingsIn(words) + own.length + SPARE_WORDS;
    },
  };
}

export type WakePhrase = ReturnType<typeof createWakePhrase>;
