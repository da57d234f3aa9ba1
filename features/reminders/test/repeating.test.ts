import { beforeAll, expect, test } from 'vitest';
import { calling, testHost } from '#test/host';

let t;
beforeAll(async () => {
  t = await testHost('embedded');
  // Unlike a direct task's, these tools' own sentences do not end the turn.
  t.writeTask('errands', '---\ndescription: Errands\ntools: [reminder_set, routine_set]\n---\nSee to it.');
});
const calls = (result) => result.receipts.map(({ tool, status }) => `${tool} ${status}`);

const vet = (text, when = 'tomorrow at 2 pm') => calling('reminder_set', { text, when });
const routine = (request, when) => calling('routine_set', { request, when });

test.each([
  ['nothing', [vet('ring vet')]],
  ['a subject', [vet('ring vet!'), vet('ring vet!!'), vet('Ring vet.')]],
  ['a time', ['tomorrow at 2 pm', '2 pm tomorrow', 'tomorrow at 2pm'].map((when) => vet('ring vet', when))],
  ['a delay', ['in 60 minutes', 'in an hour', 'an hour from now'].map((when) => vet('ring vet', when))],
  ['a routine', [routine('tell me the time', 'every day at 7 am'), routine('Tell me the time.', 'at 7am daily')]],
])('a model that repeats itself and rewords %s has one effect, and is stopped early', async (_name, execute) => {
  t.script({ execute });
  const result = await t.ask('see that it is not forgotten', { task: 'errands' });
  expect([result.modelCalls, ...calls(result)]).toEqual([3, expect.stringMatching(/_set succeeded$/)]);
});

test('reworded reminders in one step, and later ones with another subject or time, are each an effect', async () => {
  const pair = (...texts) => ({ toolCalls: texts.flatMap((text) => vet(text).toolCalls) });
  const others = [vet('pay 150'), vet('pay 1.50', 'tomorrow at 3 pm'), vet('pay 1.50', 'every day at 2 pm')];
  t.script({ execute: [pair('pay 1.50', 'Pay 1.50!'), pair('pay 1.50.', 'PAY 1.50'), ...others, 'All are set.'] });
  const result = await t.ask('see that it is not forgotten', { task: 'errands' });
  expect(calls(result)).toEqual(Array(5).fill('reminder_set succeeded'));
});
