import type { DayName } from '#language/dates/day-name';
import { dates } from '#language/dates/grammar';
import { type Phrase, phraseOf } from '#language/dates/phrase';
import { defineGrammar, freeText, type Grammar, type Slot } from '#language/matcher/index';
import { repliesIn } from '#language/replies';

const FOLDER = 'features/time/language';
const MAX_PLACE_WORDS = 6;

export const say = repliesIn(FOLDER);

const loadPlaces = () => import('./place.ts');
const placeWords = freeText({ maxWords: MAX_PLACE_WORDS, notEnding: ['courtesy'] });

/** The words of a place that is known. The list of them is large, so it loads only if a request gets this far. */
const place: Slot = (start, parser, rules) => {
  const matches = placeWords(start, parser, rules);
  const places = matches.length > 0 ? parser.loaded(loadPlaces) : undefined;
  return matches.filter(({ value }) => places?.placeNamed(value as string, parser.language, grammar));
};

/** A slot for the words of a day. */
const dayWords =
  (fits: (day: DayName) => boolean): Slot =>
  (...at) =>
    phraseOf('day')(...at).flatMap(({ end, value }) => {
      const phrase = value as Phrase<DayName>;
      return fits(phrase.value) ? { end, value: phrase.words } : [];
    });

/** "What day was June 3rd" does not say which year's. */
const isPlainlyPast = ({ year, days, months, turn, weeksAhead, monthsAhead, yearsAhead }: DayName): boolean =>
  year !== undefined || [days, months, turn, weeksAhead, monthsAhead, yearsAhead].some((count = 0) => count < 0);

export const grammar: Grammar = defineGrammar({
  source: FOLDER,
  uses: [dates],
  slots: { place, some_day: dayWords(() => true), past_day: dayWords(isPlainlyPast) },
});
