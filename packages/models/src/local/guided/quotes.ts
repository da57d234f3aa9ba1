/** A longer request has too many phrases for a grammar, and its arguments are written freely. */
const MAX_QUOTED_WORDS = 40;

/** Every run of words in the request, without the punctuation around it. */
export function phrasesOf(request: string): string[] {
  const words = request.split(' ');
  if (words.length > MAX_QUOTED_WORDS) return [];
  const phrases = words.flatMap((_, start) =>
    words.slice(start).map((_, length) => words.slice(start, start + length + 1).join(' ')),
  );
  return [...new Set(phrases.map((phrase) => phrase.replace(/^["“]|[.,;:!?"”]+$/g, '')))].filter(Boolean);
}

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SECONDS_IN = new Map([
  ['sec', 1],
  ['min', 60],
  ['hou', 3600],
]);
const NUMBER = `-?\\d[\\d,]*(?:\\.\\d+)?|\\b(?:(?:${TENS.join('|')})(?:[ -](?:${UNITS.join('|')}))?|${UNITS.join('|')})\\b`;
const QUANTITY = new RegExp(`(${NUMBER}|\\ban?\\b)(?:[ -]?(?:more |extra )?(sec(?:ond)?|min(?:ute)?|hour)s?\\b)?`, 'g');
/** With any of these, a number would be read only in part. */
const BEYOND_READING = /\b(half|quarters?|thirds?|hundred|thousand|million|point|dozen|days?)\b/;

function numberValue(text: string): number {
  if (/\d/.test(text)) return Number(text.replaceAll(',', ''));
  const worth = (word: string): number => (TENS.includes(word) ? (TENS.indexOf(word) + 2) * 10 : UNITS.indexOf(word));
  return /^an?$/.test(text) ? 1 : text.split(/[ -]/).reduce((sum, word) => sum + worth(word), 0);
}

/** The numbers that the request states, and its whole duration in seconds, if it states one. */
export function quantitiesOf(request: string): { numbers: number[]; seconds: number[] } {
  const text = request.toLowerCase();
  const found = BEYOND_READING.test(text)
    ? []
    : [...text.matchAll(QUANTITY)].filter(([, number = '', unit]) => unit || !/^an?$/.test(number));
  const quantities = found.map(([, number = '', unit = '']) => ({
    value: numberValue(number),
    scale: SECONDS_IN.get(unit.slice(0, 3)) ?? 0,
  }));
  const seconds = quantities.reduce((sum, { value, scale }) => sum + value * scale, 0);
  return { numbers: quantities.map(({ value }) => value), seconds: seconds > 0 ? [seconds] : [] };
}
