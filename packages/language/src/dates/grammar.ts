import { defineGrammar, type Grammar, pattern, type Slot } from '../matcher/index.ts';
import { nextWord } from '../matcher/input.ts';
import { clock, day, piece, weekdaySet, when } from './build.ts';

/** A slot whose captures come from digits in a fixed form. */
function digits(sticky: RegExp, capturesOf: (parts: string[]) => object): Slot {
  const slot = pattern(sticky, (text) => capturesOf(text.split(/\D+/)));
  return (...at) => slot(...at).map((match) => ({ ...match, captures: { ...(match.value as object) } }));
}

/** A leading zero, as in 07:30, is the 24-hour clock. */
const time = ([hour = '', minute = '0']: string[]): object => ({
  hour: Number(hour),
  minute: Number(minute),
  ...(hour.startsWith('0') && { exact: true }),
});
const date = ([year, month, day]: string[]): object => ({
  year: Number(year),
  month: Number(month),
  date: Number(day),
});

/** Only a comma parts the items of a list. The dot of "9 a.m." does not. */
const listComma: Slot = (position, { input }) =>
  input.before.get(nextWord(input, position))?.includes(',') ? [{ end: position, value: true }] : [];

/** Any start of a word, for a template that knows only its ending. */
const stem: Slot = (position, { input }) => {
  const [letters = ''] = /^\p{L}{1,40}/u.exec(input.folded.slice(position)) ?? [];
  return Array.from({ length: letters.length }, (_, index) => ({ end: position + index + 1, value: true }));
};

/**
 * The rules `day` and `days` give a `DayName`, `clock` a `Clock`, and `when` and `when_alone` a `When` that is not yet `settled`.
 * `language/dates` has their words.
 */
export const dates: Grammar = defineGrammar({
  source: 'language/dates',
  slots: {
    stem,
    list_comma: listComma,
    written_year: pattern(/(?<![\d.,:])(?:1[6-9]|2\d)\d\d(?= )/y, Number),
    written_clock: digits(/(?<![\d.,:])\d\d?:\d\d(?::00)?(?= )/y, time),
    dotted_clock: digits(/(?<![\d.,:])\d\d?\.\d\d(?= )/y, time),
    compact_clock: digits(/(?<![\d.,:])\d{3,4}(?= )/y, ([all = '']) => time([all.slice(0, -2), all.slice(-2)])),
    padded_hour: digits(/(?<![\d.,:])0\d(?= )/y, ([hour]) => ({ hour: Number(hour), exact: true })),
    iso_date: digits(/\d{4} [-/] \d\d? [-/] \d\d?(?= )/y, date),
    dotted_date: digits(/(?<![\d.,:])\d\d?\.\d\d?\.\d{4}(?= )/y, (parts) => date(parts.reverse())),
  },
  build: {
    day,
    stretch: day,
    dated: day,
    bare_date: day,
    yearly_day: day,
    clock,
    lone_clock: clock,
    any_clock: clock,
    weekday_set: weekdaySet,
    counted_weekday: weekdaySet,
    workweek: weekdaySet,
    piece,
    loose_piece: piece,
    shift: piece,
    when,
    when_alone: when,
  },
});
