import { type Command, call, question, type ReadingContext } from '#agent/index';
import type { Phrase } from '#language/dates/phrase';
import { readWhen } from '#language/dates/read';
import { settled, type When } from '#language/dates/when';
import { saySchedules } from '#language/schedule/replies';
import type { Planner } from '../tools.ts';
import { fits, hasClock } from './division.ts';
import { grammar } from './grammar.ts';
import type { Subject } from './subject.ts';

/** What the rule `routine` captures. */
export interface RoutineWords {
  when: Phrase<When>;
  request: Subject;
  /** The start of the request, in a language that puts the schedule after it. */
  verb?: string;
  /** The schedule comes first, which leaves no doubt that it is one. */
  leads?: boolean;
}

const isTimed = (when?: When): boolean => Boolean(when && (hasClock(when) || when.part));

/** The request to run, unless the words only mention days, as "tell me what I do every Monday" does. */
export function requestIn({ when, request, verb, leads }: RoutineWords, language: string): string | undefined {
  const schedule = settled(when.value);
  const text = verb ? `${verb} ${request.text}` : request.text;
  if (!(schedule?.cadence ?? schedule?.everySeconds) || request.hasVagueRepeat) return undefined;
  if (request.times.some((time) => time.when.cadence && !time.isOwned)) return undefined;
  const isCutShort = request.times.some((time) => time.isAtEdge && !time.isOwned && fits(time, when.value));
  const has = (rule: string): boolean => grammar.holds(rule, text, language);
  const reports = grammar.find('reporting', text, language).some(({ start }) => start === 0);
  if (has('calendar') && !reports) return undefined;
  if (leads) return verb && isCutShort ? undefined : text;
  // A schedule at the end may belong to only the second of two requests.
  return !isCutShort && !has('question_word') && !has('second_request') && (reports || isTimed(schedule))
    ? text
    : undefined;
}

export async function routineCommand(
  { request, when }: { request: string; when: string | string[] },
  context: ReadingContext & { planFor: Planner },
): Promise<Command> {
  const { language, planFor } = context;
  const schedule = readWhen([when].flat(), language);
  // The time is settled first, so that what the user approves is whole.
  if (schedule && !isTimed(schedule)) {
    const pending = { tool: 'routine_set', arguments: { request, when }, expects: 'reminder_when' };
    return question(saySchedules(language, 'what_time', { count: schedule.timesADay ?? 1 }), pending);
  }
  // If there can be no plan, the tool says why.
  const { task, tools, needsApproval } = (await planFor(request, context).catch(() => undefined)) ?? {};
  return needsApproval ? call('routine_grant', { request, when, task, tools }) : call('routine_set', { request, when });
}
