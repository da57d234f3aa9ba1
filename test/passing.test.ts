import { beforeAll, expect, test } from 'vitest';
import { deferred } from '#runtime/promises';
import { calling, type TestHost, testHost } from '#test/host';

let t: TestHost;
beforeAll(async () => {
  t = await testHost('embedded');
});

/** Makes a request whose model answers only when it is released. */
async function behind(text: string, ...replies) {
  const held = deferred();
  const [first = 'The end.', ...later] = replies;
  t.script({ execute: [() => held.promise.then(() => first), ...later] });
  const slow = t.ask(text);
  await expect.poll(() => t.requests.length).toBeGreaterThan(0);
  return async () => {
    held.resolve();
    return slow;
  };
}

const ended = () => t.events.flatMap((event) => (event.type === 'turn.ended' ? event.result.transcript : []));
const STORY = 'tell me a story about a lighthouse keeper';

test('buttons pass a waiting model, each once and in the order that they were pressed', async () => {
  const release = await behind('put what I need for pancakes on my picnic list');
  const press = (item) => t.ask(item, { call: { tool: 'list_add', arguments: { list: 'picnic', items: [item] } } });
  const results = await Promise.all(['a', 'b', 'c', 'd'].map(press));
  expect(results.map(({ receipts }) => receipts.length)).toEqual([1, 1, 1, 1]);
  expect(ended()).toEqual(['a', 'b', 'c', 'd']);
  await release();
});

test('requests that need no model pass one that waits for it, and so does the answer to their question', async () => {
  const release = await behind(STORY);
  expect((await t.ask('set a pasta timer for 9 minutes')).reply).toMatch(/nine minutes/);
  expect((await t.ask('set a timer')).reply).toBe('For how long?');
  expect((await t.ask('ten minutes')).receipts).toMatchObject([{ tool: 'timer_start', status: 'succeeded' }]);
  expect((await t.ask('wie spät ist es')).modelCalls).toBe(0);
  expect(ended()).not.toContain(STORY);
  expect((await release()).reply).toBe('The end.');
});

test('a request waits for an earlier one about the same thing, and an undo for any', async () => {
  const filling = 'put whatever I need for pancakes on my shopping list';
  const release = await behind(filling, calling('list_add', { list: 'shopping', items: ['flour'] }), 'Added flour.');
  const [reading, undoing] = [t.ask("what's on my shopping list"), t.ask('undo that')];
  await t.ask('set a rice timer for 20 minutes');
  expect(ended()).toEqual(['set a rice timer for 20 minutes']);
  await release();
  expect((await reading).reply).toBe('Your shopping list has flour.');
  // The timer was set before the undo ran, but asked for after it.
  expect((await undoing).reply).toMatch(/flour/);
  expect((await t.ask('how long is left on the rice timer')).reply).toMatch(/left/);
});

test('a question that is asked after another request has passed can still be answered', async () => {
  const release = await behind('I could do with a countdown for the oven', calling('timer_start', {}), 'For how long?');
  await t.ask('what is 6 times 7');
  await release();
  expect((await t.ask('25 minutes')).receipts).toMatchObject([{ tool: 'timer_start', arguments: { seconds: 1500 } }]);
});

test("the answer to a button's question passes a waiting model too", async () => {
  const release = await behind(STORY);
  const call = { tool: 'proposal_undo', arguments: { digest: 'a'.repeat(64), folder: 'thesis' } };
  const [{ id: receiptId, turnId }] = (await t.ask('Undo a proposal', { call })).receipts;
  await t.ask('no', { answers: { receiptId, answer: 'no' } });
  expect((await t.host.turns.wait(turnId)).receipts).toMatchObject([{ status: 'declined' }]);
  expect(ended()).not.toContain(STORY);
  await release();
});

test('no model is offered a tool that is only for buttons', async () => {
  await (await behind('put whatever I need for soup on my shopping list'))();
  expect(t.requests[0].tools).toContain('list_add');
  expect(t.requests[0].tools).not.toContain('list_drop');
});
