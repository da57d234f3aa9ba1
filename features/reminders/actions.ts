import type { ToolOutput } from '#agent/index';
import { readBack, saySchedule } from '#language/schedule/say';
import type { Moment, Phrases, Schedule } from '#language/schedule/types';
import { capitalised, oneLine } from '#language/sentence';
import type { Asked } from './choice/choose.ts';
import type { Pointer } from './choice/find.ts';
import type { Match } from './choice/match.ts';
import { decline, type Listener, list, phrasesIn, tell } from './replies.ts';
import { ALARM, ended, kindOf, sayName, sayPlan } from './say.ts';
import { isAlarm, isWaking, onlyAsks } from './sentences/grammar.ts';
import {
  comingReminders,
  deleteReminders,
  firedReminders,
  insertReminder,
  justFired,
  lockReminders,
  markSeen,
  type Plan,
  type Reader,
  updateReminder,
  withPrivacy,
} from './store.ts';

const MAX_TEXT_CHARS = 1000;
const MAX_LISTED = 10;
const MAX_NAMED = 3;
const USUAL_SNOOZE = 'in 10 minutes';

/** What tools and protocol methods alike act in. `db` is a transaction. */
export interface Context extends Reader, Listener {
  /** The user's own words, when they asked in words. */
  request?: string;
  /** Whether a host will be there to deliver it. */
  isCovered(schedule: Schedule): boolean;
}

type Words = string | null | undefined;

/** The date libraries load with the first reminder, not with the host. */
const scheduleFrom = async (when: Phrases, moment: Moment): Promise<Schedule> =>
  (await import('./schedule/resolve.ts')).resolveSchedule(when, moment);

function checkedText(text: Words, context: Context): string {
  const line = oneLine(text ?? '');
  if (line.length > MAX_TEXT_CHARS) decline(context, 'too_long', { limit: MAX_TEXT_CHARS });
  if (onlyAsks(line, context.request ?? '', context.language)) decline(context, 'what_about');
  return isAlarm(line) ? ALARM : line || decline(context, 'what_about');
}

export function confirmed(sentences: string[], id: string, schedule: Schedule, context: Context): ToolOutput {
  const all = context.isCovered(schedule) ? sentences : [...sentences, tell(context, 'no_host')];
  return { say: all.join(' '), data: { id, dueAt: schedule.dueAt.toISOString() } };
}

interface NewReminder {
  id?: string;
  text?: Words;
  when?: Phrases;
  /** It was asked for as an alarm, although it has a subject. */
  waking?: boolean;
  conversationId: string;
  plan?: Plan;
  isHidden?: boolean;
}

export async function setReminder(input: NewReminder, context: Context): Promise<ToolOutput> {
  const { plan, conversationId, isHidden } = input;
  const { db, language } = context;
  const text = checkedText(input.text, context);
  const schedule = await scheduleFrom(input.when, { ...context, waking: input.waking || isWaking(text) });
  const id = await insertReminder(db, { id: input.id, conversationId, text, language, schedule, plan });
  const key = plan ? 'routine_set' : text === ALARM ? 'alarm_set' : isHidden ? 'private_set' : 'reminder_set';
  const sentence = tell(context, key, {
    text,
    when: readBack(schedule, context),
    plan: plan && sayPlan(plan, language),
  });
  return confirmed([ended(sentence)], id, schedule, context);
}

/** A repeat that is asked about by its days is told as its occurrences on them. */
export async function readReminders(pointer: Pointer, context: Reader & Listener): Promise<ToolOutput> {
  const all = await withPrivacy(await comingReminders(context.db), context);
  if (all.length === 0) return { say: tell(context, 'none') };
  const [{ findReminders }, { sayMatch }] = await Promise.all([
    import('./choice/find.ts'),
    import('./choice/choose.ts'),
  ]);
  const { matches, areUnnamed } = await findReminders(all, pointer, { listener: context, toRead: true });
  if (matches.length === 0) return { say: tell(context, 'none_like_that') };
  const said = matches.slice(0, MAX_LISTED).map((match) => ended(capitalised(sayMatch(match, context))));
  if (areUnnamed) said.unshift(tell(context, 'no_such_alarm'));
  if (matches.length > MAX_LISTED) said.push(tell(context, 'more', { count: matches.length - MAX_LISTED }));
  return { say: said.join(' ') };
}

async function choose(asked: Asked, context: Context): Promise<Match[]> {
  const { chooseReminders } = await import('./choice/choose.ts');
  return chooseReminders(await withPrivacy(await lockReminders(context.db), context), asked, context);
}

