import type { ToolOutput } from '#agent/index';
import { dayIn } from '#language/dates/calendar';
import { instantOn } from '#language/dates/zones';
import { formatList } from '#language/formats';
import { decline as declineTime, phrasesIn } from '#language/schedule/replies';
import type { Listener, Span } from '#language/schedule/types';
import { capitalised } from '#language/sentence';
import { type Found, isSeries, sourcesIn } from '../copy/agenda.ts';
import type { Copies } from '../copy/copies.ts';
import type { Copy } from '../copy/copy.ts';
import { distinct, eventsDuring, findEvents } from '../find.ts';
import { tell } from '../replies.ts';
import { sayDated, sayEvent, sayHours, sayPeriod, saySome, sayStale, sayTitle, sayWhen } from '../say.ts';
import { type Period, periodOf } from '../times/period.ts';
import { readTimes } from '../times/read.ts';
import type { InputOf } from './inputs.ts';

const MAX_LISTED = 12;
const MAX_COMING = 5;
/** Gaps are told within these hours, unless the question names its own. */
const WAKING_HOURS = [8, 22] as const;
const MIN_GAP_MS = 15 * 60_000;

function sayList(events: Found[], period: Period, listener: Listener): string {
  const [day, another] = period.days;
  return saySome(
    events,
    MAX_LISTED,
    (event) => (another ? sayDated(event, listener) : sayEvent(event, listener, day)),
    listener,
  );
}

function sayOne(event: Found, listener: Listener): string {
  const values = { title: sayTitle(event, listener), when: sayWhen(event, listener), place: event.location };
  const people = saySome(
    event.guests.filter(({ name }) => name),
    MAX_COMING,
    ({ name }) => name,
    listener,
  );
  return [
    tell(listener, isSeries(event) ? 'next_is' : 'event_is', values),
    event.location && tell(listener, 'place', values),
    people && tell(listener, 'people', { people }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Adds the doubts to a sentence. A follow-up's "it" is the event, if there is only one. */
function answer(sentence: string, events: Found[], doubts: string): ToolOutput {
  const [only, another] = events;
  const data = only && !another ? { forClients: { eventId: only.id } } : undefined;
  return { say: `${capitalised(sentence)} ${doubts}`.trim(), data, outside: events.length > 0 };
}

/** What may make an answer wrong: copies that are old and, if nothing was found, events that cannot be read. */
function sayDoubts(copies: Copies, fresh: Copy[], isEmpty: boolean, listener: Listener): string {
  const count = isEmpty ? sourcesIn(fresh).reduce((sum, { shelf }) => sum + shelf.unreadable, 0) : 0;
  const unreadable = count > 0 ? tell(listener, 'unreadable_events', { count }) : '';
  return `${sayStale(copies.staleAmong(fresh, listener.now), listener)} ${unreadable}`.trim();
}

export async function readCalendar(
  input: InputOf<'calendar_read'>,
  copies: Copies,
  listener: Listener,
): Promise<ToolOutput> {
  const fresh = await copies.fresh();
  const { events, period, areNamed } = await findEvents(sourcesIn(fresh), input, listener);
  const doubts = sayDoubts(copies, fresh, events.length === 0, listener);
  const when = period && sayPeriod(period, listener);
  const [first] = events;
  if (!first) {
    const key = `${areNamed ? 'not_found' : 'nothing'}${when ? '_then' : ''}`;
    return answer(tell(listener, key, { what: input.what, when }), [], doubts);
  }
  const kinds = distinct(events);
  if ((areNamed || input.next) && (period ? events : kinds).length === 1)
    return answer(sayOne(first, listener), [first], doubts);
  if (period)
    return answer(tell(listener, 'agenda', { when, events: sayList(events, period, listener) }), events, doubts);
  const next = (areNamed ? kinds : events).slice(0, MAX_COMING);
  const list = formatList(
    listener.language,
    next.map((event) => sayDated(event, listener)),
  );
  return answer(tell(listener, 'coming', { events: list }), next, doubts);
}

function gapsIn({ from, until }: Span, busy: Found[]): Span[] {
  const gaps: Span[] = [];
  let free = from;
  for (const { start, end } of [...busy, { start: until, end: until }]) {
    if (Math.min(+start, until) - free >= MIN_GAP_MS) gaps.push({ from: free, until: Math.min(+start, until) });
    free = Math.max(free, +end);
  }
  return gaps;
}

export async function readFree(
  input: InputOf<'calendar_free'>,
  copies: Copies,
  listener: Listener,
): Promise<ToolOutput> {
  const { timeZone, now, language } = listener;
  const times = phrasesIn(input.when).length > 0 ? readTimes(input.when, language) : {};
  const period = await periodOf(times ?? declineTime(listener, 'unknown_time'), listener);
  const fresh = await copies.fresh();
  const isOver = period.clock || (period.spans.at(-1)?.until ?? 0) <= +now;
  const events = eventsDuring(sourcesIn(fresh), period, timeZone).filter(({ end }) => isOver || end > now);
  const busy = events.filter(({ isBusy }) => isBusy);
  const doubts = sayDoubts(copies, fresh, busy.length === 0, listener);
  const when = sayPeriod(period, listener);
  if (busy.length === 0) {
    const others = events.length > 0 ? ` ${tell(listener, 'also', { events: sayList(events, period, listener) })}` : '';
    return answer(tell(listener, 'free', { when }) + others, events, doubts);
  }
  const [span, another] = period.spans as [Span, ...Span[]];
  const [wakes, sleeps] = WAKING_HOURS.map(
    (hour) => +instantOn(dayIn(new Date(span.from), timeZone), { hour, minute: 0 }, timeZone),
  ) as [number, number];
  const open = period.clock ? span : { from: Math.max(span.from, wakes, +now), until: Math.min(span.until, sleeps) };
  const gaps = saySome(another ? [] : gapsIn(open, busy), MAX_COMING, (gap) => sayHours(gap, listener), listener);
  const agenda = capitalised(tell(listener, 'agenda', { when, events: sayList(busy, period, listener) }));
  return answer(gaps ? `${agenda} ${tell(listener, 'gaps', { gaps })}` : agenda, busy, doubts);
}
