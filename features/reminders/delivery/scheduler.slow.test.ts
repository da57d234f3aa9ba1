import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { sql } from 'kysely';
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { migrationText } from '#db/migrate';
import { overridesFrom, saveSettings } from '#server/installation';
import { databaseKinds } from '#test/databases';
import { calling, type TestHost, testHost } from '#test/host';

const PATIENT = { timeout: 30_000, interval: 50 };
const overrides = overridesFrom({ SAYSO_TIME_ZONE: 'UTC' });
const signal = new AbortController().signal;

describe.each(databaseKinds)('reminders on the %s database', (kind) => {
  let t: TestHost;
  const posts: { headers: IncomingHttpHeaders; body: string }[] = [];
  const statuses: number[] = [];
  const webhook = createServer(async (request, response) => {
    posts.push({ headers: request.headers, body: await text(request) });
    response.writeHead(statuses.shift() ?? 200).end();
  });

  const api = () => t.host.handlersFor(overrides);
  const list = async (state?: 'scheduled' | 'unseen') => (await api()['reminder.list']({ state }, signal)).reminders;
  const announced = () => t.events.flatMap((event) => (event.type === 'announcement' ? [event] : []));
  const told = (count = 1) => vi.waitFor(() => expect(announced()).toHaveLength(count), PATIENT).then(announced);
  const reply = async (request: string) => (await t.ask(request, {}, { timeZone: 'UTC' })).reply;

  /** As if the time had come, or had gone by while the machine slept. */
  async function makeDue(agoMs = 0) {
    await t.host.db
      .updateTable('reminders')
      .set({ dueAt: new Date(Date.now() - agoMs), queued: false })
      .execute();
    t.host.events.emit({ type: 'changed', what: 'reminders' });
  }
  function useWebhook() {
    const webhookUrl = `http://127.0.0.1:${(webhook.address() as AddressInfo).port}/topic`;
    saveSettings(t.host.home, overrides, { webhookUrl, webhookToken: 'tk_1' });
  }

  beforeAll(async () => {
    await once(webhook.listen(0, '127.0.0.1'), 'listening');
    t = await testHost(kind);
  });
  afterAll(() => void webhook.close());
  beforeEach(async () => {
    await t.host.db.deleteFrom('reminders').execute();
    await t.host.db.deleteFrom('deliveries').execute();
    await t.host.db.deleteFrom('timers').execute();
    await t.host.timers.refresh();
    saveSettings(t.host.home, overrides, { webhookUrl: null });
    posts.length = 0;
    t.script({});
  });

  test('a host with no reminders never starts pg-boss', async () => {
    await reply('what time is it');
    expect(await list()).toEqual([]);
    expect(await t.host.db.introspection.getSchemas()).not.toContainEqual({ name: 'pgboss' });
  });

  test('one fires into the conversation that set it, and is kept until it is acknowledged', async () => {
    const set = await t.ask('Remind me in 1 second to call Zoë');
    expect(set).toMatchObject({ status: 'completed', task: 'reminder', modelCalls: 0 });
    const { conversationId } = set;
    const [event] = await told();
    expect(event).toMatchObject({ kind: 'reminder', conversationId, text: 'Reminder: call Zoë.' });

    const { turns } = await api()['conversation.turns']({ conversationId, limit: 9 }, signal);
    expect(turns.map((turn) => turn.reply)).toEqual([set.reply, 'Reminder: call Zoë.']);
    expect(await list()).toMatchObject([{ id: event?.id, state: 'unseen' }]);
    await api()['reminder.acknowledge']({ ids: [event?.id ?? ''] }, signal);
    expect(await list()).toEqual([]);
  });

  test('a repeat that was missed for days comes once, says that it is late, and goes on', async () => {
    await reply('remind me every day at 1 pm to stretch');
    await makeDue(3 * 86_400_000);
    expect((await told())[0]?.text).toMatch(/^Reminder: stretch\. This is late: it was due on /);
    const [unseen, next, ...more] = await list();
    expect([unseen?.state, next?.when, more]).toEqual(['unseen', 'every day at 1 pm', []]);
    expect(Date.parse(next?.dueAt ?? '')).toBeGreaterThan(Date.now());
  });

  test('a missing subject and time are asked for, and the answers complete it', async () => {
    expect(await reply('set a reminder')).toBe('What should I remind you about?');
    expect(await reply('call the bank')).toBe('When should that be?');
    expect(await reply('tomorrow')).toBe('At what time?');
    expect(await reply('nine')).toMatch(/^I'll remind you tomorrow at 9 am: call the bank\./);
    expect(await list()).toHaveLength(1);
    expect(t.requests).toEqual([]);
  });

  test('they are listed, moved, snoozed and cancelled with no model', async () => {
    await reply('remind me tomorrow at 9 to call the bank');
    expect(await reply('move it to 10')).toMatch(/^The reminder "call the bank" is now tomorrow at 10 am\./);
    await reply('remind me tomorrow at 4 to call the vet');
    await reply('wake me at 7 on weekdays');
    expect(await reply('what alarms do I have')).toBe('The alarm every weekday at 7 am.');
    expect(await reply('cancel the call reminder')).toMatch(/^Which one: .*bank.* or .*vet.*\?$/);
    expect(await reply('the second one')).toBe('Cancelled the reminder "call the vet" tomorrow at 4 pm.');
    expect(await reply('cancel my alarm')).toBe('Cancelled the alarm every weekday at 7 am.');

    await makeDue();
    await told();
    expect(await reply('snooze for five minutes')).toMatch(/^I'll remind you .*: call the bank\.$/);
    const [snoozed, ...rest] = await list();
    expect([Math.round((Date.parse(snoozed?.dueAt ?? '') - Date.now()) / 60_000), rest]).toEqual([5, []]);
    expect(t.requests).toEqual([]);
  });

  test('after the clock was a year ahead, each is due at its real time again', async () => {
    await reply('remind me every day at 1 pm to stretch');
    await reply('remind me in 72 hours to pay');
    await reply('set a tea timer for 1 hour');
    const times = async () => (await list()).map(({ text, state, dueAt }) => [text, state, dueAt]);
    const timerStates = () => t.host.timers.known().map(({ state }) => state);
    const before = await times();

    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true, now: Date.now() + 365 * 86_400_000 });
    try {
      // The database keeps its own clock, so its jobs are brought forward instead.
      await vi.waitFor(async () => {
        await sql`update pgboss.job set start_after = now() where start_after < now() + interval '9 days'`.execute(
          t.host.db,
        );
        expect([announced().length, timerStates()]).toEqual([2, ['ringing']]);
      }, PATIENT);
    } finally {
      vi.useRealTimers();
    }
    await vi.waitFor(async () => expect([await times(), timerStates()]).toEqual([before, ['running']]), PATIENT);
    await reply('cancel the tea timer');
  });

  test('an update removes the private reminders that were stored as messages, and no others', async () => {
    for (const isPrivate of [true, false]) {
      const { sessionId, conversationId } = await t.ask('what time is it', { private: isPrivate });
      const text = `Reminder: wombatberry ${isPrivate ? 'in private' : 'in the open'}.`;
      await sql`
        insert into messages (id, session_id, conversation_id, role, text)
        values (gen_random_uuid(), ${sessionId}, ${conversationId}, 'assistant', ${text})`.execute(t.host.db);
    }
    await sql.raw(`do $$ begin ${migrationText('0016-private-reminders')} end $$`).execute(t.host.db);
    const { rows } = await sql`select text from messages where text like '%wombatberry%'`.execute(t.host.db);
    expect(rows).toEqual([{ text: 'Reminder: wombatberry in the open.' }]);
  });

  test('one that is snoozed on two devices comes again once', async () => {
    await reply('remind me in 1 second to stand');
    const id = (await told())[0]?.id ?? '';
    await Promise.all([1, 2].map(() => api()['reminder.snooze']({ id }, signal)));
    await reply('snooze for an hour');
    const [snoozed, ...rest] = await list();
    expect([Math.round((Date.parse(snoozed?.dueAt ?? '') - Date.now()) / 60_000), rest]).toEqual([60, []]);
  });

  test('one from a private conversation is shown there, and reaches no other', async () => {
    t.script({ execute: ['I do not know.'] });
    const { conversationId } = await t.ask('remind me in 1 second to buy quokkafruit', { private: true });
    await told();
    const { turns } = await api()['conversation.turns']({ conversationId, limit: 9 }, signal);
    expect(turns.at(-1)?.reply).toBe('Reminder: buy quokkafruit.');
    expect(await reply('snooze')).toMatch(/^I'll remind you again /);

    await t.ask('what fruit was I reminded to buy', { task: 'converse', new: true });
    expect(JSON.stringify(t.requests)).toContain('what fruit');
    expect(JSON.stringify(t.requests)).not.toContain('quokkafruit');
  });

  test('an ordinary conversation finds, moves and cancels a private one without its words', async () => {
    const inPrivate = async (request: string) => (await t.ask(request, { private: true }, { timeZone: 'UTC' })).reply;
    await inPrivate('remind me tomorrow at 4 pm to see the quokka lawyer');
    await reply('remind me tomorrow at 5 pm to see the vet');
    expect(await reply('what are my reminders')).toBe(
      'A private reminder tomorrow at 4 pm. The reminder "see the vet" tomorrow at 5 pm.',
    );
    expect(await reply("move tomorrow's reminder to 3 pm")).toMatch(
      /^Which one: a private reminder tomorrow at 4 pm or/,
    );
    expect(await reply('the private one')).toMatch(/^A private reminder is now tomorrow at 3 pm\./);
    expect(await inPrivate('what are my reminders')).toContain('see the quokka lawyer');
    expect(await list()).toMatchObject([{ text: 'see the quokka lawyer' }, { text: 'see the vet' }]);
    expect(await reply('cancel the reminder to pay the lawyer')).toMatch(/mean a private reminder tomorrow at 3 pm\?$/);
    expect(await reply('yes')).toBe('Cancelled a private reminder tomorrow at 3 pm.');

    t.script({ execute: [calling('reminder_change', { which: 'vet', text: 'see the quokka lawyer' }), 'Changed.'] });
    await t.ask('give the vet one its real subject', { task: 'reminder', private: true });
    expect(await reply("cancel tomorrow's reminder")).toBe('Cancelled a private reminder tomorrow at 5 pm.');
    const { rows } = await sql`
      select text from messages where text like '%quokka lawyer%'
      union all select say from receipt_texts r where r::text like '%quokka lawyer%'`.execute(t.host.db);
    expect(rows).toEqual([]);
  });

  test('a snooze touches only what is ringing or has just fired', async () => {
    const calls = async (request: string, task?: string) =>
      (await t.ask(request, { task })).receipts.map(({ tool, status }) => `${tool} ${status}`);
    await reply('remind me in 1 second to stand');
    await told();
    t.script({ execute: [calling('timer_extend', { seconds: 3600 }), 'It is not ringing.'] });
    for (const request of ['snooze for an hour', 'snooze it for an hour', 'snooze']) {
      await t.host.db.deleteFrom('timers').execute();
      await reply('set a timer for 40 minutes');
      expect(await calls(request)).toEqual(['reminder_snooze succeeded']);
    }
    expect(await reply('snooze the timer for an hour')).toMatch(/^I can snooze a timer only while it rings/);
    expect(await calls('I could do with snoozing a while', 'timer')).toEqual(['timer_extend failed']);

    for (const request of ['snooze', 'snooze for five minutes', 'snooze all timers for five minutes']) {
      await t.host.db.deleteFrom('timers').where('name', '=', 'tea').execute();
      await reply('set a tea timer for 9 minutes');
      await t.host.db.updateTable('timers').set({ endsAt: new Date() }).where('name', '=', 'tea').execute();
      expect(await reply(request)).toMatch(/^The tea timer now has \w+ minutes left\.$/);
    }
    await t.host.db.deleteFrom('timers').execute();

    const twoHoursAgo = new Date(Date.now() - 7_200_000);
    await t.host.db.updateTable('deliveries').set({ at: twoHoursAgo }).execute();
    t.script({ execute: [calling('reminder_snooze', {}), 'Nothing has fired.'] });
    expect(await calls('I could do with snoozing a while', 'reminder')).toEqual(['reminder_snooze failed']);
  });

  test('the job of one that was moved or cancelled does nothing', async () => {
    const unqueued = t.host.db.selectFrom('reminders').select('id').where('queued', '=', false);
    for (const request of [
      'remind me in 20 minutes to jump',
      'move it to next Friday at 9',
      'remind me in 20 minutes to sit',
      'cancel that',
    ]) {
      await reply(request);
      await vi.waitFor(async () => expect(await unqueued.execute()).toEqual([]), PATIENT);
    }
    const { numAffectedRows } = await sql`
      update pgboss.job set start_after = now()
      where state = 'created' and data->>'id' not in (select occurrence::text from reminders)`.execute(t.host.db);
    expect(numAffectedRows).toBeGreaterThanOrEqual(2);
    await reply('remind me in 1 second to stand');
    expect(await told()).toMatchObject([{ text: 'Reminder: stand.' }]);
  });

  test('a background host stays for a near one, and says that it will not for a far one', async () => {
    expect(await reply('remind me in 72 hours to pay')).toContain('sayso service install');
    await vi.waitFor(() => expect(t.host.isBusy()).toBe(false), PATIENT);
    expect(await reply('remind me in 20 minutes to leave')).not.toContain('sayso service install');
    await vi.waitFor(() => expect(t.host.isBusy()).toBe(true), PATIENT);
  });

  test('a webhook that fails is tried again, and the reminder is still announced once', async () => {
    useWebhook();
    statuses.push(503);
    await reply('remind me in 1 second to buy 寿司');
    await vi.waitFor(() => expect(posts).toHaveLength(2), PATIENT);
    const [event] = await told();
    expect(posts[1]).toMatchObject({
      body: 'Reminder: buy 寿司.',
      headers: { title: 'Reminder', authorization: 'Bearer tk_1', 'idempotency-key': event?.id },
    });
  });

  test('a ringing timer reaches the webhook once', async () => {
    useWebhook();
    await reply('set a tea timer for 1 second');
    await vi.waitFor(() => expect(posts).toHaveLength(1), PATIENT);
    await reply('set an egg timer for 1 second');
    await vi.waitFor(() => expect(posts).toHaveLength(2), PATIENT);
    expect(posts.map(({ body }) => body)).toEqual(['Your tea timer is done.', 'Your egg timer is done.']);
    expect(await list()).toEqual([]);
    await t.host.timers.dismiss();
  });

  test('a routine that only reads needs no approval, and announces its reply', async () => {
    expect(await reply('every weekday at seven, tell me the time')).toMatch(
      /^I'll run "tell me the time" every weekday at 7 am, .* only to .*time.*\./,
    );
    await makeDue();
    const [event] = await told();
    expect(event).toMatchObject({ kind: 'routine', text: expect.stringMatching(/\d/) });
    expect(await t.host.turns.wait(event?.id ?? '')).toMatchObject({ receipts: [{ tool: 'time_now' }] });
  });

  test('a routine that changes something is set only after a yes, and then runs without asking', async () => {
    const asked = await t.ask('every Monday at 8 add oat milk to my shopping list');
    expect(asked).toMatchObject({ status: 'needs-approval', reply: expect.stringContaining('change your lists') });
    expect(await list()).toEqual([]);
    await reply('yes');
    expect(await list()).toMatchObject([{ kind: 'routine', tools: ['list_add'] }]);
    expect(await reply('move the oat milk routine to 9')).toContain('Cancel it');
    await makeDue();
    expect((await told())[0]?.text).toContain('oat milk');
  });

  test('a routine cannot be granted other tools than its own, or set routines', async () => {
    const grant = { request: 'tell me the time', when: 'every day at 7', task: 'time', tools: ['list_add'] };
    const nested = { request: 'set a reminder for my dentist appointment', when: 'every day at 7' };
    t.script({ execute: [calling('routine_grant', grant), calling('routine_set', nested), 'Sorry.'] });
    const { receipts } = await t.ask('sort out my mornings', { task: 'reminder', allow: ['routine_grant'] });
    expect(receipts.map(({ status }) => status)).toEqual(['failed', 'failed']);
    expect(await list()).toEqual([]);
  });
});
