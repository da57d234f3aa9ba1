import { type CommandContext, call, defineSentences, type Sentences, type ToolCall } from '#agent/index';
import type { Calendar } from '#features/calendar/index';
import type { Phrase } from '#language/dates/phrase';
import { allTogether, settled, type When } from '#language/dates/when';
import type { Phrases } from '#language/schedule/types';
import type { Reference } from '../choice/reference.ts';
import { describeCall } from '../describe.ts';
import { phrasesIn } from '../replies.ts';
import { ALARM } from '../say.ts';
import { justFired, listReminders } from '../store.ts';
import type { Planner } from '../tools.ts';
import { beforeAnswer } from './before-answer.ts';
import type { Wanted } from './division.ts';
import { grammar } from './grammar.ts';
import { type RoutineWords, requestIn, routineCommand } from './routine.ts';
import type { Subject } from './subject.ts';

/** How a sentence points at what is already set. */
interface Target {
  which?: Phrase<Reference>;
  topic?: string;
  it?: boolean;
  /** "Tomorrow's", with the kind left unsaid. */
  day?: Phrase<unknown>;
}

const asArgument = (phrases: string[]): Phrases => (phrases.length > 1 ? phrases : phrases[0]);

/** "It" is what the last exchange set or changed. */
function justMentioned({ previous }: CommandContext): string | undefined {
  const last = previous?.calls.at(-1);
  if (!last || previous?.pending || !/^(?:reminder_(?:set|change)|routine_)/.test(last.tool)) return undefined;
  const { text, request, which } = last.arguments;
  return [text, request, which].find((words): words is string => typeof words === 'string');
}

/** A day alone is about a reminder only if one was just mentioned, or there is one that repeats. */
async function pointedAt(
  { which, topic, it, day }: Target,
  context: CommandContext,
): Promise<ToolCall['arguments'] | undefined> {
  const words = it || day ? justMentioned(context) : (which?.words ?? topic);
  const isKnown = words ?? (day && (await listReminders(context.db)).some(({ repeat }) => repeat));
  const mentioned = it ? Object(context.previous?.data).id : undefined;
  return isKnown ? { which: words, day: day?.words, mentioned } : undefined;
}

const hasJustFired = async ({ db, now }: CommandContext): Promise<boolean> => (await justFired(db, now)).length > 0;

export function reminderSentences(planFor: Planner, calendar?: Calendar): Sentences {
  const acting = (tool: string, more?: object) => async (target: Target, context: CommandContext) => {
    const named = await pointedAt(target, context);
    return named && call(tool, { ...named, ...more });
  };

  return defineSentences({
    grammar,
    commands: {
      set: ({ reminder: { text, when, alarm } }: { reminder: Wanted }) =>
        call('reminder_set', {
          text: text ?? (alarm ? ALARM : undefined),
          when: asArgument(when),
          waking: text && alarm,
        }),
      routine({ routine }: { routine: RoutineWords }, context) {
        const request = requestIn(routine, context.language);
        return request ? routineCommand({ request, when: routine.when.words }, { ...context, planFor }) : undefined;
      },
      // The tool reads the words again, so it does not matter where they are divided: the longest name is taken.
      list: ({ which, during }: { which: Phrase<Reference>; during?: Phrase<When> }) => ({
        ...call('reminder_list', { which: which.words, day: during?.words }),
        rank: -1 / (1 + which.words.length),
      }),
      async before({ lead, event, day }: { lead: Phrase<number>; event?: string; day?: Phrase<When> }, context) {
        const id = event ? undefined : calendar?.justMentioned(context);
        if (!event && !id) return beforeAnswer(lead.value, context);
        const isKnown = !event || (await calendar?.hasEvent(event, context));
        const command = call('reminder_before', { what: event, when: day?.words, id, before: lead.words });
        // The name may be read with or without its article and its day, and the shortest counts.
        return isKnown ? { ...command, rank: 0.5 - (event?.length ?? 0) / 1e4 } : undefined;
      },
      cancel: acting('reminder_cancel'),
      // With nothing to say which, or just after one has rung, it may be the ringing that is to stop.
      async switch_off({ which }: { which: Phrase<Reference> }, context) {
        const { isAll, times } = which.value;
        const isSpecific = isAll || Object.keys(times).length > 0;
        return isSpecific && !(await hasJustFired(context))
          ? call('reminder_cancel', { which: which.words })
          : undefined;
      },
      skip: acting('reminder_cancel', { once: true }),
      move({ when, ...target }: Target & { when: Phrase<When> | { said: Phrase<When>[] } }, context) {
        const said = 'said' in when ? when.said : [when];
        const schedule = allTogether(said.map(({ value }) => value));
        if (!schedule || !settled(schedule)) return undefined;
        const phrases = said.map(({ words }) => words);
        return acting('reminder_change', { when: asArgument(phrases) })(target, context);
      },
      async snooze({ when }: { when?: Phrase<When | number> }, context) {
        // "For an hour" is how long to wait, and not how long a repeat lasts.
        const schedule = typeof when?.value === 'object' ? settled(when.value) : {};
        const isOnce = schedule && !schedule.cadence;
        return isOnce && (await hasJustFired(context)) ? call('reminder_snooze', { when: when?.words }) : undefined;
      },
    },
    answers: {
      reminder_when({ when: answer }: { when: Phrase<unknown> }, context) {
        const { tool, arguments: input } = context.pending;
        const when = asArgument([...phrasesIn(input.when as Phrases), answer.words]) as string | string[];
        return tool.startsWith('routine_')
          ? routineCommand({ request: input.request as string, when }, { ...context, planFor })
          : call(tool, { ...input, when });
      },
      // One that has a time of its own is for the model to sort out.
      reminder_text: ({ subject }: { subject: Subject }, { pending }) =>
        subject.hasVagueRepeat || subject.times.some(({ isOwned }) => !isOwned)
          ? undefined
          : call(pending.tool, { ...pending.arguments, text: subject.text }),
    },
    describe: (one, { language }) => describeCall(one, language),
  });
}
