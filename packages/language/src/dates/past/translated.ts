import { ago, calendar, type Day, type Days, type Named, UNITS } from './days.ts';

const LANGUAGES = 'ar cs da de el es fi fr he hi id it ja ko nb nl pl pt ro ru sv th tr uk vi zh'.split(' ');
/** Between them they bring out every plural form. */
const COUNTS = [1, 2, 3, 5, 11, 21];
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Hang}]/u;

interface Phrase {
  /** With `#` for its number. */
  words: string;
  days(today: Day, count: number): Days;
}

/** "Yesterday", "last week" and "3 days ago" in each language, from the Unicode data that Node carries. */
function knownPhrases(): Phrase[] {
  const phrases = new Map<string, Phrase['days']>();
  for (const language of LANGUAGES) {
    const formats = (['auto', 'always'] as const).map(
      (numeric) => new Intl.RelativeTimeFormat(`${language}-u-nu-latn`, { numeric }),
    );
    for (const unit of UNITS) {
      for (const count of COUNTS) {
        for (const format of formats) {
          const words = format.format(-count, unit).toLowerCase().replaceAll('’', "'").replace(/\d+/, '#');
          if (words.includes('#'))
            phrases.set(words.replace(/(?<=^#) (?=[^\0-\u0dff])/, ''), (today, n) => ago(today, n, unit));
          else phrases.set(words, (today) => calendar(today, count, unit));
        }
      }
    }
  }
  // The longest first: "avant-hier" holds "hier".
  return [...phrases].map(([words, days]) => ({ words, days })).sort((a, b) => b.words.length - a.words.length);
}

/** In German and Dutch, French "hier" means "here". */
const FALSE_FRIEND = /\b(?:ich|ist|das|der|wir|und|ik|het|een|wat)\b/;

let phrases: Phrase[] | undefined;

/** The days that a lower-case text names in a language other than English. */
export function translatedDays(text: string, today: Day): Named | undefined {
  phrases ??= knownPhrases();
  for (const { words, days } of phrases) {
    if (!words.split('#').every((part) => text.includes(part))) continue;
    if (words === 'hier' && FALSE_FRIEND.test(text)) continue;
    const source = words.replace('#', '(?<!\\d)(\\d{1,3}) ?');
    const found = new RegExp(UNSPACED.test(words) ? source : `(?<!\\p{L})${source}(?!\\p{L})`, 'u').exec(text);
    if (found) return { words: found[0], days: days(today, Number(found[1])) };
  }
  return undefined;
}
