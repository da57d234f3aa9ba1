import { readTurns } from '#agent/conversations/results';
import { tellConversation } from '#agent/conversations/tell';
import type { Needs } from '#agent/index';
import type { Db } from '#db/database';
import type { Queue, QueueOptions } from '#db/queue';
import { json } from '#db/storable';
import { messageOf, SaysoError, tryOr } from '#protocol/index';
import { log } from '#runtime/log';
import { say } from '../replies.ts';
import { sayDue, sayIfLate } from '../say.ts';
import { type Delivery, deleteReminders, type Plan, type StoredReminder, updateReminder } from '../store.ts';
import { postToWebhook } from './webhook.ts';

export type Job = 'reminder' | 'routine' | 'webhook';

export type Deliverer = Needs<'db' | 'events' | 'hostId' | 'privateTexts' | 'mcp' | 'turns' | 'settings'>;

/** The next occurrence is counted from now, so a repeat that was missed many times is delivered once. */
export async function advance(tx: Db, { id, repeat, timeZone, dueAt }: StoredReminder, now: Date): Promise<void> {
  if (!repeat) return deleteReminders(tx, [id]);
  const { nextOccurrence } = await import('#language/schedule/occurrences');
  const next = nextOccurrence(repeat, { timeZone, after: now > dueAt ? now : dueAt });
  await (next ? updateReminder(tx, { id, schedule: { repeat, timeZone, dueAt: next } }) : deleteReminders(tx, [id]));
}

/** Each job claims its row in the transaction that does the work, so running one twice does it once. */
export function jobHandlers(parts: Deliverer): QueueOptions<Job>['handlers'] {
  const { db, privateTexts, events, hostId, mcp, turns, settings } = parts;
  const deliveryOf = (id: string) => db.selectFrom('deliveries').selectAll().where('id', '=', id).executeTakeFirst();

  /** A broken settings file holds up the webhook, which is retried, and not the reminder. */
  const hasWebhook = (): boolean => tryOr(() => settings().webhookUrl !== undefined, true);

  /** A private conversation shows the reminder from memory, as it does its other turns. */
  async function holdIfPrivate({ id, announcement }: Delivery): Promise<void> {
    const [turn] = await readTurns(db, { turnId: id });
    if (!turn || turn.reply || !announcement) return;
    privateTexts.end({ result: { ...turn, reply: announcement }, trace: null, outside: false, isPrivate: true });
  }

  function announce({ id, kind, conversationId, announcement }: Delivery, queue: Queue<Job>): void {
    if (announcement && kind !== 'timer')
      events.emit({ type: 'announcement', id, kind, conversationId, text: announcement });
    events.changed('reminders');
    queue.wake(announcement ? 'webhook' : 'routine');
  }

  async function replyOf(
    { id: turnId, conversationId, text, language }: Delivery,
    { task, tools, lostServer }: Plan,
    timeZone: string,
  ): Promise<string> {
    if (lostServer) return say(language, 'routine_lost_server', { text, server: lostServer });
    try {
      await turns.submit({ turnId, conversationId, text, task }, { ...settings(), timeZone }, { routine: { tools } });
    } catch (error) {
      if (!(error instanceof SaysoError) || error.code === 'busy' || error.code === 'database') throw error;
      return say(language, 'routine_not_started', { text, error: messageOf(error) });
    }
    const { status, reply, error } = await turns.wait(turnId);
    if (status === 'failed') return say(language, 'routine_failed', { text, error: error?.message ?? '' }).trim();
    return reply || say(language, status === 'cancelled' ? 'routine_stopped' : 'routine_ran', { text });
  }

  return {
    async reminder(id, queue) {
      const delivery = await db.transaction().execute(async (tx) => {
        const reminder = await tx
          .selectFrom('reminders')
          .selectAll()
          .where('occurrence', '=', id)
          .forUpdate()
          .executeTakeFirst();
        if (reminder?.follows?.isGone) await deleteReminders(tx, [reminder.id]);
        if (!reminder || reminder.follows?.isGone) return undefined;
        const { conversationId, text, language, timeZone, dueAt, plan } = reminder;
        const at = new Date();
        const announcement = plan ? null : sayDue(reminder, at);
        const toPost = !plan && hasWebhook();
        await advance(tx, reminder, at);
        if (announcement)
          await tellConversation(tx, { id, conversationId, hostId, task: 'reminder', text: announcement });
        if (plan || toPost) await queue.send(tx, { name: plan ? 'routine' : 'webhook', id });
        const fired = { id, conversationId, text, language, timeZone, dueAt, at, announcement, toPost, seen: false };
        return tx
          .insertInto('deliveries')
          .values({ ...fired, kind: plan ? 'routine' : 'reminder', plan: plan && json(plan) })
          .returningAll()
          .executeTakeFirstOrThrow();
      });
      if (delivery) await holdIfPrivate(delivery).finally(() => announce(delivery, queue));
    },

    async routine(id, queue) {
      mcp.current();
      await mcp.reviewed();
      const running = await deliveryOf(id);
      if (!running?.plan || running.announcement !== null) return;
      const { plan, dueAt, at, timeZone, language } = running;
      const announcement = (await replyOf(running, plan, timeZone)) + sayIfLate(dueAt, { now: at, timeZone, language });
      const delivery = await db.transaction().execute(async (tx) => {
        const told = await tx
          .updateTable('deliveries')
          .set({ announcement, toPost: hasWebhook() })
          .where('id', '=', id)
          .where('announcement', 'is', null)
          .returningAll()
          .executeTakeFirst();
        if (told?.toPost) await queue.send(tx, { name: 'webhook', id });
        return told;
      });
      if (delivery) announce(delivery, queue);
    },

    async webhook(id) {
      const delivery = await deliveryOf(id);
      if (!delivery?.toPost) return;
      await postToWebhook(delivery, settings()).catch((error: unknown) => {
        log.warn('the webhook failed, and will be tried again', { error, deliveryId: id });
        throw error;
      });
      await db.updateTable('deliveries').set({ toPost: false }).where('id', '=', id).execute();
    },
  };
}
