import { day, piece } from '#language/dates/build';
import { dates } from '#language/dates/grammar';
import { phraseOf } from '#language/dates/phrase';
import { defineGrammar, freeText, type Grammar, NAME_GUARDS, TEXT_GUARDS } from '#language/matcher/index';
import { type Reference, referenceIn } from '../choice/reference.ts';
import { FOLDER } from '../replies.ts';
import { wantedIn } from './division.ts';
import { subjectSlot } from './subject.ts';

export const grammar: Grammar = defineGrammar({
  source: FOLDER,
  uses: [dates],
  slots: {
    timing: phraseOf('when'),
    loose_timing: phraseOf('when_alone'),
    shifting: phraseOf('shift'),
    length: phraseOf('duration'),
    naming: phraseOf('named'),
    some_days: phraseOf('days'),
    subject: subjectSlot({ ...TEXT_GUARDS, notStarting: [...TEXT_GUARDS.notStarting, 'no_subject'] }),
    request: subjectSlot({
      ...TEXT_GUARDS,
      without: [...TEXT_GUARDS.without.filter((rule) => rule !== 'second_request'), 'not_routine'],
    }),
    topic: freeText(NAME_GUARDS),
  },
  build: {
    reminder: wantedIn,
    named: referenceIn,
    reference: ({ named, ...said }: { named?: Reference }) => named ?? referenceIn(said),
    period: piece,
    tomorrow: day,
    of_day: day,
    whole_month: day,
  },
});

const MAX_WAKING_CHARS = 30;

/** Whether a subject, in any language, is one of these: "alarm", "wake up". */
export const isWaking = (text: string): boolean =>
  text.length <= MAX_WAKING_CHARS && grammar.read('waking', text) !== undefined;

export const isAlarm = (text: string): boolean => isWaking(text) && grammar.read('alarm', text) !== undefined;
