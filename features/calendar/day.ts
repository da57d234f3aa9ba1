import type { DayAsker, DayPart, DayReport } from '#agent/index';
import { dayIn } from '#language/dates/calendar';
import { capitalised, plain } from '#language/sentence';
import { phrase } from '#protocol/index';
import type { Copies } from './copy/copies.ts';
import { say, tell } from './replies.ts';

const MOST_EVENTS = 6;
const TITLE_CHARACTERS = 80;

async function eventsLeft(copies: Copies, asker: DayAsker): Promise<DayReport> {
  const { now, timeZone } = asker;
  const [fresh, { eventsIn, sourcesIn }, { spanOfDays }, words] = await Promise.all([
    copies.fresh(),
    import('./copy/agenda.ts'),
    import('#language/dates/zones'),
    import('./say.ts'),
  ]);
  const today = spanOfDays(dayIn(now, timeZone), timeZone);
  const all = eventsIn(sourcesIn(fresh), today, timeZone);
  const left = all.filter(({ end }) => end > now);
  const sayOne = (event: (typeof left)[number]): string =>
    words.sayEvent({ ...event, title: plain(event.title, TITLE_CHARACTERS) }, asker);
  return {
    items: left.map((event) => ({
      label: capitalised(words.sayHoursOn(today, event, asker)),
      text: [words.sayTitle(event, asker), event.location].filter(Boolean).join(' · '),
    })),
    most: MOST_EVENTS,
    say: (count) =>
      count > 0
        ? tell(asker, 'day_events', { events: words.saySome(left, count, sayOne, asker) })
        : tell(asker, all.length > 0 && left.length === 0 ? 'day_over' : 'day_count', { count: left.length }),
    caveat: words.sayStale(copies.staleAmong(fresh, now), asker),
    outside: true,
  };
}

/** Today's events that are not over. A calendar that only a model can read is named, so that the day does not seem free. */
export const eventsPart = (copies: Copies, isServedElsewhere: () => boolean): DayPart => ({
  name: 'events',
  rank: 20,
  called: (language) => say(language, 'day_called'),
  title: phrase('Events'),
  setUp: phrase('Connect a calendar under Settings, Calendars.'),
  topic: 'calendar',
  async read(asker) {
    if (copies.isConnected()) return eventsLeft(copies, asker);
    if (!isServedElsewhere()) return undefined;
    return { items: [], most: 0, say: () => tell(asker, 'day_elsewhere'), outside: false };
  },
});
