import { sql } from 'kysely';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { z } from 'zod';
import { listLists } from '#features/lists/store';
import { listReminders } from '#features/reminders/store';
import { databaseKinds } from '#test/databases';
import { calling, testHost } from '#test/host';
import { install, storeFiles } from '../../../bench/stores/bare.ts';
import { stateOf } from './sequences.ts';

const light = {
  kind: 'external',
  name: 'home__turn_off',
  description: 'Turn off.',
  input: z.object({}),
  effect: 'change',
  run: async () => ({ say: 'home answered: Turned off bedroom light', outside: false }),
};

let t, db;
const items = async (name = 'shopping') =>
  (await listLists(db)).find((list) => list.name === name)?.items.map((item) => item.text);
const press = (tool, input = {}, request = {}) => t.ask('Press', { call: { tool, arguments: input }, ...request });
const add = (...texts) => press('list_add', { list: 'shopping', items: texts });
async function said(text, request) {
  const result = await t.ask(text, request);
  expect(result.modelCalls, text).toBe(0);
  return result.reply;
}
/** The reply when a model reads the request, and makes this call. */
async function through(text, input) {
  const { conversationId } = await t.ask('What time is it?');
  const session = (
    await sql`select name from sessions s join conversations c on c.session_id = s.id
    where c.id = ${conversationId}`.execute(db)
  ).rows[0].name;
  t.script({ execute: [calling('undo', input), 'Okay.'] });
  return (await t.ask(text, { session, task: 'undo' })).receipts[0].say;
}

beforeAll(async () => {
  t = await testHost(databaseKinds.at(-1), [light]);
  db = t.host.db;
  t.writeTask('home', '---\ndescription: Switch lights\ntools: ["home__*"]\n---\nSwitch it.');
});
beforeEach(async () => {
  t.script({ execute: ['Fine.'] });
  for (const table of ['lists', 'timers', 'reminders']) await db.deleteFrom(table).execute();
});

async function remakeCampingList() {
  await said('add tent and stove to the camping list');
  await press('list_delete', { list: 'camping' });
  await said('add rope to the camping list');
}

test.each([
  () => said('bring back my camping list'),
  () => through('I want the old camping list back, it had useful things', { what: 'camping list' }),
])('a list that is brought back joins the one that has its name now (%#)', async (bringBack) => {
  await remakeCampingList();
  await bringBack();
  expect(await items('camping')).toEqual(['tent', 'stove', 'rope']);
});

test('Sayso asks which of several changes is meant', async () => {
  await remakeCampingList();
  expect(await said('undo the camping list')).toMatch(/^Which change.*rope.*Deleted.*tent.*\?$/);
  expect(await items('camping')).toEqual(['rope']);
  await said('the second one');
  expect(await items('camping')).toEqual(['tent', 'stove', 'rope']);
});

test.each(['bring it back', 'restore that', 'hol es zurück', 'recupéralo', 'restaure-le'])(
  '"%s" removes nothing without a yes',
  async (text) => {
    await add('milk');
    expect(await said(text)).toMatch(/milk.*\?$/);
    expect(await items()).toEqual(['milk']);
  },
);

test.each(['change it back', 'put it back the way it was'])('"%s" may remove', async (text) => {
  await add('milk');
  await said(text);
  expect(await items()).toBeUndefined();
});

