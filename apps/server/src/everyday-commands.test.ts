import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { loadCatalog } from '#agent/tasks/catalog';
import { SHIPPED_TASKS } from '#agent/tasks/routing';
import { testConversation, testDatabase } from '#test/databases';
import { everydaySpeaker, parseEveryday } from '#test/everyday';
import { everydayTools } from '#test/everyday-tools';

const CHANGES = [
  'set a timer for 5 minutes',
  'start a ten minute rice timer',
  'cancel the pasta timer',
  'cancel all timers',
  'cancel it',
  'pause the timer',
  'add two minutes to the timer',
  'add milk',
  'add milk and eggs to my shopping list',
  'put call Sam on my to-do list',
  'remove bread from the shopping list',
  'clear my shopping list',
  'delete my to-do list',
  'start a new conversation',
  'switch to the conversation about roses',
  'switch to the work session',
];

let db;
const AFTER = [
  undefined,
  { request: '', reply: '', calls: [{ tool: 'timer_start', arguments: { seconds: 600, name: 'pasta' } }] },
  { request: '', reply: '', calls: [{ tool: 'list_add', arguments: { items: ['bread'], list: 'shopping' } }] },
];
const read = (request, previous) => parseEveryday(request, { db, sessionId: '', previous });
async function changes(request, previous) {
  const calls = (await read(request, previous))?.calls ?? [];
  return calls.some((call) => everydayTools.find(({ name }) => name === call.tool).effect === 'change');
}

beforeAll(async () => {
  db = await testDatabase('embedded');
  const { say } = everydaySpeaker(db, { ...(await testConversation(db)), timeZone: 'UTC' });
  await say('set a pasta timer for 10 minutes');
  await say('add bread');
});

it('gives exactly the seconds for a plain timer', async () => {
  expect(await read('Set a timer for 5 minutes.')).toStrictEqual({
    calls: [{ tool: 'timer_start', arguments: { seconds: 300 } }],
  });
});

const following = (tool, input) => ({ request: '', reply: '', calls: [{ tool, arguments: input }] });

it.each([
  ['time the soup for 4 minutes', undefined, 'timer_start', { seconds: 240, name: 'soup' }],
  ['buzz me in 30 seconds', undefined, 'timer_start', { seconds: 30 }],
  ['another one for 3 minutes', AFTER[1], 'timer_start', { seconds: 180 }],
  ['how long has the pasta got left', undefined, 'timer_status', { name: 'pasta' }],
  ['pause the pasta', undefined, 'timer_pause', { name: 'pasta' }],
  ['cross that off', AFTER[2], 'list_remove', { items: ['bread'], list: 'shopping' }],
  ['what do we still need at the supermarket', undefined, 'list_read', { list: 'shopping' }],
  ['share 90 between 6 people', undefined, 'calculate', { expression: '90 / 6' }],
  ['and times that by 3', following('calculate', { expression: '1 + 2' }), 'calculate', { expression: '(1 + 2) * 3' }],
  [
    'and in feet',
    following('convert_units', { amount: 2, from: 'miles', to: 'yards' }),
    'convert_units',
    { amount: 2, to: 'feet' },
  ],
])('understands "%s"', async (request, previous, tool, input) => {
  expect(await read(request, previous)).toMatchObject({ calls: [{ tool, arguments: input }] });
});

it('understands a request however politely it is put', async () => {
  const before = fc.constantFrom('', 'Please ', 'Hey, can you ', 'Jarvis, ', 'Sayso, could you please ', 'OK, ');
  const after = fc.constantFrom('', '.', '?', '!', ', please.', ' for me', '. Thanks!');
  await fc.assert(
    fc.asyncProperty(before, fc.constantFrom(...CHANGES), after, async (opening, request, closing) => {
      expect(await changes(request, AFTER[1])).toBe(true);
      expect(await read(opening + request + closing, AFTER[1])).toEqual(await read(request, AFTER[1]));
    }),
    { seed: 1, numRuns: 200 },
  );
});

it('changes nothing for a negated, questioning, conditional or compound request', async () => {
  const leads = [
    "don't",
    'please do not',
    'never',
    'how do I',
    'should I',
    'did you',
    'why did you',
    'what if I',
    'tell Sam to',
    'remind me to',
    'tomorrow',
    'text Sam and',
  ];
  const tails = [
    'and text Sam',
    'and email it',
    'then play some jazz',
    'if it rains',
    'tomorrow',
    'at noon',
    'or maybe not',
    '. No, wait',
    'in an hour',
    "and what's the weather",
  ];
  const spoiled = fc.oneof(
    fc.tuple(fc.constantFrom(...leads), fc.constantFrom(...CHANGES)),
    fc.tuple(fc.constantFrom(...CHANGES), fc.constantFrom(...tails)),
  );
  await fc.assert(
    fc.asyncProperty(spoiled, fc.constantFrom(...AFTER), async (parts, previous) => {
      expect(await changes(parts.join(' '), previous)).toBe(false);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it.each([
  'Is the hall light on?',
  'how do I cancel a timer?',
  'can you cancel timers?',
  "don't set a timer",
  'set a timer for 5 pm',
  'make the timer 5 minutes',
  'set two timers for 5 minutes',
  'set a repeating timer for 5 minutes',
  'pause the timer for 10 minutes',
  'add a chart to my list of slides and email it',
  'add this song to my list',
  'add Ann to my contact list',
  'put me on the guest list',
  'add everything but milk to my shopping list',
  'add some humour',
  'make a list of the planets',
  'clear the list',
  'pause the music',
  'add 5 minutes to the meeting',
  'another one for 3 minutes',
  'start it again',
  'cross that off',
  'divide that by 3',
])('leaves "%s" to a model', async (request) => expect(await read(request)).toBeUndefined());

it('makes no query for a request about something else', async () => {
  for (const request of ['Tell me a joke.', 'who wrote Emma', 'add a chart to my slides', 'is it going to rain']) {
    expect(await parseEveryday(request, { db: undefined, sessionId: '' })).toBeUndefined();
  }
});

// A pattern that backtracked exponentially would not finish.
it('gets through long and repetitive input, with valid arguments or none', async () => {
  const lead = fc.constantFrom('', 'set a timer for ', 'what is ', 'add ', 'how many ', 'what day is ', 'cancel the ');
  const piece = fc.constantFrom(
    '1',
    '1 ',
    '1+',
    '(',
    '-',
    'a ',
    'and ',
    'one hundred ',
    'half a ',
    '1 minute ',
    'please ',
    ' ',
    '.',
    '!',
    'to my list ',
    'in ',
    'x',
    '\n',
  );
  const tail = fc.constantFrom('', ' timer', ' to my list', ' #');
  const count = fc.constantFrom(3, 12, 25, 130, 260, 100_000);
  await fc.assert(
    fc.asyncProperty(lead, piece, count, tail, async (start, repeated, times, end) => {
      for (const call of (await read(start + repeated.repeat(times) + end))?.calls ?? []) {
        expect(everydayTools.find(({ name }) => name === call.tool).input.safeParse(call.arguments).success).toBe(true);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it('gives every tool to exactly one direct task', () => {
  const tasks = loadCatalog(SHIPPED_TASKS).tasks.filter(({ name }) =>
    /^(time|calculate|timer|list|conversation)$/.test(name),
  );
  for (const { name } of everydayTools) {
    const owners = tasks.filter(({ tools }) =>
      tools.some((glob) => new RegExp(`^${glob.replace('*', '.*')}$`).test(name)),
    );
    expect(owners.map((task) => task.executor)).toEqual(['direct']);
  }
});
