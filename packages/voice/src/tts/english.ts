import { toCardinal, toOrdinal } from 'n2words/en-US';
import { MONTHS as LOWER_CASE_MONTHS } from '#language/dates/calendar';
import { capitalised } from '#language/sentence';

const MONTHS = LOWER_CASE_MONTHS.map(capitalised);
const MONTH = `(?:${MONTHS.join('|')}|(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\\b\\.?)`;
const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?`;
/** Beyond this, a run of digits is a code or a telephone number. */
const MAX_PLAIN_DIGITS = 6;
const MAX_GROUPED_DIGITS = 21;

/** Each value is the singular, then after a bar the plural, unless that only adds an s. */
const UNITS: Record<string, string> = {
  '%': 'percent|percent',
  '°C': 'degree Celsius|degrees Celsius',
  '°F': 'degree Fahrenheit|degrees Fahrenheit',
  '°': 'degree',
  'km/h': 'kilometre per hour|kilometres per hour',
  'm/s': 'metre per second|metres per second',
  mph: 'mile per hour|miles per hour',
  km: 'kilometre',
  cm: 'centimetre',
  mm: 'millimetre',
  m: 'metre',
  mi: 'mile',
  ft: 'foot|feet',
  kg: 'kilogram',
  mg: 'milligram',
  g: 'gram',
  lbs: 'pound',
  lb: 'pound',
  oz: 'ounce',
  ml: 'millilitre',
  mL: 'millilitre',
  L: 'litre',
  tsp: 'teaspoon',
  tbsp: 'tablespoon',
  ms: 'millisecond',
  sec: 'second',
  mins: 'minute',
  min: 'minute',
  hrs: 'hour',
  hr: 'hour',
  h: 'hour',
  kWh: 'kilowatt hour',
  kW: 'kilowatt',
  W: 'watt',
  V: 'volt',
  Hz: 'hertz|hertz',
  GHz: 'gigahertz|gigahertz',
  KB: 'kilobyte',
  MB: 'megabyte',
  GB: 'gigabyte',
  TB: 'terabyte',
};
const CURRENCIES: Record<string, [whole: string, hundredth?: string]> = {
  $: ['dollar', 'cent'],
  '€': ['euro', 'cent'],
  '£': ['pound', 'penny|pence'],
  '₹': ['rupee', 'paisa|paise'],
  '¥': ['yen|yen'],
};
const SCALES: Record<string, string> = { k: 'thousand', m: 'million', b: 'billion', bn: 'billion' };
const SHORT_FORMS: Record<string, string> = {
  'Dr.': 'Doctor',
  'Mr.': 'Mister',
  'Mrs.': 'Missus',
  'Ms.': 'Miz',
  'Prof.': 'Professor',
  'Mt.': 'Mount',
  'e.g.': 'for example',
  'i.e.': 'that is',
  'vs.': 'versus',
  'approx.': 'approximately',
};
const SYMBOLS: Record<string, string> = { '&': 'and', '×': 'times', '÷': 'divided by', '≈': 'about', '→': 'to' };

const digits = (run: string): string => [...run].map((digit) => toCardinal(digit)).join(' ');
const digitGroups = (phone: string): string => (phone.match(/\d+/g) ?? []).map(digits).join(', ');

function cardinal(number: string): string {
  const [written = '', fraction] = number.split('.');
  const whole = written.replaceAll(',', '');
  const isCode = /^0\d/.test(whole) || whole.length > (whole === written ? MAX_PLAIN_DIGITS : MAX_GROUPED_DIGITS);
  return (isCode ? digits(whole) : toCardinal(whole)) + (fraction ? ` point ${digits(fraction)}` : '');
}

function counted(number: string, noun = ''): string {
  const [one, many = `${one}s`] = noun.split('|');
  return `${cardinal(number)} ${number === '1' ? one : many}`;
}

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

function money(symbol: string, amount: string, scale = ''): string {
  const [unit, hundredth] = CURRENCIES[symbol] ?? [];
  if (scale) return `${cardinal(amount)} ${SCALES[scale.toLowerCase()] ?? scale.trim()} ${plural(unit)}`;
  const [whole = '', cents = '00'] = amount.split('.');
  if (cents === '00') return counted(whole, unit);
  if (cents.length !== 2 || !hundredth) return counted(amount, unit);
  const change = counted(String(Number(cents)), hundredth);
  return whole === '0' ? change : `${counted(whole, unit)} and ${change}`;
}

function plural(noun = ''): string {
  return noun.split('|')[1] ?? `${noun}s`;
}

function fraction(top: string, bottom: string): string {
  return counted(top, { 2: 'half|halves', 4: 'quarter' }[bottom] ?? ordinal(bottom));
}

const anyOf = (table: object): string => Object.keys(table).join('|').replace(/[.$]/g, '\\$&');
const pattern = (source: TemplateStringsArray, ...parts: string[]): RegExp => RegExp(String.raw(source, ...parts), 'g');

/** In order: each rule sees only the digits that those before it left. A rule gets its pattern's groups. */
const RULES: [RegExp, (...groups: string[]) => string][] = [
  [pattern`\b(${anyOf(SHORT_FORMS)})`, (short) => SHORT_FORMS[short] ?? short],
  [pattern`(${anyOf(SYMBOLS)})`, (symbol) => ` ${SYMBOLS[symbol]} `],
  [/(?<!\b[A-Z][a-z]+ )\bSt\.(?= [A-Z])/g, () => 'Saint'],
  [/(?:#|\bNo\. )(?=\d)/g, () => 'number '],
  [/([<>])(?= ?[$€£]?\d)/g, (sign) => (sign === '<' ? ' less than ' : ' more than ')],
  [/(?<=\b[A-G])#/g, () => ' sharp'],
  // The voice would end a sentence at each of these stops.
  [/\b(?:[A-Z]\. ?){1,5}[A-Z]\.(?= )/g, (initials) => initials.replaceAll('.', '')],
  [/\+\d(?:[ -]?\d){7,14}\b/g, (phone) => `plus ${digitGroups(phone)}`],
  // The numbers are read in their written order, since either the day or the month may come first.
  [/\b(?:\d\d?\/\d\d?\/(?:\d\d){1,2}|24\/7)\b/g, (date) => date.replace(/\/0?/g, ' ')],
  [/~(?=[$€£]?\d)/g, () => 'about '],
  [
    /\b(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)(?:\b|T)/g,
    (yyyy, mm, dd) => `${MONTHS[Number(mm) - 1]} ${ordinal(dd)}, ${year(yyyy)} `,
  ],
  [/(?:\(\d{3}\) ?|\b\d{3}-)\d{3}-\d{4}\b|\b\d{3}-\d{4}\b(?<!00)/g, digitGroups],
  [/(?<![\d-])([\d:.,]*\d)(?:-| ?– ?)(?=[$€£]?\d[\d:.,]*(?![\d-]))/g, (from) => `${from} to `],
  [/(?<![\w)])[-−](?=[$€£]?\d)/g, () => 'minus '],
  [
    pattern`(${anyOf(CURRENCIES)})(${NUMBER})((?: (?:thousand|[mb]illion|trillion)|bn|[kKmMbB])\b)?`,
    (symbol, amount, scale) => money(symbol, amount, scale),
  ],
  [pattern`(${NUMBER}) ?([€£])`, (amount, symbol) => money(symbol, amount)],
  [/\b(1[0-2]|0?\d)(?:[:.]([0-5]\d))? ?([apAP])\.?[mM]\b(?:\.(?=,| [a-z]))?/g, clock],
  [
    /\b(2[0-3]|[01]?\d):([0-5]\d)(?::([0-5]\d))?\b/g,
    (hour, minute, second) =>
      clock(hour, minute) + (Number(second) ? ` and ${counted(String(Number(second)), 'second')}` : ''),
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
  [pattern`(?<![A-Za-z\d])(${NUMBER}) ?(${anyOf(UNITS)})(?![\w'’-])`, (number, unit) => counted(number, UNITS[unit])],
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

/** Writes out what an English speaker would say for numbers, times, dates, money, units and short forms. */
export function spellOutEnglish(text: string): string {
  return RULES.reduce(
    (result, [rule, say]) =>
      result.replace(rule, (all: string, ...rest: string[]) =>
        rest.length > 2 ? say(...rest.slice(0, -2)) : say(all),
      ),
    text,
  );
}

export const isMonth = (word: string): boolean => RegExp(`^${MONTH}$`).test(word);
