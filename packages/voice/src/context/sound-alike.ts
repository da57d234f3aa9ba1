import { phoneticDistance, phoneticForm } from '#language/phonetic';
import type { Misheard } from './expected.ts';

/** Shorter names resemble too many words. */
const MIN_SOUNDS = 5;
/** The phonetic distance that is allowed, as a share of a name's length. Among many names, one is soon near by chance. */
const NEAR = { alone: 0.42, crowding: 0.04 };

/** Gives the name that some words sound most like, if one is near. It serves a spelling that Whisper would never try. */
export function soundAlikes(
  names: readonly string[],
  misheard: readonly Misheard[],
): (words: string) => { name: string; distance: number } | undefined {
  const share = NEAR.alone - NEAR.crowding * Math.log(Math.max(10, names.length));
  let sounds: { name: string; sound: string }[] | undefined;
  return (words) => {
    sounds ??= [
      ...misheard.map(({ name, heardAs }) => ({ name, sound: phoneticForm(heardAs) })),
      ...names.map((name) => ({ name, sound: phoneticForm(name) })).filter(({ sound }) => sound.length >= MIN_SOUNDS),
    ].filter(({ sound }) => sound !== '');
    const heard = phoneticForm(words);
    return sounds
      .filter(({ sound }) => Math.abs(sound.length - heard.length) <= share * sound.length)
      .map(({ name, sound }) => ({ name, distance: phoneticDistance(sound, heard) / sound.length }))
      .filter(({ distance }) => distance <= share)
      .sort((a, b) => a.distance - b.distance)[0];
  };
}
