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

const MAX_ASKING_WORDS = 3;

/** Whether a subject is only the words in which the request asks for a reminder, which a model gives when there is no other. */
export function onlyAsks(subject: string, request: string, language: string): boolean {
  const mentions = (text: string): number =>
    grammar.find<Pick<Reference, 'kind'>>('kind', text, language).filter(({ value }) => value.kind === 'reminder')
      .length;
  const words = subject.split(' ').length;
  // A request with hardly more words than the subject is the answer to the question for one.
  const isShort = words <= MAX_ASKING_WORDS && request.split(' ').length > words + 1;
  return (
    isShort &&
    mentions(subject) > 0 &&
    mentions(request) === mentions(subject) &&
    !grammar.holds('remind', request, language)
  );
}
