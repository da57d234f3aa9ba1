import { beforeAll, expect, test } from 'vitest';
import { testHost } from '#test/host';

let t;
beforeAll(async () => {
  t = await testHost('embedded');
});

test.each([
  ['Add rice and beans to my shopping list and start a 6 minute timer', 'list_add timer_start'],
  ['Set an egg timer for 7 minutes and a toast timer for 2', 'timer_start timer_start'],
  ["Add jam to the shopping list. What's 2 plus 2? Also put glue on the craft list", 'list_add calculate list_add'],
  ['What time is it, and remember that my bike is blue', 'time_now memory_save'],
])('"%s" needs no model', async (request, tools) => {
  t.script({});
  const { status, modelCalls, receipts } = await t.ask(request);
  expect([status, modelCalls, receipts.map(({ tool }) => tool).join(' ')]).toEqual(['completed', 0, tools]);
});

test.each([
  'Set a timer for 5 minutes and text Sam',
  "Set a timer for 5 minutes and don't clear the shopping list",
  'If it rains, clear the shopping list and set a timer for 5 minutes',
  'Set a timer for 5 minutes, then clear the shopping list',
  'Set a timer for 5 minutes, actually set a timer for 10 minutes',
  'Set a timer for 5 minutes. Set a timer for 5 minutes.',
  'Set a timer for 5 minutes and 10 minutes',
  'Set a timer and clear the shopping list',
  'Start a new conversation and set a timer for 5 minutes',
])('"%s" is left to a model', async (request) => {
  const understood = await t.host.catalogs.current().understand(request);
  expect(understood?.command.calls ?? []).toEqual([]);
});

test("a named task does not run another task's half", async () => {
  t.script({ execute: ['I can only do timers.'] });
  const { receipts } = await t.ask('Start a 6 minute timer and add figs to my shopping list', { task: 'timer' });
  expect(receipts).toEqual([]);
});
