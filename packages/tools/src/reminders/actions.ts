import type { Db } from '#db/database';
import { refuse } from '../everyday/refuse.ts';
import { capitalised, counted, oneLine } from '../everyday/words/sentence.ts';
import type { ToolOutput } from '../tool.ts';
import { chooseReminders, sayReminder } from './choose.ts';
import { WHAT_ABOUT, WHEN } from './questions.ts';
import { ALARM, readBack, sayName } from './say.ts';
import type { Moment } from './schedule.ts';
import {
  deleteReminders,
  firedReminders,
  insertReminder,
  listReminders,
  markSeen,
  type Plan,
  type Schedule,
  updateReminder,
} from './store.ts';

const MAX_TEXT_CHARS = 1000;
const USUAL_SNOOZE = 'in 10 minutes';
export const SNOOZABLE_MS = 86_400_000;
const NO_HOST =
  ' Sayso will not be running then, so it would come late. Keep `sayso serve` running, or run `sayso service install`.';

/** What tools and protocol methods alike act in. `db` is a transaction. */
export interface Context {
  db: Db;
  now: Date;
  timeZone: string;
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
  input: { text: Words; when: Words; conversationId: string; plan?: Plan },
  context: Context,
): Promise<ToolOutput> {
  const { plan, conversationId } = input;
  const text = checkedText(input.text);
  const schedule = await scheduleFrom(input.when, { ...context, waking: /^(?:alarm|wake up|get up)$/i.test(text) });
  const id = await insertReminder(context.db, { conversationId, text, schedule, plan });
  const when = readBack(schedule, context);
  if (plan) return confirmed(`I'll run "${text}" ${when}, ${sayPlan(plan)}.`, id, schedule, context);
  const sentence = text === ALARM ? `Your alarm will ring ${when}.` : `I'll remind you ${when}: ${text}.`;
  return confirmed(sentence.replace(/(?<=[.!?])\.$/, ''), id, schedule, context);
}

export function sayPlan({ task, tools }: Pick<Plan, 'task' | 'tools'>): string {
  return `with the ${task} task and ${tools.length ? `only these tools: ${tools.join(', ')}` : 'no tools'}`;
}

export async function changeReminder(
  input: { which?: Words; when?: Words; text?: Words },
  context: Context,
): Promise<ToolOutput> {
  const { db, now, timeZone } = context;
  const [reminder, another] = chooseReminders(await listReminders(db), input.which ?? '', context);
  if (!reminder || another) refuse('I can change only one at a time.');
  const text = input.text?.trim() ? checkedText(input.text) : undefined;
  if (reminder.plan && (text || reminder.plan.needsApproval)) {
    refuse('That routine was allowed as it is. Cancel it, and set a new one.');
  }
  const moved =
    text && !input.when?.trim() ? undefined : await scheduleFrom(input.when, { now, timeZone, base: reminder });
  if (!(await updateReminder(db, { id: reminder.id, text, schedule: moved }))) refuse('That reminder has just fired.');
  const name = capitalised(sayName({ ...reminder, text: text ?? reminder.text }));
  return confirmed(`${name} is now ${readBack(moved ?? reminder, context)}.`, reminder.id, moved ?? reminder, context);
}

/** Sets the reminder that fired last, or the delivery with this id, again. A repeat goes on as it was. */
export async function snoozeReminder(
  { id, when }: { id?: string; when?: Words },
  context: Context,
): Promise<ToolOutput> {
  const { db, now } = context;
  const fired = await firedReminders(db, new Date(id ? 0 : now.getTime() - SNOOZABLE_MS));
  const delivery = fired.find((candidate) => !id || candidate.id === id) ?? refuse('No reminder has just fired.');
  await markSeen(db, [delivery.id]);
  const { text, conversationId } = delivery;
  return setReminder({ text, conversationId, when: when?.trim() || USUAL_SNOOZE }, context);
}

export async function cancelReminders({ which }: { which?: Words }, context: Context): Promise<ToolOutput> {
  const chosen = chooseReminders(await listReminders(context.db), which ?? '', context);
  const ids = chosen.map(({ id }) => id);
  await deleteReminders(context.db, ids);
  const what =
    chosen.length > 3
      ? counted(chosen.length, 'reminder')
      : chosen.map((one) => sayReminder(one, context)).join(' and ');
  return { say: `Cancelled ${what}.`, data: { ids } };
}
