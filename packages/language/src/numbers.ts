/** Each word is at the index of its value. */
export const CARDINALS = (
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen ' +
  'seventeen eighteen nineteen'
).split(' ');
export const ORDINALS = (
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth ' +
  'fifteenth sixteenth seventeenth eighteenth nineteenth twentieth'
).split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES: Record<string, number> = { thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 };

const DIGIT = `(?:${CARDINALS.slice(0, 10).join('|')})\\b`;
const UNDER_100 = `(?:(?:${TENS.join('|')})\\b(?: (?!zero)${DIGIT})?|(?:${CARDINALS.join('|')})\\b)`;
const SCALE = `(?:${Object.keys(SCALES).join('|')})\\b`;
const GROUP = `(?:(?:a|\\d+|${UNDER_100}) hundred\\b(?: (?:and )?${UNDER_100})?|${UNDER_100})`;
const SCALED = `(?:${GROUP}|a|\\d+(?:\\.\\d+)?) ${SCALE}`;
const WHOLE = `(?:${SCALED}(?: ${SCALED}){0,3}(?: (?:and )?${GROUP})?|${GROUP})`;
const NUMBER_WORD = new RegExp(`\\b(?:${[...CARDINALS, ...TENS, 'hundred', ...Object.keys(SCALES)].join('|')})\\b`);
const IN_WORDS = new RegExp(`(?<![\\w.'/])${WHOLE}`, 'g');

function wholeValue(words: string): number {
  let [total, group] = [0, 0];
  for (const word of words.split(' ')) {
    const scale = SCALES[word];
    if (scale) [total, group] = [total + Math.round(group * scale), 0];
    else if (word === 'hundred') group *= 100;
    else if (TENS.includes(word)) group += 20 + 10 * TENS.indexOf(word);
    else if (CARDINALS.includes(word)) group += CARDINALS.indexOf(word);
    else if (word !== 'and') group += word === 'a' ? 1 : Number(word);
  }
  return total + group;
}

const FRACTIONS: [RegExp, string][] = [
  [/(?<![\d./])(\d+)(?: and (?:a |1 )?half| (?:and )?1\/2| ?½)(?!\w)/g, '$1.5'],
  [/(?<![\d./])(\d+)(?: and (?:a|1) quarter| (?:and )?1\/4| ?¼)(?!\w)/g, '$1.25'],
  [/(?<![\d./])(\d+)(?: and 3 quarters| (?:and )?3\/4| ?¾)(?!\w)/g, '$1.75'],
];

/** Rewrites the numbers in lower-case text as digits: "two and a half" is "2.5", and "five ten" is "5 10". */
export function withDigits(text: string): string {
  const digits = (NUMBER_WORD.test(text) ? text.replace(IN_WORDS, (words) => String(wholeValue(words))) : text).replace(
    /(?:(?<![\d.])(\d+) )?\bpoint((?: \d+)+)\b/g,
    (_all, whole = '0', decimals: string) => {
      return `${whole}.${decimals.replaceAll(' ', '')}`;
    },
  );
  return FRACTIONS.reduce((result, [fraction, decimal]) => result.replace(fraction, decimal), digits);
}

/** A quantity before a unit, as it is written after `withDigits`: "2.5", "an", "half a", "3/4 of a". */
export const AMOUNT =
  '(?:\\d+/\\d+|\\d+(?:\\.\\d+)?|\\.\\d+|(?:an? |\\d )?(?:half|quarters?|thirds?)|an?)(?: (?:of )?an?)?';

const PARTS: Record<string, number> = { half: 2, third: 3, quarter: 4 };

/** The value of text that matches `AMOUNT`. */
export function amountValue(amount: string): number {
  const [first = '', second] = amount.match(/[\d.]+/g) ?? ['1'];
  return Number(first) / Number(second ?? PARTS[/half|third|quarter/.exec(amount)?.[0] ?? ''] ?? 1);
}

/** Words up to ninety-nine, and digits from there. */
export function numberInWords(count: number): string {
  const tens = TENS[Math.floor(count / 10) - 2];
  if (!tens) return CARDINALS[count] ?? String(count);
  return count % 10 ? `${tens}-${CARDINALS[count % 10]}` : tens;
}
