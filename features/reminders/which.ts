import { type Cadence, type Clock, everydayWhen } from '#language/dates/when';
import { ORDINALS } from '#language/numbers';
import { plainWords } from '#language/request';

const MAX_TIME_WORDS = 8;
const KINDS = ['reminder', 'routine', 'alarm'] as const;
const PLACES = ORDINALS.slice(0, 5);
const PLACE = new RegExp(`\\b(${PLACES.join('|')}|next|last)(?= (?:one|${KINDS.join('|')})\\b|\\W*$)`);
/** "The next water reminder", but not "next Monday's reminder". */
const NEXT_OF_SUBJECT = new RegExp(`(?<=the |my )next (?!week|month|\\w+day)(\\w+ (?:${KINDS.join('|')}))\\b`);
const ALL = /^(?:all|both|every(?= (?:reminder|alarm|routine))|everything)\b(?: of them)?|\b(?:all|both)(?: of them)?$/;
const ONCE = /\b(?:(?:this |just )?once|(?:next|this) time)$/;
const STRETCH = /^(?:(?:this|next) (?:week|weekend|month)|(?:for|at|over) the weekend)$/;
const LINKS = new Set('a an the my our me i to about for that it of on at and just only is set'.split(' '));
const HOURS: [RegExp, [number, number]][] = [
  [/morning|^am$/, [0, 12]],
  [/afternoon/, [12, 18]],
  [/evening|night/, [17, 24]],
  [/^pm$/, [12, 24]],
];

/** Joins a reference to what the user adds when asked. */
export const AND_THEN = '; ';

export interface Times {
  /** Words that each name a day, a weekend, a week or a month. */
  days: string[];
  clock?: Clock;
  /** A part of the day, from one hour until another. */
  hours?: [number, number];
  cadence?: Cadence;
}

/** How the user pointed at reminders: "all my alarms", "Monday's 7 am alarm", "the second one". */
export interface Reference {
  kind?: (typeof KINDS)[number];
  /** An index into those that fit. */
  place?: number;
  isAll: boolean;
  /** Of a repeat, only the next occurrence is meant. */
  isOnce: boolean;
  /** What is left. It is either all subject, or `subject` with `times` on either side. */
  words: string[];
  subject: string[];
  times: Times;
}

export function tokensOf(text: string): string[] {
  const plain = plainWords(text.replaceAll('’', "'")).replace(/\b([ap])\.m\b|(?<=\d)([ap])\.m\b/g, '$1$2m');
  return plain.match(/[\p{L}\p{N}]+(?:[:'.-][\p{L}\p{N}]+)*/gu) ?? [];
}

function timesIn(run: string[]): Times | undefined {
  const text = run.join(' ').replace(/'s\b/g, '');
  if (STRETCH.test(text)) return { days: [text] };
  const hours = /\d|noon\b(?<!afternoon)|mid/.test(text) ? undefined : HOURS.find(([part]) => part.test(text))?.[1];
  if (/^[ap]m$/.test(text)) return { days: [], hours };
  const words = text.replace(/(?<!every |each )\b(?:week|work) ?(?:day|end)\b/, 'every $&');
  const when = everydayWhen(words) ?? everydayWhen(`at ${words}`);
  if (!when || when.inSeconds !== undefined) return undefined;
  return { days: when.day ? [when.day] : [], cadence: when.cadence, ...(hours ? { hours } : { clock: when.clock }) };
}

/** Takes words about time, and the words that only link, off both ends. */
function peel(words: string[], times: Times): { subject: string[]; times: Times } {
  for (let count = Math.min(words.length, MAX_TIME_WORDS); count > 0; count--) {
    for (const start of [0, words.length - count]) {
      const found = timesIn(words.slice(start, start + count));
      if (!found) continue;
      const { clock = times.clock, hours = times.hours, cadence = times.cadence } = found;
      return peel(words.toSpliced(start, count), { days: [...times.days, ...found.days], clock, hours, cadence });
    }
  }
  if (LINKS.has(words[0] ?? '')) return peel(words.slice(1), times);
  return LINKS.has(words.at(-1) ?? '') ? peel(words.slice(0, -1), times) : { subject: words, times };
}

/** In lower case, with "the second one" for "the 2nd one". */
function withPlaces(text: string): string {
  const short = /\b([1-5])(?:st|nd|rd|th)(?= (?:one|reminder|routine|alarm)\b)/;
  return text
    .toLowerCase()
    .trim()
    .replace(short, (_, digit: string) => PLACES[Number(digit) - 1] ?? '');
}

export function readReference(which: string): Reference {
  const text = withPlaces(which)
    .replace(NEXT_OF_SUBJECT, '$1 once')
    .replace(/(?<!my |the )\b(\w+day|tomorrow|tonight)s(?= (?:alarm|reminder|routine)\b)/, "$1's");
  const kind = KINDS.find((name) => new RegExp(`\\b${name}s?\\b`).test(text));
  const place = PLACE.exec(text)?.[1];
  const rest = text
    .replace(PLACE, '')
    .replace(ONCE, '')
    .replace(ALL, '')
    .replace(kind ? new RegExp(`\\b${kind}s?\\b`) : '', '')
    .replace(/(?<!at |for )\bones?\b(?! (?:[ap]\.?m|o'?clock|thirty|fifteen|forty))/g, '');
  const words = tokensOf(rest);
  const start = words.findIndex((word) => !LINKS.has(word));
  return {
    kind,
    place: place === undefined ? undefined : place === 'last' ? -1 : Math.max(0, PLACES.indexOf(place)),
    isAll: ALL.test(text),
    isOnce: place === 'next' || ONCE.test(text),
    words: words.slice(Math.max(0, start)),
    ...peel(words, { days: [] }),
  };
}

/** The days that a sentence names anywhere, except as the start of something lasting. */
export function daysIn(sentence: string): string[] {
  const words = tokensOf(withPlaces(sentence).replace(PLACE, ''));
  const days: string[] = [];
  for (let start = 0; start < words.length; start++) {
    for (let count = Math.min(3, words.length - start); count > 0; count--) {
      const found = timesIn(words.slice(start, start + count));
      if (!found) continue;
      if (!found.cadence && !/^(?:from|starting|after|of)$/.test(words[start - 1] ?? '')) days.push(...found.days);
      start += count - 1;
      break;
    }
  }
  return days;
}
