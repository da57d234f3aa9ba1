import { defineGrammar } from '../../matcher/index.ts';
import { dates } from '../grammar.ts';
import {
  ago,
  calendar,
  type Day,
  type Days,
  date,
  lastWeekday,
  lately,
  months,
  type Named,
  span,
  type Unit,
} from './days.ts';

/** A period is looked for in this much of a request. */
const MAX_CHARACTERS = 600;
const MAX_COUNT = 999;
const SOUTHERN =
  /^(?:Australia|Antarctica|America\/Argentina)\/|\/(?:Auckland|Chatham|Santiago|Buenos_Aires|Montevideo|Asuncion|Sao_Paulo|La_Paz|Lima|Johannesburg|Windhoek|Maputo|Harare)$/;

/** What the rule `period` of `language/past` captures. */
interface Described {
  kind: keyof typeof KINDS;
  count?: number;
  /** "A few" may be one more or one less. */
  vagueness?: number;
  unit?: Unit | 'fortnight';
  year?: number;
  yearsBack?: number;
  month?: number;
  date?: number;
  weekday?: number;
  /** The month that it starts in, in the north. */
  season?: number;
  /** "Last May" is one that is over. */
  over?: boolean;
  /** It could look ahead, as "on Friday" can. */
  unsure?: boolean;
}

type Known = Required<Pick<Described, 'count' | 'vagueness' | 'month' | 'date' | 'weekday'>> &
  Pick<Described, 'year' | 'season' | 'over'> & { today: Day; unit: Unit };

const KINDS = {
  date: (it: Known): Days => date(it.today, { ...it, day: it.date }),
  months: (it: Known): Days => months(it.today, { ...it, month: it.season ?? it.month, count: it.season ? 3 : 1 }),
  year: ({ today, year }: Known): Days => months(today, { month: 1, count: 12, year }),
  ago: ({ today, count, unit, vagueness }: Known): Days => ago(today, count, unit, vagueness),
  lately: ({ today, count, unit, vagueness }: Known): Days => lately(today, count + vagueness, unit),
  calendar: ({ today, count, unit }: Known): Days => calendar(today, count, unit),
  weekday: ({ today, weekday }: Known): Days => span(lastWeekday(today, weekday), 1, 'day'),
  weekend: ({ today }: Known): Days => span(lastWeekday(today, 0).subtract({ days: 1 }), 2, 'day'),
};

const past = defineGrammar({ source: 'language/past', uses: [dates] });

const isReal = ({ count = 1, month = 1, date = 1 }: Described): boolean =>
  count <= MAX_COUNT && month >= 1 && month <= 12 && date >= 1 && date <= 31;

/** The days that a text names in one of Sayso's languages. The longest description counts, since it is the most exact. */
export function describedDays(whole: string, today: Day, timeZone: string): Named | undefined {
  const text = whole.slice(0, MAX_CHARACTERS);
  const found = past
    .find<Described>('period', text)
    .sort((a, b) => b.text.length - a.text.length)
    .find(({ value, language }) => isReal(value) && (!value.unsure || past.holds('looks_back', text, language)));
  if (!found) return undefined;
  const { kind, unit = 'day', count = 1, year, yearsBack, season, ...rest } = found.value;
  const days = KINDS[kind]({
    ...{ vagueness: 0, month: 1, date: 1, weekday: 0, today, ...rest },
    ...(unit === 'fortnight' ? { unit: 'week', count: count * 2 } : { unit, count }),
    year: yearsBack === undefined ? year : today.year - yearsBack,
    season: season && ((season + (SOUTHERN.test(timeZone) ? 5 : 11)) % 12) + 1,
  });
  return { words: found.text, days };
}
