import { beforeAll, expect, test } from 'vitest';
import { calling, testHost } from '#test/host';

let t;
beforeAll(async () => {
  t = await testHost('embedded');
});

test.each([
  ['timer_start', { duration: 'ninety minutes' }, { seconds: 5400 }],
  ['timer_start', { duration: 'three quarters of an hour', name: 'stew' }, { seconds: 2700, name: 'stew' }],
  ['timer_start', { seconds: 40 }, { seconds: 40 }],
  ['convert_units', { quantity: 'half a cup', to: 'ml' }, { amount: 0.5, from: 'cups', to: 'ml' }],
  ['convert_units', { quantity: '1 quarter cup', to: 'ml' }, { amount: 0.25, from: 'cups', to: 'ml' }],
  [
    'convert_units',
    { quantity: '-40 Celsius', to: 'Fahrenheit' },
    { amount: -40, from: 'degrees Celsius', to: 'Fahrenheit' },
  ],
  ['convert_units', { amount: 3, from: 'miles', to: 'km' }, { amount: 3, from: 'miles', to: 'km' }],
])('a model calls %s with %j, and the receipt keeps what code worked out', async (tool, given, kept) => {
  t.script({ execute: [calling(tool, given), 'There.'] });
  const { receipts } = await t.ask('go on then', { task: tool === 'timer_start' ? 'timer' : 'calculate' });
  expect(receipts.map(({ status, arguments: input }) => [status, input])).toEqual([['succeeded', kept]]);
});

test('a quantity in two units is added up by code', async () => {
  t.script({ execute: [calling('convert_units', { quantity: '5 feet 10 inches', to: 'cm' }), 'There.'] });
  const { receipts } = await t.ask('go on then', { task: 'calculate' });
  expect(receipts[0].say).toBe('5 feet 10 inches is 177.8 centimeters.');
});

test('a length with no unit is never guessed, and a missing one is asked for', async () => {
  t.script({ execute: [calling('timer_start', { duration: '9' }), calling('timer_start', {}), 'For how long?'] });
  const { receipts } = await t.ask('go on then', { task: 'timer' });
  expect(receipts).toMatchObject([{ status: 'refused' }, { status: 'failed', say: 'For how long?' }]);
});

test.each(['chat', 'responses'])(
  'an earlier turn reaches the %s API with its calls, as a model makes them',
  async (api) => {
    t.script({ execute: ['Which one?'] });
    await t.ask(`Set a ${api} timer for 4 minutes`);
    await t.ask('and the other thing', { task: 'timer' }, { api });
    const sent = JSON.stringify(t.requests[0].body);
    expect(sent).toMatch(
      /4 minutes".*timer_start.*\\"duration\\":\\"4 minutes\\".*succeeded.*starting now.*the other thing/,
    );
  },
);

test.each([{}, { deliberate: true }])(
  'a request that the model cannot hold is refused unsent, with %j',
  async (how) => {
    t.script({ execute: ['Fine.'] });
    const { status, error } = await t.ask(`Summarise: ${'lorem ipsum '.repeat(6000)}`, how, { contextTokens: 4096 });
    expect([status, t.requests]).toEqual(['failed', []]);
    expect(error.message).toMatch(/too long for scripted, which can read 4,096 tokens/);
  },
);

test('long instructions leave less room for the conversation', async () => {
  t.writeTask('wordy', `---\ndescription: Talk at length\n---\n${'Mind your manners. '.repeat(480)}`);
  t.script({ execute: ['word '.repeat(120)] });
  const small = { contextTokens: 4096 };
  for (const n of [1, 2, 3, 4, 5]) await t.ask(`tell me story ${n}`, { task: 'converse' }, small);
  await t.ask('one more', { task: 'wordy' }, small);
  const [roomy, wordy] = t.requests.slice(-2);
  expect(wordy.messages.length).toBeLessThan(roomy.messages.length);
  expect(JSON.stringify(wordy.body).length / 3).toBeLessThan(4096);
});
