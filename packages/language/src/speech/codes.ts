import { type Around, anyOf, END, endsWithCue, NEVER, pattern, type Rule, START } from './rules.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Numbers that name something and count nothing: phone numbers, postcodes and PINs. */
export function codeRules({ words, cues, units, currencies, keys }: Vocabulary): Rule[] {
  const digits = words.digits?.split(' ') ?? [];
  const spelled = (run: string): string => [...run].map((sign) => digits[Number(sign)] ?? keys[sign] ?? sign).join(' ');
  const group = (run: string): string => (words.pairs && /^[1-9]\d$/.test(run) ? run : spelled(run));
  const grouped = (code: string): string => (code.match(/[\dA-Z]+/g) ?? []).map(group).join(', ');

  const alone = String.raw`(?<![\p{L}\p{N}+]|\d[.,:\/\-]|${anyOf(currencies)})`;
  const whole = String.raw`${END}(?![.,:\/\-]\d| ?(?:${anyOf({ ...units, ...currencies })})${END})`;
  const calling = endsWithCue(cues.calls, 5);
  const justCalling = endsWithCue(cues.calls, 0);
  const callingNext = RegExp(String.raw`^ (?:\p{L}+ ){0,3}(?:${cues.calls ?? NEVER})${END}`, 'iu');
  const naming = endsWithCue(cues.codes, 5);
  // Further from its cue, a number of four digits is more likely a year.
  const justNaming = endsWithCue(cues.codes, 1);
  const stillCalling = endsWithCue(cues.calls, 16);
  const offering = endsWithCue(cues.other_numbers, 0);
  const labelled = RegExp(`${START}(?:${cues.services ?? NEVER})[*_]* ?:[*_]* +$`, 'iu');
  /** As in "call 091 or 612 345 678", where the cue is for both. */
  const isAlternative = (before: string): boolean =>
    offering.test(before) && stillCalling.test(before.replace(/\d/g, ''));
  const isCalled = ({ before, after }: Around): boolean =>
    justCalling.test(before) ||
    callingNext.test(after) ||
    ((calling.test(before) || isAlternative(before)) && !/^ \p{L}{3,}s\b/u.test(after));

  return [
    [pattern`${alone}\+\d(?:[ .\-]?\(?\d\)?){7,14}${END}`, (phone) => ` + ${grouped(phone)}`],
    [pattern`${alone}(?:1[ \-])?(?:\(\d{3}\) ?|\d{3}[.\-])\d{3}[.\-]\d{4}${whole}`, grouped],
    [pattern`${alone}(?=(?:\D{0,2}\d){9})\(?0\d{1,4}\)?(?:[ .\/\-]\d{2,8}){1,4}${whole}`, grouped],
    [
      pattern`${alone}\d{3}-\d{4}${whole}`,
      function (phone) {
        const isRange = /^\d\d0-[1-9]\d[05]0$/.test(phone) && !calling.test(this.before);
        return isRange ? undefined : grouped(phone);
      },
    ],
    [pattern`${alone}1-8\d\d(?=-\p{Lu})`, grouped],
    [pattern`${alone}(?:${cues.postcode})${whole}`, grouped],
    [pattern`(?<![\p{L}\p{N}*])(?:\*#?\d{2,6}(?![\d*])#?|#\d{2,6}#)${whole}`, spelled],
    [
      pattern`${alone}(?:${cues.emergency})${whole}(?! \d)`,
      function (number) {
        const isCounted = /\d/.test(this.before) || /^ ?[-+×÷*/=]|^ (?:\p{L}{3,}s|people)\b/u.test(this.after);
        // The cue of "dial 999 or 112" is for both.
        const before = this.before.replace(/\d{3}(?=,? \p{L}{1,4} $|, $)/u, '');
        return isCalled({ ...this, before }) || (number === words.best_known_number && !isCounted)
          ? grouped(number)
          : undefined;
      },
    ],
    [
      pattern`${alone}[019]\d\d${whole}(?! [\p{L}\d])`,
      function (number) {
        return labelled.test(this.before) ? grouped(number) : undefined;
      },
    ],
    [
      pattern`${alone}\d{2,12}(?:[ \-]\d{2,8}){0,4}${whole}`,
      function (number) {
        const { length } = number.replace(/\D/g, '');
        const isCode = length >= 4 && (length > 4 ? naming : justNaming).test(this.before);
        return isCode || (length >= 6 && isCalled(this)) ? grouped(number) : undefined;
      },
    ],
  ];
}
