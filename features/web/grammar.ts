import type { DayName } from '#language/dates/day-name';
import { dates } from '#language/dates/grammar';
import { defineGrammar, freeText } from '#language/matcher/index';
import { FOLDER } from './replies.ts';

/** The days that a forecast is wanted for: those with a name, the weekend, or a count from today. */
export interface Span {
  name?: DayName;
  weekend?: true;
  count?: number;
}

export const grammar = defineGrammar({
  source: FOLDER,
  uses: [dates],
  slots: {
    town: freeText({ maxWords: 6, without: ['sentence_break', 'span'], notEnding: ['unfinished', 'courtesy', 'now'] }),
  },
  // A call has the user's words for the day, since only the forecast tells what day it is at its place.
  build: { span_words: (_captures, { text }) => text },
});
