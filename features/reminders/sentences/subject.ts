import { saysOnly } from '#language/dates/day-name';
import type { When } from '#language/dates/when';
import { freeText, type Guards, type Slot } from '#language/matcher/index';
import { nextWord } from '#language/matcher/input';

/** Words about time inside a subject. */
export interface InnerTime {
  when: When;
  /** They are the subject's first or last words, so a schedule could stand right beside them. */
  isAtEdge: boolean;
  /** They describe something in the subject: "a table for Friday", "Friday's table". */
  isOwned: boolean;
  /** They could limit either a repeat or the thing to be done: "keep the car until Friday". */
  isBound: boolean;
  /** An "and" stands beside them, so they may start or end a second request. */
  isJoined: boolean;
  /** They may be a name, or the time of what is to be booked or moved: "plan Thanksgiving", "book a table at 8". */
  isDoubtful: boolean;
  /** They follow the start of a statement, which they may belong to: "tell Bob I'm away on Friday". */
  isReported: boolean;
  /** They may be the last word of a name: "on Cyber Monday". */
  endsName: boolean;
}

export interface Subject {
  text: string;
  times: InnerTime[];
  /** It has words for a time, or for a repeat, that no rule has read. */
  hasVagueTime: boolean;
  hasVagueRepeat: boolean;
}

interface Place {
  start: number;
  end: number;
}

const holds = (outer: Place, inner: Place): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** "Today" has a capital only in a name, such as "USA Today". */
const endsInTitle = (text: string, { days = [] }: When): boolean =>
  /\s\p{Lu}\p{Ll}+$/u.test(text) && days.some((day) => saysOnly(day, 'days'));

/** Free text that cuts no phrase about time in two, with what it says about time itself. */
export function subjectSlot(guards: Guards): Slot {
  const free = freeText(guards);
  return (start, parser, rules) => {
    const matches = free(start, parser, rules);
    if (matches.length === 0) return [];
    const found = (name: string) => parser.find(rules(name));
    const endsOf = (name: string): number[] =>
      parser.match(rules(name), start).flatMap(({ end }) => (nextWord(parser.input, end) < 0 ? [] : end));
    const pieces = found('piece');
    // "Um 5 Uhr 3 Eier kaufen" can be read either way, so both readings stay.
    if (endsOf('whole').length === 0 && pieces.some((one) => one.start < start && one.end > start)) return [];
    const follows = (name: string, place: Place): boolean =>
      found(name).some((one) => one.start >= start && one.end + 1 === place.start);
    const precedes = (name: string, place: Place): boolean => found(name).some((one) => one.start === place.end + 1);
    const has = (name: string, place: Place): boolean => found(name).some((one) => holds(place, one));
    const startsWith = (name: string, place: Place): boolean => found(name).some((one) => one.start === place.start);
    const is = (name: string, place: Place): boolean =>
      found(name).some((one) => one.start === place.start && one.end === place.end);
    const uncut = [...pieces, ...found('day_name'), ...found('vague_repeat')];
    const isMereHoliday = (place: Place): boolean =>
      is('holiday', place) && !has('day_word', place) && !pieces.some((one) => holds(one, place) && !holds(place, one));

    return matches.flatMap((match) => {
      const { end } = match;
      if (endsOf('pointing').includes(end)) return [];
      if (uncut.some((one) => one.start >= start && one.start < end && one.end > end)) return [];
      // With no "on", a holiday is the subject's last word.
      if (pieces.some((one) => one.start === end + 1 && isMereHoliday(one))) return [];
      const text = match.value as string;
      const within = pieces.filter((one) => holds({ start, end }, one));
      const whole = within.filter((one) => !within.some((other) => holds(other, one) && !holds(one, other)));
      const isUnread = (place: Place): boolean =>
        holds({ start, end }, place) && !whole.some((one) => holds(one, place));
      const value: Subject = {
        text,
        times: whole.map((one) => ({
          when: one.value as When,
          isAtEdge: one.start === start || one.end === end,
          isOwned: follows('owner', one) || precedes('owned', one),
          isBound: is('bound', one),
          isJoined: follows('and', one) || (one.end < end && precedes('and', one)),
          isDoubtful:
            startsWith('named_holiday', one) ||
            is('decimal_time', one) ||
            (one.end === end && endsInTitle(text, one.value as When)) ||
            (Boolean((one.value as When).clocks) && has('timed_verb', { start, end })),
          isReported: has('statement', { start: start + 1, end: one.start }),
          endsName: found('day_name').some((name) => name.start >= start && name.end === one.end),
        })),
        hasVagueTime: found('vague_time').some(isUnread),
        hasVagueRepeat: found('vague_repeat').some(isUnread),
      };
      return { ...match, value };
    });
  };
}
