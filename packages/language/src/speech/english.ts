import { toCardinal, toOrdinal } from 'n2words/en-US';
import { MONTHS as LOWER_CASE_MONTHS } from '../dates/calendar.ts';
import { capitalised } from '../sentence.ts';
import { counted, moneyRules, type Numbers, plural, unitRule } from './amounts.ts';
import { anyOf, pattern, type Rule } from './rules.ts';
import type { Vocabulary } from './vocabulary.ts';

const MONTHS = LOWER_CASE_MONTHS.map(capitalised);
const MONTH = `(?:${MONTHS.join('|')}|(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\\b\\.?)`;
const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?`;
/** Beyond this, a run of digits is a code or a telephone number. */
const MAX_PLAIN_DIGITS = 6;
const MAX_GROUPED_DIGITS = 21;

const SCALES: Record<string, string> = { k: 'thousand', m: 'million', b: 'billion', bn: 'billion' };
const digits = (run: string): string => [...run].map((digit) => toCardinal(digit)).join(' ');

function cardinal(number: string): string {
  const [written = '', fraction] = number.split('.');
  const whole = written.replaceAll(',', '');
  const isCode = /^0\d/.test(whole) || whole.length > (whole === written ? MAX_PLAIN_DIGITS : MAX_GROUPED_DIGITS);
  return (isCode ? digits(whole) : toCardinal(whole)) + (fraction ? ` point ${digits(fraction)}` : '');
}

const numbers: Numbers = { pattern: NUMBER, say: cardinal };

/** The second half of a year or a time: "oh five", "forty-five". */
const pair = (two: string): string => (two.startsWith('0') ? `oh ${toCardinal(Number(two))}` : toCardinal(two));

function year(four: string): string {
  if (/^\d00\d$/.test(four)) return toCardinal(four);
  return `${toCardinal(four.slice(0, 2))} ${four.endsWith('00') ? 'hundred' : pair(four.slice(2))}`;
}

const ordinal = (number: string): string => (Number(number) > 0 ? toOrdinal(Number(number)) : 'zeroth');
const monthNamed = (name: string): string => MONTHS.find((month) => month.startsWith(name.slice(0, 3))) ?? name;

function clock(hour: string, minute = '00', half = ''): string {
  const onTheHour = half ? '' : Number(hour) > 12 || Number(hour) === 0 ? 'hundred' : "o'clock";
  const words = [
    toCardinal(Number(hour)),
    minute === '00' ? onTheHour : pair(minute),
    half && `${half.toUpperCase()}M`,
  ];
  return words.filter(Boolean).join(' ');
}

function fraction(top: string, bottom: string): string {
  return counted(top, `one ${{ 2: 'half|halves', 4: 'quarter' }[bottom] ?? ordinal(bottom)}`, numbers);
}

/** What an English speaker would say for numbers, times, dates, money and units. */
export const englishRules = (vocabulary: Vocabulary): Rule[] => [
  [/(?<!\b[A-Z][a-z]+ )\bSt\.(?= [A-Z])/g, () => 'Saint'],
  [/\bNo\. (?=\d)/g, () => 'number '],
  // The voice would end a sentence at each of these stops.
  [/\b(?:[A-Z]\. ?){1,5}[A-Z]\.(?= )/g, (initials) => initials.replaceAll('.', '')],
  // The numbers are read in their written order, since either the day or the month may come first.
  [/\b(?:\d\d?\/\d\d?\/(?:\d\d){1,2}|24\/7)\b/g, (date) => date.replace(/\/0?/g, ' ')],
  [
    /\b(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)(?:\b|T)/g,
    (yyyy, mm, dd) => `${MONTHS[Number(mm) - 1]} ${ordinal(dd)}, ${year(yyyy)} `,
  ],
  [
    pattern`(${anyOf(vocabulary.currencies)})(${NUMBER})( (?:thousand|[mb]illion|trillion)|bn|[kKmMbB])\b`,
    (symbol, amount, scale) =>
      `${cardinal(amount)} ${SCALES[scale.toLowerCase()] ?? scale.trim()} ${plural(vocabulary.currencies[symbol]?.split('/')[0])}`,
  ],
  ...moneyRules(vocabulary, numbers),
  [/\b(1[0-2]|0?\d)(?:[:.]([0-5]\d))? ?([apAP])\.?[mM]\b(?:\.(?=,| [a-z]))?/g, clock],
  [
    /\b(2[0-3]|[01]?\d):([0-5]\d)(?::([0-5]\d))?\b/g,
    (hour, minute, second) =>
      clock(hour, minute) + (Number(second) ? ` and ${counted(String(Number(second)), 'one second', numbers)}` : ''),
  ],
  [
    pattern`\b(?:the )?([0-3]?\d)(?:st|nd|rd|th)? (?:of )?(${MONTH})(?![a-z])`,
    (day, month) => `the ${ordinal(day)} of ${monthNamed(month)}`,
  ],
  [pattern`\b(${MONTH}) ([0-3]?\d)(?:st|nd|rd|th)?\b`, (month, day) => `${monthNamed(month)} ${ordinal(day)}`],
  [/\b(\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:st|nd|rd|th)\b/g, (number) => ordinal(number.replaceAll(',', ''))],
  [/(?<!\d)\d+(?:\.\d+){2,}/g, (all) => ` ${all.split('.').map(cardinal).join(' point ')}`],
  [
    /(\d )?(?<![\d/])([1-9])\/([2-9])(?![\d/])/g,
    (whole, top, bottom) => `${whole ? `${whole}and ` : ''}${fraction(top, bottom)}`,
  ],
  unitRule(vocabulary, numbers),
  [
    /\b(1\d|20)?(\d0)s\b/g,
    (century, decade) => `${century ? year(century + decade) : cardinal(decade)}s`.replace(/ys$/, 'ies'),
  ],
  [pattern`(?<![\d.])(?:(?<=\b(?:[Ii]n|since|until|year|${MONTH}) )1\d|\b1[89]|\b20)\d\d\b(?![.,]\d)`, year],
  [/(?<![\w.])\.(?=\d)/g, () => '0.'],
  [
    pattern`([A-Za-z])?(${NUMBER})([A-Za-z](?!\d))?`,
    (before, number, after) => [before, cardinal(number), after].filter(Boolean).join(' '),
  ],
];

export const isMonth = (word: string): boolean => RegExp(`^${MONTH}$`).test(word);
