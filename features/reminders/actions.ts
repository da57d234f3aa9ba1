import type { ToolOutput } from '#agent/index';
import { capitalised, counted, listed, oneLine } from '#language/sentence';
import { refuse } from '#protocol/index';
import type { Match } from './match.ts';
import { ALARM, isWaking, readBack, sayName, saySchedule, WHAT_ABOUT, WHEN } from './say.ts';
import type { Moment } from './schedule.ts';
import {
  deleteReminders,
  firedReminders,
  insertReminder,
  justFired,
  lockReminders,
  markSeen,
  type Plan,
  type Reader,
  type Schedule,
  updateReminder,
  withPrivacy,
} from './store.ts';

const MAX_TEXT_CHARS = 1000;
const USUAL_SNOOZE = 'in 10 minutes';
const NO_HOST =
  ' Sayso will not be running then, so it would come late. Keep `sayso serve` running, or run `sayso service install`.';

/** What tools and protocol methods alike act in. `db` is a transaction. */
export interface Context extends Reader {
  now: Date;
  timeZone: string;
  /** The user's own words, when they asked in words. */
  request?: string;
  /** Whether a host will be there to deliver it. */
  isCovered(schedule: Schedule): boolean;
}

type Words = string | null | undefined;

/** The date libraries load with the first reminder, not with the host. */
async function scheduleFrom(when: Words, moment: Moment): Promise<Schedule> {
  if (!when?.trim()) refuse(WHEN);
  return (await import('./schedule.ts')).resolveSchedule(when, moment);
}

function checkedText(text: Words): string {
  const line = oneLine(text ?? '');
  if (line.length > MAX_TEXT_CHARS) refuse(`A reminder can have ${MAX_TEXT_CHARS} characters at most.`);
  return line || refuse(WHAT_ABOUT);
}

function confirmed(sentence: string, id: string, schedule: Schedule, { isCovered }: Context): ToolOutput {
  return { say: sentence + (isCovered(schedule) ? '' : NO_HOST), data: { id, dueAt: schedule.dueAt.toISOString() } };
}

export async function setReminder(
  input: { id?: string; text: Words; when: Words; conversationId: string; plan?: Plan; isHidden?: boolean },
  context: Context,
): Promise<ToolOutput> {
  const { plan, conversationId } = input;
  const text = checkedText(input.text);
  const schedule = await scheduleFrom(input.when, { ...context, waking: isWaking(text) });
  const id = await insertReminder(context.db, { id: input.id, conversationId, text, schedule, plan });
  const when = readBack(schedule, context);
  if (plan) return confirmed(`I'll run "${text}" ${when}, ${sayPlan(plan)}.`, id, schedule, context);
  const reminding = input.isHidden ? `again ${when}. It is a private reminder` : `${when}: ${text}`;
  const sentence = text === ALARM ? `Your alarm will ring ${when}.` : `I'll remind you ${reminding}.`;
  return confirmed(sentence.replace(/(?<=[.!?])\.$/, ''), id, schedule, context);
}

export function sayPlan({ task, tools }: Pick<Plan, 'task' | 'tools'>): string {
  return `with the ${task} task and ${tools.length ? `only these tools: ${tools.join(', ')}` : 'no tools'}`;
}

async function choose({ which, when }: { which?: Words; when?: Words }, context: Context): Promise<Match[]> {
  const { chooseReminders } = await import('./choose.ts');
  const asked = { which: which ?? '', when: when ?? undefined, request: context.request };
  return chooseReminders(await withPrivacy(await lockReminders(context.db), context), asked, context);
}

/** Takes the named occurrences out of a repeat, and says what is left of it. Undefined when all of it was named. */
async function takeOut(
  { reminder, part }: Match,
  context: Context,
): Promise<{ taken: Schedule[]; sayRest: string } | undefined> {
  const { id, repeat } = reminder;
  if (!part || !repeat) return undefined;
  const { divide } = await import('./series.ts');
  const { rest, taken } = divide({ ...reminder, repeat }, { part, now: context.now });
  await updateReminder(context.db, { id, schedule: rest });
  const usual = { ...rest, repeat: rest.repeat && { ...rest.repeat, skips: [] } };
  return { taken, sayRest: ` Otherwise it still comes ${saySchedule(usual, context)}.` };
}

