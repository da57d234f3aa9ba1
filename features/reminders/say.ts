import { sayClock, sayInstant, saySchedule } from '#language/schedule/say';
import { clockAtInstant } from '#language/schedule/times';
import { type Listener, say, tell } from './replies.ts';
import type { NamedReminder, Plan, StoredReminder } from './store.ts';
import { describeUses } from './uses.ts';

/** The subject of a reminder that only rings, in every language. */
export const ALARM = 'alarm';

/** A delivery this long after its time says that it is late. */
const LATE_MS = 60_000;

/** With a full stop, unless it ends in the user's own. */
export const ended = (sentence: string): string => (/[.!?]$/.test(sentence) ? sentence : `${sentence}.`);

export const kindOf = ({ plan, text }: Pick<StoredReminder, 'text' | 'plan'>): string =>
  plan ? 'routine' : text === ALARM ? 'alarm' : 'reminder';

/** 'the reminder "call the bank"', or "a private reminder". */
export function sayName(
  { text, plan, isHidden }: Pick<NamedReminder, 'text' | 'plan' | 'isHidden'>,
  listener: Listener,
): string {
  const kind = kindOf({ plan, text });
  return tell(listener, 'name', { kind: isHidden && kind !== 'alarm' ? `hidden_${kind}` : kind, text });
}

export function sayScheduled(reminder: NamedReminder, when: string, listener: Listener): string {
  const [first = ''] = /^\p{L}*/u.exec(when) ?? [];
  return tell(listener, 'scheduled', { name: sayName(reminder, listener), first, rest: when.slice(first.length) });
}

export const sayReminder = (reminder: NamedReminder, listener: Listener): string =>
  sayScheduled(reminder, saySchedule(reminder, listener), listener);

export const sayPlan = ({ tools }: Pick<Plan, 'tools'>, language: string): string =>
  say(language, 'plan', { count: tools.length, uses: describeUses(tools, language) });

/** A sentence to follow a delivery that is late, with its leading space. Otherwise nothing. */
export function sayIfLate(dueAt: Date, listener: Listener): string {
  const isLate = listener.now.getTime() - dueAt.getTime() > LATE_MS;
  return isLate ? ` ${tell(listener, 'late', { instant: sayInstant(dueAt, listener) })}` : '';
}

export function sayDue({ text, dueAt, timeZone, language }: StoredReminder, now: Date): string {
  const listener = { now, timeZone, language };
  const due =
    text === ALARM
      ? tell(listener, 'alarm_due', { clock: sayClock(clockAtInstant(dueAt, timeZone), listener) })
      : ended(tell(listener, 'due', { text }));
  return due + sayIfLate(dueAt, listener);
}