test("the words of a change's request do not name it, whatever a model passes", async () => {
  t.script({ execute: [calling('list_add', { list: 'shopping', items: ['salt'] }), 'Okay.'] });
  await t.ask('I could do with a timer of some sort, and we are out of salt', { task: 'list' });
  expect(await said('undo the timer')).toMatch(/can't find such a change/);
  expect(await through('undo the timer', {})).toMatch(/can't find such a change/);
  expect(await items()).toEqual(['salt']);
});

test('a change that holds more than was named is undone only after a yes', async () => {
  await add('milk', 'rye bread', 'white bread');
  for (const text of ['undo adding rye bread', 'undo adding bread', 'undo adding milk']) {
    expect(await said(text)).toMatch(/larger change.*\?$/);
    await said('no');
  }
  expect(await items()).toHaveLength(3);
  await said('undo adding milk');
  await said('yes');
  expect(await items()).toBeUndefined();
  await add('tea', 'jam');
  await said('undo adding jam and tea');
  expect(await items()).toBeUndefined();
});

test('a count undoes that many, and asks if it could count something else', async () => {
  for (const item of ['milk', 'eggs', 'tea']) await add(item);
  expect(await said('undo the last two things')).toMatch(/eggs.*tea/);
  expect(await items()).toEqual(['milk']);
  await add('jam', 'rice');
  expect(await said('undo the last two things')).toMatch(/jam.*milk.*\?$/);
  expect(await items()).toHaveLength(3);
  await said('yes');
  expect(await items()).toBeUndefined();
  await add('figs');
  expect(await said('undo the last 3 changes')).toMatch(/figs.*\?$/);
});

test('a change is found in another language, and unrelated ones are not offered', async () => {
  await add('figs', 'plums');
  await said('clear my shopping list');
  await said('set a timer for 5 minutes');
  for (const text of ['undo remembering my gate code', 'undo booking the taxi'])
    expect(await said(text)).toMatch(/can't find such a change/);
  const asked = await said('Mach das Leeren der Einkaufsliste rückgängig');
  expect(asked).toMatch(/^Soll ich „Cleared[^„]*\?$/);
  await said('ja');
  expect(await items()).toEqual(['figs', 'plums']);
});

test("the reply is in the request's language, not the last turn's", async () => {
  await said('Añade ciruelas a la lista de la compra');
  expect(await said('remets comme avant')).toMatch(/liste de courses/);
});

test('"scratch that" undoes what was just done, and asks after other talk', async () => {
  await add('milk');
  await said('add eggs to my shopping list');
  await said('scratch that');
  expect(await items()).toEqual(['milk']);
  await add('tea');
  await t.ask('Tell me about otters');
  expect(await said('scratch that')).toMatch(/^Shall I undo .*tea.*\?$/);
  await said('yes');
  expect(await items()).toEqual(['milk']);
});

test("a server's change is said to be out of reach", async () => {
  await press(light.name);
  expect(await said('undo that')).toBe("I can't undo what home did, because it happened outside Sayso.");
});

test.each([
  ['remind me every weekday at 9am to water the fern', 'skip the next reminder to water the fern'],
  ['Erinnere mich jeden Montag um 8 Uhr an den Müll', 'cancel all my reminders'],
  ['Stell einen Timer auf 50 Minuten', 'cancel the timer'],
])('"%s" and "%s" are undone exactly', async (first, second) => {
  const states = [];
  for (const text of [first, second]) {
    states.unshift(await stateOf(db));
    if ((await said(text)).endsWith('?')) await said('yes');
    expect(await stateOf(db), text).not.toEqual(states[0]);
  }
  for (const state of states) {
    await said('undo again');
    expect(await stateOf(db)).toEqual(state);
  }
});

test('setting a routine is undone', async () => {
  const before = await stateOf(db);
  await said('every day at 7am tell me what is on my shopping list');
  expect(await listReminders(db)).toMatchObject([{ plan: expect.any(Object) }]);
  await said('undo that');
  expect(await stateOf(db)).toEqual(before);
});

test('a routine comes back with its plan, unless it was to run once and is overdue', async () => {
  await press('routine_set', { request: 'what is on my shopping list', when: 'in 3 hours' });
  const [routine] = await listReminders(db);
  await press('reminder_cancel', { which: 'all' });
  await said('undo that');
  expect(await listReminders(db)).toMatchObject([{ plan: { tools: routine.plan.tools }, dueAt: routine.dueAt }]);
  const [{ id }] = (await press('reminder_cancel', { which: 'all' })).receipts;
  await sql`update undo_records set changes = jsonb_set(changes, '{0,before,due_at}', '"2020-01-01T00:00:00+00:00"')
    where id = ${id}`.execute(db);
  expect(await said('undo that')).toMatch(/can't undo/);
  expect(await listReminders(db)).toEqual([]);
});

test('undoing a second snooze gives the first, and undoing that leaves none', async () => {
  const { conversationId } = await t.ask('What time is it?');
  await sql`insert into deliveries (id, kind, conversation_id, text, time_zone, due_at, at, announcement, seen, to_post)
    values (gen_random_uuid(), 'reminder', ${conversationId}, 'stretch', 'UTC', now(), now(), 'Stretch.', false, false)`.execute(
    db,
  );
  await press('reminder_snooze', { when: 'in 20 minutes' });
  const [{ id, dueAt }] = await listReminders(db);
  await press('reminder_snooze', { when: 'in 40 minutes' });
  await said('undo that');
  expect(await listReminders(db)).toMatchObject([{ id, dueAt, text: 'stretch' }]);
  await said('undo again');
  expect(await listReminders(db)).toEqual([]);
});

test("undoing a Store's activation asks, and goes back to the revision before", async () => {
  const files = (reply) =>
    storeFiles(`functions: { hi: action({ description: 'Hi', input: {}, run: () => '${reply}' }) }`);
  for (const reply of ['One.', 'Two.']) await install(t.host.stores, 'greeter', files(reply));
  const live = () => t.host.stores.list().find(({ name }) => name === 'greeter').revision;
  for (const tool of ['store_rollback', 'store_activate']) {
    await press(tool, { name: 'greeter' });
    await said('yes');
  }
  expect(live()).toBe(2);
  expect((await t.ask('undo that')).receipts).toMatchObject([{ tool: 'store_rollback', status: 'awaiting-approval' }]);
  expect(live()).toBe(2);
  await said('yes');
  expect(live()).toBe(1);
});
