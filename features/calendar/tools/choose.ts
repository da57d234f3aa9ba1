import { ask, offer, type ToolCall } from '#agent/index';
import { formatList } from '#language/formats';
import type { Listener } from '#language/schedule/types';
import { type Found, isSeries, type Source } from '../copy/agenda.ts';
import { distinct, findEvents, type Pointer } from '../find.ts';
import type { Timing } from '../ics/create.ts';
import { decline, tell } from '../replies.ts';
import { sayDated, sayPeriod, sayTitle, sayWhen } from '../say.ts';

const MAX_OFFERED = 5;

/**
 * The one occurrence that a call means, or the question that settles it. `series` is undefined if the user has not said
 * whether they mean all of them.
 */
export async function chooseEvent(
  sources: Source[],
  { tool, arguments: input }: ToolCall & { arguments: Pointer & { series?: boolean | null } },
  listener: Listener,
): Promise<{ event: Found; isWhole: boolean }> {
  const { events, period, areNamed } = await findEvents(sources, { ...input, toChange: true }, listener);
  const [event] = events;
  const when = period && sayPeriod(period, listener);
  if (!event && input.id) decline(listener, 'gone');
  if (!event)
    decline(listener, `${areNamed ? 'not_found' : 'nothing'}${when ? '_then' : ''}`, { what: input.what, when });

  const isOnDays = period !== undefined && !input.series;
  const candidates = isOnDays ? events : distinct(events);
  // With no name, only an hour or "the next" points at one event for certain.
  if (candidates.length > 1 || !(areNamed || input.next || period?.clock)) {
    if (candidates.length > MAX_OFFERED && !areNamed)
      ask(tell(listener, 'which_event'), { tool, arguments: input, expects: 'calendar_which' });
    const options = candidates.slice(0, MAX_OFFERED).map((one) => ({
      label: sayDated(one, listener),
      arguments: { ...input, id: one.id, series: isOnDays ? false : input.series },
    }));
    const labels = formatList(
      listener.language,
      options.map(({ label }) => label),
      'or',
    );
    const key = options.length > 1 ? 'which_one' : 'this_one';
    ask(tell(listener, key, { options: labels }), {
      ...offer(tool, options),
      arguments: input,
      expects: 'calendar_day',
    });
  }
  if (!isSeries(event)) return { event, isWhole: false };
  if (typeof input.series === 'boolean' || period || input.next) return { event, isWhole: input.series === true };
  const text = tell(listener, 'one_or_all', { title: sayTitle(event, listener), when: sayWhen(event, listener) });
  return ask(text, { tool, arguments: { ...input, id: event.id }, expects: 'calendar_scope' });
}

/** The only one of these timings, or the question that settles it. */
export function chooseTiming(timings: Timing[], { tool, arguments: input }: ToolCall, listener: Listener): Timing {
  if (timings.length === 1) return timings[0] as Timing;
  const options = timings.map((timing) => ({
    label: sayWhen({ ...timing, start: new Date(timing.start), end: new Date(timing.end) }, listener),
    arguments: { ...input, timing },
  }));
  const labels = formatList(
    listener.language,
    options.map(({ label }) => label),
    'or',
  );
  const expects = tool === 'calendar_add' ? 'calendar_half' : undefined;
  return ask(tell(listener, 'this_one', { options: labels }), { ...offer(tool, options), expects });
}
