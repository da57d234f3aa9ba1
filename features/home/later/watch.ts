import { tellConversation } from '#agent/conversations/tell';
import type { Needs } from '#agent/index';
import { isRefusal } from '#agent/tools/tool';
import { capitalised } from '#language/sentence';
import { logFailure } from '#runtime/log';
import { createQueue } from '#runtime/promises';
import { watchWallClock } from '#runtime/wall-clock';
import { describeExact } from '../calls.ts';
import type { House } from '../link/house.ts';
import type { Done } from '../orders/carry-out.ts';
import { say } from '../replies.ts';
import { deletePlans, listPlans, type Plan } from './plans.ts';

/** A change that is later than this would be a surprise, so it is only told of. */
const MAX_LATE_MS = 5 * 60_000;
const RETRY_MS = 2000;

/** Carries each plan out at its time, as a turn in the conversation that made it. */
export function watchPlans(host: Needs<'db' | 'events' | 'hostId' | 'settings' | 'turns'>, house: House) {
  const { db, events, hostId, settings, turns } = host;
  const inTurn = createQueue();
  const clock = watchWallClock(check);
  let waiting = 0;
  let closed = false;

  const announce = ({ id, conversationId }: Plan, text: string): void =>
    events.emit({ type: 'announcement', id, kind: 'home', conversationId, text });

  async function tellIfShort(plan: Plan, what: string): Promise<void> {
    const { status, reply, receipts } = await turns.wait(plan.id);
    const unanswered = (receipts.at(-1)?.data as Done | undefined)?.forClients?.unanswered ?? [];
    if (status !== 'completed' || unanswered.length > 0)
      announce(plan, `${say(plan.language, 'was_to', { what })} ${reply}`);
  }

  async function carryOut(plan: Plan): Promise<void> {
    const { id, conversationId, call, language, dueAt } = plan;
    await house.refresh();
    const what = describeExact(call.arguments, house.known(), language);
    if (Date.now() - dueAt.getTime() > MAX_LATE_MS) {
      const text = say(language, 'missed', { what });
      const wasBegun = await db.selectFrom('turns').select('id').where('id', '=', id).executeTakeFirst();
      if (wasBegun) return;
      await tellConversation(db, { id, conversationId, hostId, task: 'home', text });
      return announce(plan, text);
    }
    // Whatever needed an approval got it when it was planned.
    const request = { turnId: id, conversationId, text: capitalised(what), call: { ...call }, allow: [call.tool] };
    try {
      await turns.submit(request, settings(), { routine: { tools: [call.tool] } });
    } catch (error) {
      if (isRefusal(error)) return;
      throw error;
    }
    tellIfShort(plan, what).catch(logFailure('waiting for a planned change failed'));
  }

  async function review(): Promise<void> {
    const plans = closed ? [] : await listPlans(db);
    const due = plans.filter(({ dueAt }) => dueAt.getTime() <= Date.now());
    for (const plan of due) await carryOut(plan).then(() => deletePlans(db, [plan.id]));
    waiting = plans.length - due.length;
    clock.set(plans[due.length]?.dueAt.getTime() ?? Number.POSITIVE_INFINITY);
    if (due.length > 0) events.changed('home');
  }

  function check(): void {
    inTurn(review).catch(() => clock.set(Date.now() + RETRY_MS));
  }

  return {
    check,
    isBusy: (): boolean => waiting > 0,
    close(): Promise<void> {
      closed = true;
      clock.close();
      return inTurn(async () => {});
    },
  };
}
