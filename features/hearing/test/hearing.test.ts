import { beforeAll, expect, test } from 'vitest';
import { type TestHost, testHost } from '#test/host';
import { serverUrl } from '#test/postgres';

let t: TestHost;
beforeAll(async () => {
  t = await testHost(serverUrl ? 'server' : 'embedded');
});

const spoken = { transcribeMs: 50 };
const forget = (fact) => t.ask(`forget ${fact}`, { call: { tool: 'memory_forget', arguments: { fact } } });
const expected = (target = {}) => t.host.expect(t.settings, { target });

test('the names of lists, items and timers are expected, and so is the answer to a question', async () => {
  const { session } = t.script({});
  await t.ask('add halloumi to the barbecue list');
  await t.ask('set a risotto timer for 20 minutes');
  expect(await expected({ session })).toMatchObject({ answers: [], languages: ['en'] });
  expect((await expected()).names).toEqual(expect.arrayContaining(['halloumi', 'barbecue', 'risotto']));
  await t.ask('set a timer');
  expect((await expected({ session })).answers).toEqual(['timer_length']);
});

test('a doubtful word is asked about before it creates or deletes something', async () => {
  t.script({});
  const asked = await t.ask('add kale to the chocolate list', { ...spoken, unsure: ['chocolate'] });
  expect(asked).toMatchObject({
    status: 'needs-approval',
    reply: expect.stringMatching(/heard "chocolate".*Add .?kale.? to the list .?chocolate.?\?$/),
  });
  expect((await expected()).names).not.toContain('chocolate');
  expect((await t.ask('yes', spoken)).status).toBe('completed');
  expect((await expected()).names).toContain('chocolate');

  expect((await t.ask('add leeks to the chocolate list', { ...spoken, unsure: ['the'] })).status).toBe('completed');
  expect((await t.ask('read the chocolate list', { ...spoken, unsure: ['chocolate'] })).status).toBe('completed');
  const removal = await t.ask('remove leeks from the chocolate list', { ...spoken, unsure: ['remove'] });
  expect(removal.status).toBe('needs-approval');
  await t.ask('no', spoken);
  expect((await expected()).names).toContain('leeks');
});

test('a corrected name is learned, except in private, is kept from an unknown speaker, and can be forgotten', async () => {
  t.script({ execute: ['I see.'] });
  const { conversationId } = await t.ask('Who is Neev?', { ...spoken, private: true });
  await t.ask('No, I said Niav', { conversationId, session: undefined });

  t.script({ execute: ['I see.'] });
  await t.ask('Who is Shivon?', spoken);
  await t.ask('No, I said Siobhan');
  await expect.poll(async () => (await expected()).names).toContain('Siobhan');
  expect((await expected()).names).not.toContain('Niav');
  expect((await expected()).misheard).toEqual([{ name: 'Siobhan', heardAs: 'Shivon' }]);
  expect((await t.host.expect(t.settings, 'anyone')).names).toEqual(expect.not.arrayContaining(['Siobhan']));

  await t.ask('remember that my dentist is Siobhan');
  await forget('my dentist is Siobhan');
  expect((await expected()).names).not.toContain('Siobhan');
});

test('a corrected name can be forgotten by itself', async () => {
  t.script({ execute: ['I see.'] });
  await t.ask('Who is Jonas?', spoken);
  await t.ask('No, I said Yunus');
  await expect.poll(async () => (await expected()).names).toContain('Yunus');
  expect((await forget('Yunus')).reply).toMatch(/"Yunus".*\?$/);
  await t.ask('yes');
  expect((await expected()).names).not.toContain('Yunus');
});

async function itemsOf(name) {
  const { lists } = await t.host.handlersFor(t.overrides)['list.all']({}, new AbortController().signal);
  return lists.find((list) => list.name === name)?.items.map(({ text }) => text);
}

