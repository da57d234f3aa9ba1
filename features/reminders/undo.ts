import { Conflict, type RowChange, rowOf, type UndoContext, type UndoHooks } from '#agent/index';
import { advance } from './delivery/deliver.ts';
import { say } from './replies.ts';
import { kindOf } from './say.ts';
import { listReminders, lockReminders, MAX_REMINDERS, type Plan, updateReminder, withPrivacy } from './store.ts';

/** A second snooze makes the reminder anew, with a `position` that no undo can set. */
const BOOKKEEPING = ['occurrence', 'queued', 'position'];
const MAX_NAMED = 3;

type Image = { conversation_id: string; text: string; plan: Plan | null };

async function describe(made: RowChange[], context: UndoContext): Promise<string[]> {
  const { language } = context;
  // Moving one day of a repeat made a reminder for that day, which is not worth a sentence.
  const back = made.filter(({ after }) => after);
  const told = (back.length > 0 ? back : made) as RowChange<Image>[];
  if (told.length > MAX_NAMED)
    return [say(language, back.length > 0 ? 'undo_many' : 'undo_many_gone', { count: told.length })];
  const rows = told.map(rowOf).map((row) => ({ ...row, conversationId: row.conversation_id }));
  return (await withPrivacy(rows, context)).map(({ text, plan, isHidden }) => {
    const kind = isHidden ? 'hidden' : kindOf({ plan, text });
    return say(language, back.length > 0 ? 'undo_back' : 'undo_gone', {
      name: say(language, 'undo_name', { kind, text }),
    });
  });
}

export const undo: UndoHooks = {
  // Delivery moves a repeating one on, and that is no change of the user's.
  tables: { reminders: { bookkeeping: ({ repeat }) => (repeat ? [...BOOKKEEPING, 'due_at'] : BOOKKEEPING) } },
  prepare: (wanted, { db }) => lockReminders(db).then(() => wanted),
  /** Each gets a new job. One that came due meanwhile is told late, but a repeat goes on from now, and a routine never acts late. */
  async settle(made, { db, now }) {
    const all = await listReminders(db);
    if (all.length > MAX_REMINDERS) throw new Conflict();
    const ids = new Set(made.map(({ after }) => after?.id));
    for (const reminder of all.filter(({ id }) => ids.has(id))) {
      const { id, dueAt, repeat, plan } = reminder;
      if (dueAt <= now && repeat) await advance(db, reminder, now);
      else if (dueAt <= now && plan) throw new Conflict();
      else await updateReminder(db, { id, schedule: reminder });
    }
  },
  describe,
};
