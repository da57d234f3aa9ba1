import type { Needs, ToolOutput } from '#agent/index';
import { usualLanguage } from '#language/detect';
import { saySchedule } from '#language/schedule/say';
import { type Handlers, type MethodsOf, usageError } from '#protocol/index';
import { type Context, cancelReminders, changeReminder, snoozeReminder } from './actions.ts';
import type { Scheduler } from './delivery/scheduler.ts';
import type { protocol, Reminder } from './protocol.ts';
import type { Listener } from './replies.ts';
import { comingReminders, type Delivery, markSeen, type StoredReminder, unseenDeliveries } from './store.ts';

type ReminderParts = Needs<'db' | 'events'> & Pick<Context, 'isCovered'> & { scheduler: Scheduler };

function shown(row: StoredReminder | Delivery, listener: Listener): Reminder {
  const { id, text, dueAt, plan, conversationId } = row;
  const [repeat, announcement] = 'repeat' in row ? [row.repeat, null] : [null, row.announcement];
  return {
    id,
    kind: plan ? 'routine' : 'reminder',
    state: announcement ? 'unseen' : 'scheduled',
    text,
    dueAt: dueAt.toISOString(),
    timeZone: row.timeZone,
    when: saySchedule({ ...row, repeat }, listener),
    repeats: repeat !== null,
    tools: plan?.tools ?? [],
    announcement,
    conversationId,
  };
}

export function reminderHandlers(
  { db, events, scheduler, isCovered }: ReminderParts,
  settings: () => { timeZone: string; language: string },
): Handlers<MethodsOf<typeof protocol>> {
  function listener(): Listener {
    const { timeZone, language } = settings();
    return { now: new Date(), timeZone, language: usualLanguage(language) };
  }

  async function act(action: (context: Context) => Promise<ToolOutput>) {
    const { say } = await db.transaction().execute((tx) => action({ db: tx, ...listener(), isCovered }));
    events.changed('reminders');
    return { say };
  }

  async function scheduled(id: string): Promise<string> {
    const row = await db.selectFrom('reminders').select('id').where('id', '=', id).executeTakeFirst();
    if (!row) throw usageError(`No reminder ${id} is scheduled. \`sayso reminders\` lists them.`);
    return row.id;
  }

  return {
    async 'reminder.list'({ state }) {
      await scheduler.caughtUp();
      const unseen = state === 'scheduled' ? [] : await unseenDeliveries(db);
      const rows = [...unseen, ...(state === 'unseen' ? [] : await comingReminders(db))];
      const reader = listener();
      return { reminders: rows.map((row) => shown(row, reader)) };
    },
    async 'reminder.acknowledge'({ ids }) {
      await markSeen(db, ids);
      events.changed('reminders');
      return {};
    },
    async 'reminder.change'({ id, ...changes }) {
      const which = await scheduled(id);
      return act((context) => changeReminder({ which, ...changes }, context));
    },
    'reminder.snooze': ({ id, minutes }) =>
      act((context) => snoozeReminder({ id, when: minutes ? `in ${minutes} minutes` : undefined }, context)),
    async 'reminder.cancel'({ id }) {
      const which = await scheduled(id);
      return act((context) => cancelReminders({ which }, context));
    },
  };
}
