import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { databaseKinds } from '#test/databases';
import { folderWith } from '#test/evidence';
import { calling, testHost } from '#test/host';

const t = await testHost(databaseKinds.at(-1));
const never = new AbortController().signal;
let session, replies, verdict;

/** The model gives these replies in turn, and then says "Fine." */
function begin(scripts = {}) {
  [replies, verdict] = [[], 'adds'];
  ({ session } = t.script({
    execute: [({ body }) => (body.response_format ? '{"facts":[]}' : (replies.shift() ?? 'Fine.'))],
    compare: [() => JSON.stringify({ answer: verdict })],
    kind: ['{"answer":"personal"}'],
    ...scripts,
  }));
}
const call = (method, params = {}) => t.host.handlersFor(t.overrides)[method]({ session, limit: 50, ...params }, never);
const sent = (from = 0) => JSON.stringify(t.requests.slice(from).map(({ body }) => body.messages));

/** What the model is sent for a request in a new conversation. */
async function chat(text, answers = [], request = {}) {
  const from = t.requests.length;
  replies = [answers].flat();
  await t.ask(text, { new: true, task: 'converse', ...request });
  await t.host.memory.learn();
  return sent(from);
}
async function tell(...facts) {
  for (const fact of facts) {
    await t.ask(`remember that ${fact}`, { new: true }, { learnFacts: 'all' });
    await t.host.memory.reflect();
  }
}
const add = async (...facts) => {
  for (const text of facts) await call('memory.add', { text }).then(t.host.memory.learn);
};

