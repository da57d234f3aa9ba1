import { call, defineSentences, type Meaning, mayUse, type ReadingContext, type Sentences } from '#agent/index';
import type { Phrase } from '#language/dates/phrase';
import { phrasesIn } from '#language/schedule/replies';
import { clockAtInstant, timeOf } from '#language/schedule/times';
import type { Phrases } from '#language/schedule/types';
import type { Copies } from './copy/copies.ts';
import { grammar, mentions } from './grammar.ts';
import { readTimes } from './times/read.ts';

interface Captures {
  /** The words for when it is, and for where it goes. */
  when?: Phrase<unknown>[];
  to?: Phrase<unknown>[];
  what?: string;
  title?: string;
  /** The name of one of the user's calendars. */
  into?: string;
  /** The verb is one for entering something in a calendar. */
  booked?: true;
  next?: true;
  series?: boolean;
  it?: true;
}

/** Below any reading of another feature's that is sure of itself, and above their fallbacks. */
const IMPLIED = -0.5;

function wordsOf(phrases: Phrase<unknown>[] = []): Phrases {
  const all = phrases.map(({ words }) => words);
  return all.length > 1 ? all : all[0];
}

/** The event that the last exchange was about. */
export const justMentioned = ({ previous }: ReadingContext): string | undefined =>
  previous?.pending ? undefined : Object(Object(previous?.data).forClients).eventId;

/** Whether a calendar that the speaker may use has an event of this name. */
export async function hasEvent(copies: Copies, what: string, { device, language }: ReadingContext): Promise<boolean> {
  if (!copies.isConnected() || !mayUse(device, 'calendars')) return false;
  const [{ isKnown }, { sourcesIn }] = await Promise.all([import('./find.ts'), import('./copy/agenda.ts')]);
  return isKnown(sourcesIn(await copies.atOnce()), what, language);
}

/** `isServedElsewhere` says that another tool, such as an MCP server's, reaches the user's calendar. */
export function calendarSentences(copies: Copies, isServedElsewhere: () => boolean): Sentences {
  /** `isPlain` says that the sentence can only be about the user's day. */
  function meaning(tool: string, input: Record<string, unknown>, context: ReadingContext, isPlain = false): Meaning {
    const { request, language } = context;
    const isExplicit = mentions('calendar', request, language);
    if (!copies.isConnected() && (!(isExplicit || isPlain) || isServedElsewhere())) return undefined;
    const times = [input.when, input.to].map((words) => (words ? readTimes(words as Phrases, language) : {}));
    if (times.includes(undefined) || times[1]?.cadence) return undefined;
    if (times[0]?.cadence && (tool === 'calendar_read' || tool === 'calendar_free')) return undefined;
    // Where the words can be divided in several ways, the longest name that exists is taken, and then the longest time.
    const detail =
      String(input.what ?? '').length / 1e4 +
      String([input.when, input.to]).length / 1e7 -
      phrasesIn(input.when as Phrases).length / 1e5;
    return { ...call(tool, input), rank: (isExplicit ? 0.1 : IMPLIED) + detail };
  }

  /** A name is an event's if one has it, or if the words say that it is. */
  async function pointing(tool: string, said: Captures, context: ReadingContext): Promise<Meaning> {
    const { what, next, series, it } = said;
    const { request, language } = context;
    const input = { what, when: wordsOf(said.when), to: wordsOf(said.to), next, series };
    if (it) {
      const id = justMentioned(context);
      const wasChanged = context.previous?.calls.some((one) => one.tool === 'calendar_move');
      const moved = wasChanged ? context.previous?.calls.at(-1)?.arguments.series : undefined;
      return id ? meaning(tool, { ...input, id, series: series ?? moved }, context) : undefined;
    }
    const isSaid =
      !what ||
      ((mentions('kind', what, language) || mentions('calendar', request, language)) &&
        !mentions('piece', what, language));
    return isSaid || (await hasEvent(copies, what, context)) ? meaning(tool, input, context) : undefined;
  }

  const filled = (context: ReadingContext & { pending: { tool: string; arguments: object } }, more: object) =>
    call(context.pending.tool, { ...context.pending.arguments, ...more });

  return defineSentences({
    grammar,
    commands: {
      agenda: ({ when, next }: Captures, context) =>
        meaning('calendar_read', { when: wordsOf(when), next }, context, true),
      free: ({ when }: Captures, context) => meaning('calendar_free', { when: wordsOf(when) }, context, true),
      find: (said: Captures, context) => pointing('calendar_read', said, context),
      move: (said: Captures, context) => pointing('calendar_move', said, context),
      cancel: (said: Captures, context) => pointing('calendar_cancel', said, context),
      add({ title, when, into, booked }: Captures, context) {
        const { request, language } = context;
        const isOccasion = !title || (when && booked) || mentions(when ? 'occasion' : 'kind', title, language);
        const isEvent = isOccasion || mentions('calendar', request, language);
        const isNameless = title !== undefined && grammar.read('nameless', title, language) !== undefined;
        const input = { title: isNameless ? undefined : title, when: wordsOf(when), calendar: into };
        return isEvent ? meaning('calendar_add', input, context) : undefined;
      },
      // "And on Friday?"
      again({ when }: Captures, context) {
        const tool = context.previous?.calls.at(-1)?.tool;
        return tool === 'calendar_read' || tool === 'calendar_free'
          ? meaning(tool, { when: wordsOf(when) }, context)
          : undefined;
      },
    },
    answers: {
      calendar_when({ when }: Captures, context) {
        const field = String(context.pending.state);
        return filled(context, { [field]: [context.pending.arguments[field] ?? [], wordsOf(when)].flat(2) });
      },
      calendar_half({ half, when }: Captures & { half?: number }, { pending: { options = [] }, language, timeZone }) {
        const times = when && readTimes(wordsOf(when), language);
        const [clock] = times && !times.days ? (times.clocks ?? []) : [];
        const isAtClock = ({ calls }: (typeof options)[number]): boolean => {
          const start = new Date(Object(calls[0]?.arguments.timing).start);
          return clock !== undefined && !clock.eitherHalf && timeOf(clockAtInstant(start, timeZone)) === timeOf(clock);
        };
        const option = half === undefined ? options.find(isAtClock) : options[half];
        return option && { calls: option.calls };
      },
      // "The second one" is a place among the options, and not a date.
      calendar_day: ({ when }: Captures, context) => ({ ...filled(context, { when: wordsOf(when) }), rank: IMPLIED }),
      calendar_which: ({ what, when }: Captures, context) =>
        what && mentions('piece', what, context.language)
          ? undefined
          : filled(context, { what, when: wordsOf(when) ?? context.pending.arguments.when }),
      calendar_scope: ({ series, when }: Captures, context) =>
        filled(context, when && context.pending.arguments.what ? { when: wordsOf(when), id: undefined } : { series }),
    },
  });
}