export async function changeReminder(
  input: { which?: Words; when?: Words; text?: Words },
  context: Context,
): Promise<ToolOutput> {
  const { db, now, timeZone } = context;
  const [match, another] = await choose(input, context);
  if (!match || another) refuse('I can change only one at a time.');
  const { reminder } = match;
  const { plan, isHidden } = reminder;
  const text = input.text?.trim() ? checkedText(input.text) : reminder.text;
  // Words from a private conversation make the reminder that conversation's, or they would be stored when it fires.
  const privateSource = context.isPrivate && text !== reminder.text ? context.conversationId : undefined;
  const conversationId = privateSource ?? reminder.conversationId;
  if (plan && (input.text?.trim() || plan.needsApproval)) {
    refuse('That routine was allowed as it is. Cancel it, and set a new one.');
  }
  if ((await import('./series.ts')).crowdedDays(reminder, match.part).length > 0) {
    refuse('That one comes many times a day. I can skip a whole day of it, but not change one.');
  }
  const keepsTime = input.text?.trim() && !input.when?.trim();
  const move = async (base: Schedule): Promise<Schedule> =>
    keepsTime ? base : scheduleFrom(input.when, { now, timeZone, base });
  const name = capitalised(sayName({ plan, text, isHidden }));

  const divided = await takeOut(match, context);
  if (!divided) {
    const schedule = await move(reminder);
    await updateReminder(db, { id: reminder.id, text, conversationId, schedule: keepsTime ? undefined : schedule });
    return confirmed(`${name} is now ${readBack(schedule, context)}.`, reminder.id, schedule, context);
  }
  const moved = await Promise.all(divided.taken.map(move));
  const ids: string[] = [];
  for (const schedule of moved) ids.push(await insertReminder(db, { conversationId, text, schedule, plan }));
  const times = listed(moved.map((schedule) => readBack(schedule, context)));
  return confirmed(`${name} is now ${times}.${divided.sayRest}`, ids[0] as string, moved[0] as Schedule, context);
}

/**
 * Sets the reminder that fired last, or the delivery with this id, again. A repeat goes on as it was. The new reminder
 * takes the id of the latest delivery, so a second snooze, from any device, replaces the first.
 */
export async function snoozeReminder(
  { id, when }: { id?: string; when?: Words },
  context: Context,
): Promise<ToolOutput> {
  const { db, now } = context;
  await lockReminders(db);
  const fired = await withPrivacy(id ? await firedReminders(db, new Date(0)) : await justFired(db, now), context);
  const delivery = fired.find((candidate) => !id || candidate.id === id) ?? refuse('No reminder has just fired.');
  const { text, conversationId, isHidden } = delivery;
  const same = fired.filter((other) => other.text === text && other.conversationId === conversationId);
  const latest = same[0] ?? delivery;
  await markSeen(db, [delivery.id, latest.id]);
  await deleteReminders(db, [latest.id]);
  return setReminder({ id: latest.id, text, conversationId, isHidden, when: when?.trim() || USUAL_SNOOZE }, context);
}

export async function cancelReminders({ which }: { which?: Words }, context: Context): Promise<ToolOutput> {
  const chosen = await choose({ which }, context);
  const { sayMatch } = await import('./choose.ts');
  const rests: string[] = [];
  for (const match of chosen) {
    const divided = await takeOut(match, context);
    if (divided) rests.push(divided.sayRest);
    else await deleteReminders(context.db, [match.reminder.id]);
  }
  const what =
    chosen.length > 3 ? counted(chosen.length, 'reminder') : chosen.map((one) => sayMatch(one, context)).join(' and ');
  const rest =
    chosen.length > 1 && rests.length > 0 ? ' Those that repeat still come on their other days.' : rests.join('');
  return { say: `Cancelled ${what}.${rest}`, data: { ids: chosen.map(({ reminder }) => reminder.id) } };
}