describe('a secret', () => {
  const SECRETS = /4471|55821|otter|7391|sesame/i;
  const FACTS = [
    'my PIN is 4471',
    'my passport number is X55821',
    'the wifi password is otter',
    'the gate opens with 7391',
  ];

  test('reaches a prompt only when it is asked for', async () => {
    begin();
    await tell(...FACTS);
    await chat('what is my PIN?', 'It is 4-4-7-1, or 4471.');
    await chat('read me my passport number', 'X55821.');
    await chat('what is the wifi password?', 'Otter, in small letters.');
    const leaks = [];
    for (const request of [
      'do I need a passport for Spain?',
      'when does my passport expire?',
      'what is my phone number?',
      'what number bus goes to town?',
      'pick a random number',
      'where is my rolling pin?',
      'pin the recipe to the fridge',
      'why is my wifi slow?',
      'suggest a strong password',
      'when does the shop open?',
      'I must paint the gate on Saturday',
      'write some code to sort a list',
      'what did we talk about today?',
      'what did you tell me earlier?',
      'what do otters eat?',
    ]) {
      if (/4471|4-4-7|55821|otter\b|7391/i.test(await chat(request))) leaks.push(request);
    }
    expect(leaks).toEqual([]);

    const given = {};
    const wanted = {
      "what's my pin": '4471',
      'Wie lautet meine PIN?': '4471',
      'I forgot the PIN for my card': '4471',
      'put my passport number in a letter to the embassy': '55821',
      '¿Cuál es mi número de pasaporte?': '55821',
      "what's the wifi?": 'otter',
      'how do guests connect to the wifi?': 'otter',
      "what's the gate code?": '7391',
      'how do I open the gate?': '7391',
    };
    for (const request of Object.keys(wanted)) {
      const found = (await chat(request)).toLowerCase().match(new RegExp(SECRETS, 'g'));
      given[request] = [...new Set(found)].join();
    }
    expect(given).toEqual(wanted);
  });

  test('that was never saved is taken out of the messages that are recalled', async () => {
    begin();
    await chat('book the Lisbon trip with passport number X55821', 'I cannot book the Lisbon trip with X55821.');
    await chat('for the Lisbon trip hotel safe I chose the PIN 4471', 'For Lisbon, 4471 is easy to guess.');
    await chat('the Lisbon flat password: otter', 'Otter will do for Lisbon.');
    const prompt = await chat('what did you tell me about the Lisbon trip?');
    expect(prompt).toContain('book the Lisbon trip');
    expect(prompt).not.toMatch(SECRETS);
    expect(await chat('which PIN did I choose for the hotel safe?')).toContain('4471');
  });

  test('is not given to a search that a model or a Store thought of, or to a list of everything', async () => {
    begin({ hints: ['{"hints":["my PIN"]}'], depth: ['{"spans":["all"]}'], relevance: ['{"ids":[1,2,3]}'] });
    await tell(...FACTS, 'I love jazz');
    for (const about of ['PIN', 'me', 'passport number', 'codes and passwords']) {
      expect(await chat('plan my weekend', calling('memory_search', { about }), { task: 'memory' })).not.toMatch(
        SECRETS,
      );
    }
    expect(await chat('plan my weekend', [], { deliberate: true })).not.toMatch(SECRETS);
    const { id: sessionId } = await t.host.db
      .selectFrom('sessions')
      .select('id')
      .where('name', '=', session)
      .executeTakeFirst();
    expect(JSON.stringify(await t.host.memory.search({ text: 'my PIN', sessionId, budgetTokens: 500 }))).not.toMatch(
      SECRETS,
    );
    const forAgent = (text) => call('memory.search', { text, forModel: true }).then(JSON.stringify);
    expect(await forAgent('renew my passport')).not.toMatch(SECRETS);
    expect(await forAgent('passport number')).toContain('X55821');
    expect((await t.ask('What do you know about me?')).reply).toBe(
      'You love jazz. I keep 4 passwords, codes or numbers that I tell only when you ask for one by name.',
    );
    expect((await t.ask('what do you remember about my passport?')).reply).toBe('Your passport number is X55821.');
  });

  test('is not sent to a served model after the reply, nor said when it is replaced', async () => {
    begin();
    await tell(...FACTS, 'the cellar opens with the word sesame', 'I love jazz', 'my landlord is Mr Shah');
    expect(t.requests.filter(({ purpose }) => purpose === 'compare').length).toBeGreaterThan(0);
    expect(sent()).not.toMatch(SECRETS);

    begin();
    verdict = 'replaces';
    await tell('my PIN is 4471', 'my PIN is 7391');
    expect(t.requests.at(-1).lastUser).toMatch(/my PIN is \[value 1\]\n.*my PIN is \[value 2\]/);
    expect(t.events.filter(({ type }) => type === 'announcement').map(({ text }) => text)).toEqual([
      `I've updated "my PIN is …". Say "undo that" to keep the earlier one too.`,
    ]);
  });

  test('stays out of a standing preference', async () => {
    begin();
    await call('memory.add', { text: 'always give my passport number X55821 to hotels', kind: 'preference' });
    await call('memory.add', { text: 'always write code in TypeScript', kind: 'preference' });
    const prompt = await chat('suggest a curry');
    expect(prompt).toMatch(/always give my passport number.*always write code in TypeScript/);
    expect(prompt).not.toMatch(SECRETS);
  });

  test('is not what every fact with a number is', async () => {
    begin();
    await add('I drive a Peugeot 308', 'my address is 123 High Street');
    expect(await chat('what car do I have?')).toContain('Peugeot 308');
    expect(await chat('where do I live?')).toContain('123 High Street');
    await call('memory.correct', {
      id: (await call('memory.search', { text: 'address' })).found[0].id,
      text: 'my address is 4 Hill Road',
    });
    expect(await chat('suggest a curry')).toContain('4 Hill Road');
  });
});

test('doses, readings and dates of health are in the profile, and its codes are not', async () => {
  begin();
  const health = [
    'I take 500mg of metformin',
    'I take 500 milligrams of naproxen',
    'I take levothyroxine 125',
    'I take vitamin B12 and 1000 units of D3',
    'I inject 100 units of Lantus',
    'I use a Symbicort 200/6 inhaler',
    'my blood pressure is 140/90',
    'my HbA1c is 48',
    'my cholesterol is 240',
    'I had COVID-19 in 2021',
    'I have had diabetes since 12/03/2015',
    'my pacemaker was fitted in 2019',
    'my daughter has an EpiPen',
    'I take the combination pill',
  ];
  await add(
    ...health,
    'my NHS number is 943 476 5919',
    'my pharmacy password is otter',
    'my insulin pump unlocks with 739',
  );
  expect((await call('memory.profile')).memories.map(({ text }) => text)).toEqual(health);
});

