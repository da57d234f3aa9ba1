import { call, defineSentences, type Sentences } from '#agent/index';
import { readDays } from '#language/dates/read';
import { grammar } from './grammar.ts';

interface Captured {
  place?: string;
  date?: string;
  past?: boolean;
}

export const timeSentences: Sentences = defineSentences({
  grammar,
  commands: {
    time: ({ place }: Captured) => call('time_now', { place }),
    // Some templates name today and others leave it out, and both mean one call.
    date: ({ date, place }: Captured, { language }) =>
      call('time_date', { date: date && readDays(date, language)?.days === 0 ? undefined : date, place }),
    time_and_date: ({ place }: Captured) => ({
      calls: ['time_now', 'time_date'].map((tool) => ({ tool, arguments: place ? { place } : {} })),
    }),
    days_until: ({ date, past }: Captured) => call('time_days_until', { date, past }),
    elsewhere: ({ place }: Captured, { previous }) =>
      previous?.calls.at(-1)?.tool === 'time_now' ? call('time_now', { place }) : undefined,
  },
});
