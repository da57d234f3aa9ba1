import { diffArrays } from 'diff';
import { phoneticDistance, phoneticForm } from '#language/phonetic';
import { endsInRepeat } from './loops.ts';

/** A word that Whisper gives less than this may not have been said at all. */
const HEARD = 0.3;

interface Word {
  word: string;
  probability: number;
}

/** A word is left out when the others are nearer to what replaced them by the whole of its sound. */
function leavesOut(words: Word[], replacement: string): boolean {
  const sounds = words.map(({ word }) => phoneticForm(word));
  const distance = phoneticDistance(sounds.join(''), replacement);
  return words.some(({ probability }, index) => {
    const whole = phoneticDistance(sounds[index] as string, '');
    const without = phoneticDistance(sounds.toSpliced(index, 1).join(''), replacement);
    return probability >= HEARD && whole > 0 && distance - without >= whole;
  });
}

/**
 * Whether a text that was expected only hears Whisper's own words differently. It may not leave out one that was heard,
 * since "I turned off the pump" is no command, and it may not say a name twice for the gain.
 */
export function isFaithful(chosen: Word[], own: Word[]): boolean {
  const repeats = (words: Word[]): boolean => endsInRepeat(words.map(({ word }) => word).join(' '));
  if (repeats(chosen) && !repeats(own)) return false;
  const parts = diffArrays(own, chosen, { comparator: (a, b) => a.word.toLowerCase() === b.word.toLowerCase() });
  return !parts.some(({ removed, value }, index) => {
    const next = parts[index + 1];
    return removed && leavesOut(value, next?.added ? next.value.map(({ word }) => phoneticForm(word)).join('') : '');
  });
}
