import { DEFAULT_LANGUAGE, languagesFrom } from '#language/files';
import type { Grammar } from '#language/matcher/index';
import { countryIn, findPlace, type Place } from '#language/places';

/** A place by its name in any of Sayso's languages. One that was not named in English keeps the name that it was given. */
export function placeNamed(words: string, language: string, grammar: Grammar): Place | undefined {
  for (const one of languagesFrom(language)) {
    const [english] = grammar.readAll<string>('place_name', words, one);
    const translated = english ? findPlace(english) : one === DEFAULT_LANGUAGE ? undefined : countryIn(words, one);
    const found = translated ? { ...translated, name: words } : one === language && findPlace(words);
    if (found) return found;
  }
  return undefined;
}
