import { beforeAll, expect, test } from 'vitest';
import { calling, testHost } from '#test/host';

let t;
beforeAll(async () => {
  t = await testHost('embedded');
  // Unlike a direct task's, these tools' own sentences do not end the turn.
  t.writeTask('chores', '---\ndescription: Chores\ntools: [list_*, timer_*]\n---\nSee to it.');
});
const calls = (result) => result.receipts.map(({ tool, status }) => `${tool} ${status}`);

test('a model that answers every step with the same change has one effect, and is stopped early', async () => {
  t.script({ execute: [calling('list_add', { items: ['feed the cat'], list: 'chores' })] });
  const result = await t.ask('see that the cat is not forgotten', { task: 'chores' });
  expect(calls(result)).toEqual(['list_add succeeded']);
  expect(result.reply).toMatch(/feed the cat.*kept repeating itself/);
  expect([result.status, result.modelCalls]).toEqual(['incomplete', 3]);
});

test.each([
  ['an unknown tool', (n) => calling(`teleport_${n}`, {})],
  ['broken arguments', (n) => calling('list_add', { items: n })],
  ['the same reading', () => calling('list_names', {})],
  ['the same failing change', () => calling('list_delete', { list: 'no such' })],
])('a model that goes on with %s is stopped early', async (_name, answer) => {
  t.script({ execute: [() => answer(t.requests.length)] });
  const { status, modelCalls } = await t.ask('sort things out', { task: 'chores' });
  expect([status, modelCalls]).toEqual(['incomplete', 3]);
});

test('two equal calls in one step are two effects, and repeating that step adds none', async () => {
  const step = { toolCalls: [1, 2].map((id) => ({ id: `c${id}`, name: 'timer_start', arguments: { seconds: 77 } })) };
  t.script({ execute: [step, step, 'Both are running.'] });
  const result = await t.ask('the usual pair', { task: 'chores' });
  expect([result.status, ...calls(result)]).toEqual(['completed', 'timer_start succeeded', 'timer_start succeeded']);
});

test.each([429, 503])('a judge that answers %i takes nothing from a turn that succeeded', async (status) => {
  t.script({
    execute: [calling('list_add', { items: [`tea ${status}`], list: 'shopping' }), 'Added.'],
    judge: [{ status }],
  });
  expect(await t.ask('we could do with tea', { task: 'chores' })).toMatchObject({
    status: 'completed',
    reply: 'Added.',
  });
});

test('a claim that only the judge could bear out is not passed when the judge cannot be reached', async () => {
  t.script({ execute: ['Right you are.'], judge: [{ status: 429 }] });
  const { status, reply } = await t.ask('please add whatever we need', { task: 'chores' });
  expect(status).not.toBe('completed');
  expect(reply).not.toContain('Right you are');
});