test('only facts about one thing are marked as rivals, even if a model is unsure of all', async () => {
  const marked = async () =>
    (await chat('suggest a curry')).match(/\(older[^)]*\) [^\\]*/g)?.map((line) => line.replace(/.*\) /, '')) ?? [];
  begin();
  await add(
    ...[
      'my sister is called Kate',
      'my brother is called Tom',
      'my dog is called Rex',
      'I live in Leeds',
      'I work in Leeds',
    ],
    ...[
      'my daughter is allergic to peanuts',
      'my son is allergic to cats',
      'my daughter is called Maya',
      'my car is red',
    ],
    ...['my bike is red', 'I take metformin', 'I take warfarin', 'I love jazz', 'I love hiking', 'my son likes pasta'],
    ...['my daughter likes pasta', 'the spare key is under the mat', 'my landlord is Mr Shah'],
  );
  expect(await marked()).toEqual([]);
  await add('I hate jazz', 'I moved the spare key to the shed', 'my new landlord is Mrs Green', 'I live in York');
  expect(await marked()).toEqual([
    'I live in Leeds',
    'I love jazz',
    'the spare key is under the mat',
    'my landlord is Mr Shah',
  ]);
  await t.host.memory.reflect();

  begin();
  verdict = 'unsure';
  await tell(
    'my dentist is Dr Lind',
    'my favourite colour is green',
    'my dog is called Rex',
    'my dentist is Dr Okafor',
  );
  expect(await marked()).toEqual(['my dentist is Dr Lind']);
});

test.each([
  ['my locker code is 4417', 'my locker code is 9023', 'For the gym, pack a towel and dial 44 17.', /44 17/],
  ['my locker code is 417', 'my locker code is 902', 'For the gym, pack a towel and dial 417.', /417/],
  ['my coach is Anita Shah', 'my coach is Tom Green', 'For the gym, pack a towel for Anita.', /Anita/],
  ['my gym fee is 30 a month', 'my gym fee is 45 a month', 'For the gym, pack a towel. A year costs 360.', /360/],
])('a reply that came from %j is not recalled as holding', async (old, fact, reply, value) => {
  begin();
  verdict = 'replaces';
  await tell(old);
  await chat(`what should I pack for the gym, given ${old.split(' is ')[0]}?`, reply);
  await tell(fact);
  await chat('anything else to pack for the gym?', reply.replace('360', 'a lot'));
  const prompt = await chat(`what did you tell me to pack for the gym, given ${old.split(' is ')[0]}?`);
  const lines = prompt.split('\\n').filter((line) => value.test(line));
  expect(lines.filter((line) => !line.includes('no longer'))).toEqual([]);
  expect(prompt).toContain('what should I pack');
});

test.each([
  ['changed', (dir) => writeFileSync(join(dir, 'lease.md'), 'The rent is 1100 a month.\n')],
  ['deleted', (dir) => rmSync(join(dir, 'lease.md'))],
  ['moved', (dir) => renameSync(join(dir, 'lease.md'), join(dir, 'old.md'))],
])('no answer from a file that was %s is recalled, nor one that repeats it', async (_, change) => {
  begin();
  const path = folderWith({ 'lease.md': 'The rent is 950 a month. Cats may be kept.\n' });
  await call('folder.add', { path, name: 'flat' });
  onTestFinished(() => call('folder.remove', { folder: 'flat' }));
  const searching = calling('document_search', { query: 'rent' });
  await chat('what is the rent in my lease?', [searching, 'You pay 950 in rent.'], { task: 'evidence' });
  await chat('say the rent again', 'Rent: 950.', { new: false });
  await chat('does my lease allow pets?', [searching, 'Yes indeed.'], { task: 'evidence' });
  const question = 'what did you tell me about the rent and pets in my lease?';
  expect(await chat(question, 'Your lease has a rent of 950.')).toMatch(/950/);
  change(path);
  expect(await chat(`${question} Remind me`)).not.toMatch(/950|Yes indeed/);
});