test('a doubtful word is not asked about when there is nothing to delete', async () => {
  t.script({});
  await t.ask('add tent to the camping list');
  const absent = await t.ask('remove stove from the camping list', { ...spoken, unsure: ['stove'] });
  expect(absent.reply).toMatch(/^I don't see stove on your camping list/);
  const present = await t.ask('remove tent from the camping list', { ...spoken, unsure: ['tent'] });
  expect(present.status).toBe('needs-approval');
  expect(await itemsOf('camping')).toEqual(['tent']);
});

test('a spoken name that sounds like a list is that list, and a typed one is as it is spelled', async () => {
  t.script({});
  await t.ask('add flour to the wok list');
  expect((await t.ask('Add rice to the walk list.', spoken)).reply).toBe('Added rice to your wok list.');
  expect((await t.ask("What's on the walk list?", spoken)).reply).toBe('Your wok list has flour and rice.');
  expect((await t.ask('Remove flower from the walk list.', spoken)).reply).toMatch(/Did you mean "flour"\?$/);
  expect((await t.ask('Add a walk to the to-do list.', spoken)).reply).toMatch(/walk to your to-do list/);
  expect((await t.ask('Create a list called walk.', spoken)).reply).toBe('Did you mean your wok list?');
  expect(await itemsOf('walk')).toBeUndefined();
  await t.ask('add boots to the walk list');
  expect(await itemsOf('walk')).toEqual(['boots']);
});

test('a name that nearly sounds like a list is asked about, and a no makes the new list', async () => {
  t.script({});
  await t.ask('add maps to the plan list');
  expect((await t.ask('Add pens to the plane list.', spoken)).reply).toBe('Did you mean your plan list?');
  await t.ask('Yes.', spoken);
  expect((await t.ask('Delete the plane list.', spoken)).reply).toMatch(/\?$/);
  await t.ask('No.', spoken);
  await t.ask('Add gum to the plane list.', spoken);
  await t.ask('No.', spoken);
  expect([await itemsOf('plan'), await itemsOf('plane')]).toEqual([['maps', 'pens'], ['gum']]);
});

test.each([
  ['Add rice to the curly list.', 'No, I said curry.', 'curly', 'curry', 'rice'],
  [
    'Add rice to the chocolate box list.',
    'No, I said add rice to the lunch box list.',
    'chocolate box',
    'lunch box',
    'rice',
  ],
  ['Setz Reis auf die Karten Liste.', 'Nein, ich habe Garten gesagt.', 'karten', 'garten', 'Reis'],
  ['Añade arroz a la lista de siesta.', 'No, he dicho fiesta.', 'siesta', 'fiesta', 'arroz'],
  ['Ajoute riz à la liste poison.', "Non, j'ai dit poisson.", 'poison', 'poisson', 'riz'],
])('after "%s", "%s" undoes the change and makes the right one', async (heard, said, wrong, right, item) => {
  t.script({});
  await t.ask(heard, spoken);
  expect(await itemsOf(wrong)).toEqual([item]);
  const redone = await t.ask(said, spoken);
  expect(redone).toMatchObject({ status: 'completed', modelCalls: 0 });
  expect(redone.receipts.map(({ tool }) => tool)).toEqual(['undo', 'list_add']);
  expect([await itemsOf(wrong), await itemsOf(right)]).toEqual([undefined, [item]]);
});

test('a correction can be corrected, and saying it twice changes nothing more', async () => {
  t.script({ execute: ['It is there.'] });
  await t.ask('Add beers to the picnic list.', spoken);
  await t.ask('No, I said bears.', spoken);
  await t.ask('No, I said pears.', spoken);
  expect((await t.ask('No, I said pears.', spoken)).receipts).toEqual([]);
  expect(await itemsOf('picnic')).toEqual(['pears']);
});

test('a correction answers the question about a doubtful word', async () => {
  t.script({});
  await t.ask('Add nails to the shad list.', { ...spoken, unsure: ['shad'] });
  expect((await t.ask('No, I said shed.', spoken)).reply).toBe('Added nails to your shed list.');
  expect((await t.ask('yes')).receipts).toEqual([]);
  expect(await itemsOf('shad')).toBeUndefined();
});

test('a model gets the corrected request in place of the misheard one', async () => {
  t.script({ execute: ['I see.'] });
  await t.ask('Who painted Gernika?', spoken);
  t.requests.length = 0;
  await t.ask('No, I said Guernica.', spoken);
  const { messages } = t.requests.find(({ purpose }) => purpose === 'execute');
  expect(messages).toEqual([{ role: 'user', text: expect.stringMatching(/Who painted Guernica\?$/) }]);
});
