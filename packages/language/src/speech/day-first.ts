import { moneyRules, type Numbers, unitRule } from './amounts.ts';
import { type Around, END, endsWithCue, filled, monthName, pattern, type Rule, START } from './rules.ts';
import type { Vocabulary } from './vocabulary.ts';

const DAY = String.raw`(3[01]|[12]\d|0?[1-9])`;
const MONTH = '(1[0-2]|0?[1-9])';

/** The dates, times, money and units of a language that writes the day first. Its voice reads plain numbers. */
export function dayFirstRules(vocabulary: Vocabulary, language: string): Rule[] {
  const { words, cues } = vocabulary;
  const [decimal, group] = words.decimal === ',' ? [',', '[. ]'] : [String.raw`\.`, ','];
  const numbers: Numbers = {
    pattern: String.raw`(?:\d{1,3}(?:${group}\d{3}){1,7}(?!\d)|\d+)(?:${decimal}\d+)?`,
    say: (written) => written,
  };
  const months = Array.from({ length: 12 }, (_, index) => monthName(language, index + 1));
  const inflecting = endsWithCue(cues.inflects, 0);

  /** Only a language whose ordinals take an ending writes them with a full stop. */
  function ordinal({ before }: Around, number: string): string | undefined {
    const word = words.inflection && words.ordinals?.split(' ')[Number(number) - 1];
    return word ? word + (inflecting.test(before) ? words.inflection : '') : undefined;
  }

  function date(this: Around, day: string, month: string, year: string): string {
    const said = ordinal(this, day) ?? (Number(day) === 1 ? words.first_day : undefined) ?? String(Number(day));
    return filled(words.date, { day: said, month: months[Number(month) - 1] ?? month, year });
  }

  const time = (hour: string, minute: string): string =>
    filled(Number(minute) ? words.time : words.full_hour, {
      hour: (Number(hour) === 1 && words.one_hour) || String(Number(hour)),
      minute: String(Number(minute)),
    });

  return [
    [
      pattern`${START}(\d{4})-${MONTH}-${DAY}${END}`,
      function (year, month, day) {
        return date.call(this, day, month, year);
      },
    ],
    [pattern`${START}${DAY}[.\/]${MONTH}[.\/](\d{4})${END}`, date],
    [
      pattern`${START}${DAY}\.${MONTH}\.(?!\d)`,
      function (day, month) {
        return inflecting.test(this.before) ? date.call(this, day, month, '') : undefined;
      },
    ],
    [
      pattern`${START}${DAY}\.(?= (\p{L}+))`,
      function (day, next) {
        return months.includes(next) ? ordinal(this, day) : undefined;
      },
    ],
    [pattern`${START}(2[0-3]|[01]?\d)(?::| ?h ?)([0-5]\d)(?![\d:])(?: (?:${cues.hour_mark})${END})?`, time],
    [pattern`${START}(\d+)(?:${cues.ordinal_mark})${END}`, (number) => filled(words.nth, { number })],
    ...moneyRules(vocabulary, numbers),
    unitRule(vocabulary, numbers),
  ];
}