/** Takes the named occurrences out of a repeat, and says what is left of it. Undefined when all of it was named. */
async function takeOut(
  { reminder, part }: Match,
  context: Context,
): Promise<{ taken: Schedule[]; sayRest: string[] } | undefined> {
  const { id, repeat } = reminder;
  if (!part || !repeat) return undefined;
  const { divide } = await import('./schedule/series.ts');
  const { rest, taken } = divide({ ...reminder, repeat }, { part, now: context.now });
  await (rest ? updateReminder(context.db, { id, schedule: rest }) : deleteReminders(context.db, [id]));
  if (!rest) return { taken, sayRest: [] };
  const usual = rest.repeat && 'rule' in rest.repeat ? { ...rest, repeat: { ...rest.repeat, skips: [] } } : rest;
  return { taken, sayRest: [tell(context, 'still_comes', { schedule: saySchedule(usual, context) })] };
}

export async function changeReminder(input: Asked & { text?: Words }, context: Context): Promise<ToolOutput> {
  const { db } = context;
  const [match, another] = await choose(input, context);
  if (!match || another) decline(context, 'one_at_a_time');
  const { reminder } = match;
  const { plan, isHidden, language } = reminder;
  const text = input.text?.trim() ? checkedText(input.text, context) : reminder.text;
  // Words from a private conversation make the reminder that conversation's, or they would be stored when it fires.
  const privateSource = context.isPrivate && text !== reminder.text ? context.conversationId : undefined;
  const conversationId = privateSource ?? reminder.conversationId;
  if (plan && (input.text?.trim() || plan.needsApproval)) decline(context, 'routine_fixed');
  if ((await import('./schedule/series.ts')).crowdedDays(reminder, match.part).length > 0) decline(context, 'crowded');
  const keepsTime = input.text?.trim() && phrasesIn(input.when).length === 0;
  const move = async (base: Schedule): Promise<Schedule> =>
    keepsTime ? base : scheduleFrom(input.when, { ...context, base });
  const sayNow = (schedules: Schedule[]): string =>
    tell(context, 'changed', {
      name: capitalised(sayName({ plan, text, isHidden }, context)),
      when: list(
        schedules.map((schedule) => readBack(schedule, context)),
        context,
      ),
    });

  const divided = await takeOut(match, context);
  if (!divided) {
    const schedule = await move(reminder);
    await updateReminder(db, { id: reminder.id, text, conversationId, schedule: keepsTime ? undefined : schedule });
    return confirmed([sayNow([schedule])], reminder.id, schedule, context);
  }
  const all = await Promise.all(divided.taken.map(move));
  // Two occurrences that are moved to one instant become one.
  const moved = [...new Map(all.map((one) => [JSON.stringify([one.dueAt, one.repeat]), one])).values()];
  if (moved.length === 0) decline(context, 'none_like_that');
  const ids: string[] = [];
  for (const schedule of moved) ids.push(await insertReminder(db, { conversationId, text, language, schedule, plan }));
  return confirmed([sayNow(moved), ...divided.sayRest], ids[0] as string, moved[0] as Schedule, context);
}

/**
 * Sets the reminder that fired last, or the delivery with this id, again. A repeat goes on as it was. The new reminder
 * takes the id of the latest delivery, so a second snooze, from any device, replaces the first.
 */
export async function snoozeReminder(
  { id, when }: { id?: string; when?: Phrases },
  context: Context,
): Promise<ToolOutput> {
  const { db, now } = context;
  await lockReminders(db);
  const fired = await withPrivacy(id ? await firedReminders(db, new Date(0)) : await justFired(db, now), context);
  const delivery = fired.find((candidate) => !id || candidate.id === id) ?? decline(context, 'none_fired');
  const { text, conversationId, isHidden } = delivery;
  const same = fired.filter((other) => other.text === text && other.conversationId === conversationId);
  const latest = same[0] ?? delivery;
  await markSeen(db, [delivery.id, latest.id]);
  await deleteReminders(db, [latest.id]);
  const again = {
    id: latest.id,
    text,
    conversationId,
    isHidden,
    when: phrasesIn(when).length > 0 ? when : USUAL_SNOOZE,
  };
  // A button has no language of its own.
  return setReminder(again, id ? { ...context, language: delivery.language } : context);
}

export async function cancelReminders(asked: Asked, context: Context): Promise<ToolOutput> {
  const chosen = await choose(asked, context);
  const { sayMatch } = await import('./choice/choose.ts');
  const rests: string[] = [];
  for (const match of chosen) {
    const divided = await takeOut(match, context);
    if (divided) rests.push(...divided.sayRest);
    else await deleteReminders(context.db, [match.reminder.id]);
  }
  const [kind, otherKind] = new Set(chosen.map(({ reminder }) => kindOf(reminder)));
  const what =
    chosen.length > MAX_NAMED
      ? tell(context, 'several', { count: chosen.length, kind: otherKind ? 'reminder' : kind })
      : list(
          chosen.map((one) => sayMatch(one, context)),
          context,
        );
  const rest = chosen.length > 1 && rests.length > 0 ? [tell(context, 'others_stay')] : rests;
  const say = [tell(context, 'cancelled', { what }), ...rest].join(' ');
  return { say, data: { ids: chosen.map(({ reminder }) => reminder.id) } };
}
