import { beforeAll, describe, expect, test } from 'vitest';
import { databaseKinds } from '#test/databases';
import { calling, testHost } from '#test/host';
import { leaningOf } from '../leaning.ts';

const never = new AbortController().signal;
const answer = (word) => JSON.stringify({ answer: word });

describe.each(databaseKinds)('what holds, on the %s database', (kind) => {
  let t, session;
  beforeAll(async () => {
    t = await testHost(kind);
  });

  /** `compare` gives the model's verdict on a question that has the earlier and the later fact. */
  function script({ execute = ['Fine.'], compare = (_question) => 'adds', sort = (_question) => 'personal' } = {}) {
    const asked = (judge) => [({ lastUser }) => answer(judge(lastUser))];
    ({ session } = t.script({ execute, compare: asked(compare), kind: asked(sort) }));
  }
  const call = (method, params = {}) =>
    t.host.handlersFor(t.overrides)[`memory.${method}`]({ session, limit: 50, ...params }, never);
  async function ask(text, request?, learnFacts = 'plain') {
    const result = await t.ask(text, request, { learnFacts });
    await t.host.memory.learn();
    return result;
  }
  async function tell(...facts) {
    for (const fact of facts) {
      await ask(`remember that ${fact}`, {}, 'all');
      await t.host.memory.reflect();
    }
  }
  const listed = async (kinds = ['fact', 'preference'], more = {}) =>
    (await call('list', { kinds, ...more })).memories.reverse();
  const facts = async (kinds?, more?) => (await listed(kinds, more)).map(({ text }) => text);
  const profile = async () => (await call('profile')).memories.map(({ text }) => text);
  /** The prompt of a request in a new conversation. */
  async function promptFor(text, request?) {
    await ask(text, { new: true, task: 'converse', ...request });
    const { system, lastUser } = t.requests.findLast(({ purpose }) => purpose === 'execute');
    return { system, lastUser, all: `${system}\n${lastUser}` };
  }

  test.each([
    'my passport number is X4471',
    'I take 500mg of metformin',
    'my postcode is LS6 2QT',
    'my email is Ann.Lee+home@example.org',
    'my alarm password is blue!',
    'my blood type is O-',
    'my blood type is AB-',
    'my blood type is AB+',
    'my blood type is B−',
    'my favourite language is C#',
    'my grade was A*',
    'my mortgage rate is 4.5%',
    'the freezer is set to -18°',
    'my phone number is +44 (0)113 496 0000',
    'my rent is 950€',
    'my shed password is #Otter_7x',
    'my door code is *0042#',
    'my username is you_and_me',
    'my height is 5\'11"',
  ])('%j is kept exactly', async (fact) => {
    script();
    const receipts = [{ status: 'succeeded', arguments: { fact } }];
    expect(await ask(`Remember that ${fact}`)).toMatchObject({ modelCalls: 0, receipts });
    expect(await facts()).toEqual([fact]);
  });

  test('a value is said back as it was given', async () => {
    script();
    expect((await ask('Remember that my password is I<3you')).reply).toContain('your password is I<3you');
  });

  test("the receipt of a model's call has the fact as it was stored", async () => {
    script({ execute: [calling('memory_save', { fact: "The user's blood type is ab" }), 'Noted.'] });
    const { turnId } = await ask('note down my blood type, AB-', { task: 'memory' });
    const [fact] = await facts();
    expect(fact).toMatch(/blood type is AB-$/);
    expect((await t.host.turns.wait(turnId)).receipts).toMatchObject([{ arguments: { fact } }]);
  });

  test('a fact is recalled once, without the request and the reply that saved it', async () => {
    script();
    await tell('my locker code is 4417');
    expect((await promptFor('what is my locker code?')).lastUser.match(/4417/g)).toHaveLength(1);
  });

  test("a small model's choice leans to memory only for a request that a fact answers", async () => {
    script();
    await tell('my pottery class is on Tuesdays');
    const { id: sessionId } = await t.host.db
      .selectFrom('sessions')
      .select('id')
      .where('name', '=', session)
      .executeTakeFirst();
    const lean = async (text) => (await leaningOf(t.host, { text, sessionId })).memory;
    expect(await lean('which day is my pottery class')).toBeGreaterThan(2);
    expect(await lean('which day is it')).toBe(0);
  });

  test('a change of case is a correction', async () => {
    script();
    await tell('the wifi password is BlueSky', 'my sister is called kate');
    await tell('the wifi password is bluesky', 'my sister is called Kate');
    expect(await facts()).toEqual(['the wifi password is bluesky', 'my sister is called Kate']);
  });

  test('the profile is in the cached part of an unrelated prompt, without secrets, and only in its session', async () => {
    script();
    await tell('my daughter is allergic to peanuts', 'my locker code is 4417', 'the shed password is otter');
    const { system, all } = await promptFor('give me a satay recipe for the family');
    expect(system).toContain('- my daughter is allergic to peanuts');
    expect(all).not.toMatch(/4417|otter/);
    expect((await promptFor('what is my locker code?')).lastUser).toContain('4417');
    expect((await promptFor('give me a satay recipe', { session: `beside ${session}` })).all).not.toContain('peanuts');
  });

  test('a full profile keeps health first, and a pinned fact', async () => {
    script();
    const { memory } = await call('add', { text: 'the torch is on the top shelf' });
    await call('add', { text: 'I am allergic to penicillin' });
    for (const letter of 'abcdefghijklmnopqrstuvwxyz') {
      await call('add', {
        text: `the spare bulbs of type ${letter} are in the box behind the old paint tins in the shed`,
      });
    }
    await t.host.memory.learn();
    expect(await profile()).toContain('I am allergic to penicillin');
    expect(await profile()).not.toContain(memory.text);
    await call('change', { id: memory.id, pinned: true });
    expect(await profile()).toContain(memory.text);
    const secret = await call('add', { text: 'my PIN is 2285' });
    await expect(call('change', { id: secret.memory.id, pinned: true })).rejects.toThrow(/stays out of the profile/);
  });

  test('forgetting a fact of the profile erases a reply that repeats it, and no other', async () => {
    script({ execute: ['Paris.', 'Leave out the cashews, for your son.'] });
    await tell('my son is allergic to cashews');
    const [unrelated, related] = [
      await ask('what is the capital of France', { new: true, task: 'converse' }),
      await ask('suggest a curry', { new: true, task: 'converse' }),
    ];
    await call('forget', { id: (await listed())[0].id });
    expect((await t.host.turns.wait(unrelated.turnId)).reply).toBe('Paris.');
    expect((await t.host.turns.wait(related.turnId)).reply).not.toContain('cashews');
    const traces = await t.host.db.selectFrom('traces').selectAll().execute();
    expect(traces.map(({ turnId }) => turnId)).toContain(unrelated.turnId);
    expect(JSON.stringify(traces)).not.toContain('cashews');
  });

  test('the newer fact is marked until a model decides, and then the replacement is said', async () => {
    script({ compare: () => 'replaces' });
    await ask('remember that my landlord is Mr Shah');
    await ask('remember that my landlord is Mrs Green');
    expect((await promptFor('who is my landlord?')).system).toMatch(/\(older.*Mr Shah\n- \(newer.*Mrs Green/);
    await t.host.memory.reflect();
    expect(await facts()).toEqual(['my landlord is Mrs Green']);
    const said = expect.stringMatching(/Mr Shah.* with .*Mrs Green/);
    expect(t.events).toContainEqual(expect.objectContaining({ type: 'announcement', kind: 'memory', text: said }));
    const notice = (await call('notices')).notices.at(-1);
    expect(notice.text).toEqual(said);
    const beside = await ask('what time is it', { session: `beside ${session}` });
    expect((await call('notices', { session: undefined, conversationId: beside.conversationId })).notices).toEqual([]);
    await call('restore', { id: notice.replaced[0] });
    expect(await facts()).toHaveLength(2);
    expect((await call('notices')).notices).not.toContainEqual(notice);
  });

  test('"undo that" takes back a replacement, and then the new fact', async () => {
    script({ compare: () => 'replaces' });
    await tell('the spare key is under the mat', 'the spare key is in the shed');
    expect(await facts()).toEqual(['the spare key is in the shed']);
    await ask('undo that');
    await t.host.memory.reflect();
    expect(await facts()).toEqual(['the spare key is under the mat', 'the spare key is in the shed']);
    await ask('undo again');
    expect(await facts()).toEqual(['the spare key is under the mat']);
    expect((await ask('what do you remember about the spare key?')).reply).toBe('The spare key is under the mat.');
  });

  test('a replaced code reaches a prompt only when the old one is asked for, and is marked', async () => {
    script({ execute: ['It is 4417.', 'Fine.'], compare: () => 'replaces' });
    await tell('my locker code is 4417');
    await promptFor('what is my locker code?');
    await tell('my locker code is 9023');
    const { all } = await promptFor('what is my locker code?');
    expect([all.includes('9023'), all.includes('4417')]).toEqual([true, false]);
    expect((await promptFor('what was my old locker code?')).all.match(/.*4417/g)).toEqual([
      expect.stringContaining('no longer true'),
    ]);
    expect((await ask('what do you remember about my locker code?')).reply).toBe('Your locker code is 9023.');
    expect((await ask('what do you remember about my old locker code?')).reply).toMatch(/9023\. Before.*4417\.$/);
  });

  test("a model's word in the turn that one fact replaces another is checked afterwards", async () => {
    script({ execute: [calling('memory_save', { fact: 'my friend is called Priya', replaces: 'Tom' }), 'Noted.'] });
    await tell('my friend is called Tom');
    await ask('note down my friend Priya', { task: 'memory' });
    await t.host.memory.reflect();
    expect(await facts()).toEqual(['my friend is called Tom', 'my friend is called Priya']);
    expect((await promptFor('name a friend of mine')).system).not.toContain('older');
  });

  test.each([
    ['no', ['my dentist is Dr Lind']],
    ['yes', ['my dentist is Dr Okafor', 'my dentist is Dr Lind']],
  ])('in doubt both stay, and %j settles it when it matters', async (word, left) => {
    script({ compare: () => 'unsure' });
    await tell('my dentist is Dr Okafor', 'my dentist is Dr Lind');
    const question = 'what do you remember about my dentist?';
    expect((await ask(question)).reply).toBe(
      'Your dentist is Dr Lind. Is it still true that your dentist is Dr Okafor?',
    );
    expect((await ask(word)).modelCalls).toBe(0);
    expect(await facts()).toEqual(left);
    expect((await ask(question)).reply).not.toContain('?');
  });

  test('what else a replaced fact said is kept', async () => {
    const parts = JSON.stringify({ facts: ['my address is 12 High Street', 'I take warfarin'] });
    script({ execute: [parts], compare: (question) => (/Earlier: .*address/.test(question) ? 'replaces' : 'adds') });
    await tell('my address is 12 High Street and I take warfarin', 'my address is 4 Hill Road');
    expect(await facts()).toEqual(['I take warfarin', 'my address is 4 Hill Road']);
  });

  test("a wish becomes a preference in the user's words, whatever a model calls it, and two wishes hold together", async () => {
    const saving = (fact) => [calling('memory_save', { fact }), 'Noted.'];
    script({
      execute: [calling('memory_save', { fact: 'I dislike using emojis' })],
      sort: (question) => (/Stop/.test(question) ? 'style' : 'personal'),
    });
    await ask('Stop using emojis', { task: 'memory' }, 'all');
    await t.host.memory.reflect();
    for (const wish of ['always answer in French', 'always answer in bullets']) await ask(wish);
    await t.host.memory.reflect();
    expect(await facts(['preference'])).toEqual([
      'Stop using emojis',
      'always answer in French',
      'always answer in bullets',
    ]);
    expect(await facts(['fact'])).toEqual([]);
    script({ execute: saving('keep your answers shorter') });
    await ask('keep your answers shorter', { task: 'memory' });
    expect(await facts(['preference'])).toEqual(['keep your answers shorter']);
  });

  test('a fact is saved, corrected, chosen and forgotten in German, with no model', async () => {
    script();
    const replies = [];
    for (const text of [
      'Merk dir: meine Schwester heißt Jana',
      'Nein, sie heißt Janina',
      'Merk dir: meine Schwester wohnt in Bonn',
      'Vergiss meine Schwester',
      'das erste',
      'Was weißt du über mich?',
    ]) {
      replies.push((await ask(text)).reply);
    }
    expect(replies).toEqual([
      'Ich merke mir „meine Schwester heißt Jana“.',
      'Ich merke mir „meine Schwester heißt Janina“ statt „meine Schwester heißt Jana“.',
      'Ich merke mir „meine Schwester wohnt in Bonn“.',
      'Was meinst du: „meine Schwester wohnt in Bonn“ oder „meine Schwester heißt Janina“?',
      expect.stringMatching(/^Das habe ich vergessen\. Nicht erreichen/),
      'Du hast mir gesagt: „meine Schwester heißt Janina“.',
    ]);
    expect(t.requests).toEqual([]);
  });

  test('a fact can be made a preference', async () => {
    script();
    const { memory } = await call('add', { text: 'I read on a tiny screen' });
    await call('change', { id: memory.id, kind: 'preference' });
    expect([await facts(['preference']), await profile()]).toEqual([[memory.text], []]);
  });

  test('a fact that is no longer shared goes back to its own session', async () => {
    script();
    await tell('the boiler is in the loft');
    const [{ id }] = await listed();
    await call('move', { id, everywhere: true });
    await ask('what time is it', { session: `beside ${session}` });
    expect((await call('move', { id, everywhere: false, session: undefined })).memory.session).toBe(session);
  });
});
