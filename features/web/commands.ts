import { type Command, call, defineSentences, fallback, type ReadingContext } from '#agent/index';
import { grammar } from './grammar.ts';
import { WEATHER } from './weather.ts';

interface Asked {
  place?: string;
  day?: string;
  /** The place came first, where a capital may only start the sentence: "Lovely weather". */
  first?: true;
}

/**
 * The words as the place finder wants them, with a comma before a region. "In the oven" and "in general" are not
 * places, so a place is one that is known. If the request is surely about the weather, it may also be written as a
 * name, or stand before a known region.
 */
async function placeOf(
  words: string,
  first: boolean,
  { request, language }: ReadingContext,
): Promise<string | undefined> {
  const { countryIn, findPlace } = await import('#language/places');
  const known = findPlace(words) ?? countryIn(words, language);
  const has = (rule: string, text: string): boolean => grammar.holds(rule, text, language);
  const parts = words.split(/,? /);
  const [city, region] =
    parts
      .slice(1)
      .map((_, index) => [parts.slice(0, index + 1).join(' '), parts.slice(index + 1).join(' ')] as const)
      .find(([first, rest]) => findPlace(rest)?.region && (known ? findPlace(first) : !has('not_place', first))) ?? [];
  const named = city && !known?.region ? `${city}, ${region}` : words;
  if (known) return first && has('warmth', words) ? undefined : named;
  const isName = [parts[0], parts.at(-1)].every((part = '') => /^\p{Lu}\p{Ll}/u.test(part));
  const isOther = has('not_place', parts.at(-1) ?? '') || has('joint', words);
  return (isName || city) && !first && !isOther && has('surely_weather', request) ? named : undefined;
}

async function forecast(
  { place: words, day, first }: Asked,
  context: ReadingContext,
  last?: Asked,
): Promise<Command | undefined> {
  const place = words && (await placeOf(first ? words.replace(/['’]s$/, '') : words, first === true, context));
  return words && !place ? undefined : call(WEATHER, { place: place ?? last?.place, day: day ?? last?.day });
}

export const weatherSentences = defineSentences({
  grammar,
  commands: {
    weather: (asked: Asked, context) => forecast(asked, context),
    async elsewhere(asked: Asked, context) {
      const last = context.previous?.calls.at(-1);
      return last?.tool === WEATHER ? fallback(await forecast(asked, context, last.arguments)) : undefined;
    },
  },
});
