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
