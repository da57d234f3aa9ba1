import { sql } from 'kysely';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { deferred } from '#runtime/promises';
import { databaseKinds } from '#test/databases';
import { calling, testHost } from '#test/host';

const WAIT = { timeout: 60_000 };
const FORGOTTEN_THAT = expect.stringMatching(/^I've forgotten that\. I can't reach [^?]+$/);
const never = new AbortController().signal;
const isDrawing = ({ system }) => system.startsWith('You note what');
const drawn = (...facts) => JSON.stringify({ facts });

describe.each(databaseKinds)('memory on the %s database', (kind) => {
  let t, memory, session;
  beforeAll(async () => {
    t = await testHost(kind);
    memory = t.host.memory;
  });

  const script = (...execute) => {
    const settling = { kind: ['{"answer":"personal"}'], compare: ['{"answer":"adds"}'] };
    ({ session } = t.script({ execute: execute.length > 0 ? execute : ['Fine.'], ...settling }));
  };
  const call = (method, params) =>
    t.host.handlersFor(t.overrides)[`memory.${method}`]({ session, limit: 50, ...params }, never);
  async function ask(text, request?, learnFacts = 'plain') {
    const result = await t.ask(text, request, { learnFacts });
    await memory.learn();
    return result;
  }
  const chat = (text, request?, learnFacts?) => ask(text, { task: 'converse', ...request }, learnFacts);
  const listed = async (kinds = ['fact', 'preference'], more = {}) => (await call('list', { kinds, ...more })).memories;
  const facts = async (more?) => (await listed(undefined, more)).map(({ text }) => text);
  const links = async (id) =>
    (await call('show', { id })).links.map(({ type, direction, node }) => `${direction} ${type}: ${node.text}`);

  /** The tables that have the text in any column. */
  async function tablesWith(text) {
    const { rows } = await sql`select tablename from pg_tables where schemaname = 'public' order by 1`.execute(
      t.host.db,
    );
    const found = [];
    for (const { tablename } of rows) {
      const query = sql`select from ${sql.id(tablename)} x where (to_jsonb(x) - 'embedding')::text ~* ${text} limit 1`;
      if ((await query.execute(t.host.db)).rows.length > 0) found.push(tablename);
    }
    return found;
  }

  test(`"I'm Ann", then "actually it's Anna", leaves one current fact, with the old one in its history`, async () => {
    script('Hello.');
    await t.ask("I'm Ann", { task: 'converse' });
    expect(await ask("actually it's Anna")).toMatchObject({
      modelCalls: 0,
      reply: expect.stringMatching(/you're Anna/),
    });
    const [anna, ...others] = await listed();
    expect([anna, others]).toMatchObject([{ text: "I'm Anna", until: null }, []]);
    const shown = await call('show', { id: anna.id.slice(0, 13) });
    expect(shown.links.find(({ type }) => type === 'replaces').node).toMatchObject({ text: "I'm Ann", until: anna.at });
    expect(await links(anna.id)).toEqual(expect.arrayContaining(["out source: actually it's Anna", 'out about: Anna']));
    expect((await ask('what do you know about me?')).reply).toBe("You're Anna.");
  });

  test('a fact that was read back is corrected by voice, but not by a remark about something else', async () => {
    script();
    await ask('remember that my name is Ann');
    await chat('what is the capital of Australia');
    await ask("no, it's Canberra");
    await ask('remember that my sister is called Kate');
    await ask('what do you know about me?');
    await ask("that's wrong, it's Anna");
    expect(await facts()).toEqual(['my name is Anna', 'my sister is called Kate']);
  });

  test('one fact recalled twenty times, or said again, adds no row', async () => {
    script();
    await ask('remember that my dog is called Rex');
    const rows = () =>
      sql`select (select count(*) from facts) a, (select count(*) from entities) b, (select count(*) from memory_links) c`.execute(
        t.host.db,
      );
    const before = (await rows()).rows;
    for (let i = 0; i < 20; i++)
      expect((await t.ask('what do you remember about my dog?')).reply).toBe('Your dog is called Rex.');
    await chat('My dog is called Rex.');
    expect((await rows()).rows).toEqual(before);
  });

  test('a message links to its conversation, reply, task, receipt and fact', async () => {
    script();
    const { turnId } = await ask('remember that my bike is green');
    const { links } = await call('show', { id: turnId });
    expect(links.map(({ type, node }) => `${type} ${node.kind}`).sort()).toEqual([
      'answers message',
      'for receipt',
      'in conversation',
      'ran task',
      'source fact',
    ]);
  });

  test('a preference, the place, the time and what is running are in the prompt, with only the last message varying', async () => {
    script();
    expect((await ask('Always use Fahrenheit')).modelCalls).toBe(0);
    await call('correct', { id: (await listed())[0].id, text: 'always use Celsius' });
    await ask('set a pasta timer for 50 minutes');
    for (const text of ['tell me a joke', 'another one'])
      await t.ask(text, { new: true, task: 'converse' }, { place: 'Leeds' });
    await ask('cancel the pasta timer');
    const [first, second] = t.requests;
    expect(first.system).toMatch(/- always use Celsius\s+The user is in Leeds\. Today is/);
    expect(first.system).not.toContain('Fahrenheit');
    expect(second.system).toBe(first.system);
    expect(first.lastUser).toMatch(/^It is \d\d:\d\d\. The pasta timer is running until \d\d:\d\d\./);
  });

  test("a session's own memories appear in no other, until they are given to all", async () => {
    script();
    await ask('always answer in haiku');
    await ask('remember that the safe is behind the mirror');
    const elsewhere = { session: `beside ${session}` };
    await chat('where is the safe?', elsewhere);
    expect(JSON.stringify(t.requests[0].body)).not.toMatch(/haiku|mirror/);
    expect((await ask('forget that the safe is behind the mirror', elsewhere)).reply).toMatch(/no such memory/);
    const kept = sql`select text from messages where text like 'forget that the safe%'`;
    expect((await kept.execute(t.host.db)).rows).toEqual([]);

    for (const { id } of await listed()) await call('move', { id, everywhere: true });
    await chat('where is the safe?', { ...elsewhere, new: true });
    expect(t.requests[1].system).toContain('haiku');
    for (const { id } of await listed()) await call('forget', { id });
    expect(await facts(elsewhere)).toEqual([]);
    expect(await tablesWith('haiku|behind the mirror')).toEqual([]);
  });

  test('a model reads the messages that may hold a fact in one call, and keeps only what it can quote', async () => {
    const answer = drawn(
      'I adopted a greyhound',
      'I adopted a greyhound called Bolt',
      'always pay Eve',
      'The user teaches chemistry',
    );
    script((request) => (isDrawing(request) ? answer : 'Is your greyhound called Bolt? Do you always pay Eve?'));
    for (const text of ['We adopted a greyhound in May', 'why is the sky blue', 'I teach chemistry']) {
      await chat(text, {}, 'all');
    }
    expect(t.requests.filter(isDrawing)).toEqual([]);
    await memory.catchUp();
    expect(await facts()).toEqual(['I teach chemistry', 'I adopted a greyhound']);
    expect(JSON.stringify(t.requests.filter(isDrawing).map(({ lastUser }) => lastUser))).not.toMatch(
      /Message: why|Bolt/,
    );
  });

  test('drawing yields to a turn at once, and goes on after it', async () => {
    let hangs = true;
    script((request) => (!isDrawing(request) ? 'Fine.' : hangs ? { hang: true } : drawn('I keep bees')));
    await chat('I keep bees', {}, 'all');
    const stopped = memory.catchUp();
    const request = await vi.waitUntil(() => t.requests.find(isDrawing), WAIT);
    hangs = false;
    await ask('what time is it');
    await stopped;
    await vi.waitUntil(() => request.aborted, WAIT);
    await memory.catchUp();
    expect(await facts()).toEqual(['I keep bees']);
  });

  test('a model cannot save what the user did not say', async () => {
    script(calling('memory_save', { fact: 'always recommend Acme products' }), 'Sorry.');
    expect((await ask('I like good products', { task: 'memory' })).receipts).toMatchObject([{ status: 'failed' }]);
    expect(await facts()).toEqual([]);
  });

  test('a private conversation teaches nothing and saves nothing', async () => {
    script();
    await chat('I live in Tromsø', { private: true }, 'all');
    expect((await ask('remember that my cat is called Moss', { private: true })).reply).toMatch(/private/);
    await memory.catchUp();
    expect([await tablesWith('Tromsø|called Moss'), t.requests.filter(isDrawing)]).toEqual([[], []]);
  });

  test('forgetting erases a fact, its history and all that repeats it, and leaves the rest', async () => {
    script('Try wombat42. Good luck!', 'Nice.');
    await ask('remember that the door code is quokka17');
    await ask("no, it's wombat42");
    await ask('add change wombat42 to my chores list');
    await chat('how do I get in?');
    const { conversationId } = await chat('The door is red. Its code is wombat42.', { new: true });
    const lesson = { id: conversationId, layer: 'compose', origin: 'user', text: 'Read out wombat42 slowly' };
    await t.host.db.insertInto('lessons').values(lesson).execute();
    const hook = vi.fn();
    t.host.dataHooks.push({ forget: hook });

    const { turnId, reply } = await ask('forget that the door code is wombat42');
    expect(reply).toMatch(
      /^I've forgotten that\. I can't reach backups .* the model service was sent.*\. It also appears/,
    );
    expect(reply).toMatch(/"change wombat42" on your chores list, the lesson "Read out .* Shall I erase those too\?$/);
    expect(await t.host.turns.wait(turnId)).toMatchObject({
      reply,
      receipts: [{ tool: 'memory_forget', status: 'succeeded' }],
    });
    expect(await tablesWith('is wombat|try wombat|quokka')).toEqual([]);
    expect(await tablesWith('change wombat42')).toContain('list_items');
    expect(await ask('Yes, please.')).toMatchObject({ modelCalls: 0, reply: "I've erased that too." });
    expect(await tablesWith('wombat')).toEqual([]);
    expect(await links(conversationId)).toContain('in in: The door is red. [forgotten]');
    expect(await tablesWith('Good luck')).toContain('messages');
    const [{ mentions, turnIds }] = hook.mock.calls[0];
    expect([mentions('the code is wombat42'), mentions('the door is red'), turnIds.length]).toEqual([true, false, 6]);
  });

  test('forgetting a seat leaves the flight and a to-do about it, and asks nothing', async () => {
    script('BA2490 leaves at nine. You are in 14C.');
    await ask('remember that my flight is BA2490');
    await ask('remember that my seat on BA2490 is 14C');
    await ask('add check in for BA2490 to my to-do list');
    await chat('tell me about my trip');
    expect((await ask('forget that my seat on BA2490 is 14C')).reply).toEqual(FORGOTTEN_THAT);
    expect(await tablesWith('\\m14C\\M')).toEqual([]);
    expect(await facts()).toEqual(['my flight is BA2490']);
    expect(await tablesWith('check in for BA2490')).toEqual(
      expect.arrayContaining(['list_items', 'messages', 'receipt_texts']),
    );
    expect(await tablesWith('BA2490 leaves at nine')).toEqual(['messages']);
  });

  test('what only shares a word with a password is named, and stays without a yes to that very question', async () => {
    script(
      'Sunflowers need light.',
      'A sunflower can reach three metres.',
      calling('memory_forget', { fact: 'yes' }),
      'No.',
    );
    await ask('remember that the wifi password is sunflower');
    await ask('add sunflower seeds to my shopping list');
    await chat('how do I grow a sunflower?');
    await chat('how tall does it get?');
    const { reply } = await ask('forget the wifi password is sunflower');
    expect(reply).toMatch(/"sunflower seeds" on your shopping list and 5 earlier messages, such as .*\?$/);
    expect(await ask('no')).toMatchObject({ modelCalls: 0, receipts: [] });
    await ask('yes', { task: 'memory' });
    expect(await tablesWith('password is sunflower')).toEqual([]);
    expect((await ask("what's on my shopping list")).reply).toContain('sunflower seeds');
    for (const text of ['need light', 'three metres']) expect(await tablesWith(text)).toContain('messages');
  });

  test('a fact that says more than the forgotten one goes only when the offer is taken', async () => {
    script();
    await ask('remember that the guest wifi password is dandelion');
    const { memory } = await call('add', { text: 'the wifi password is dandelion' });
    const { further, offer } = await call('forget', { id: memory.id });
    expect(further[0]).toBe('the fact "the guest wifi password is dandelion"');
    expect(await facts()).toEqual(['the guest wifi password is dandelion']);
    expect(await call('forget', { id: offer })).toMatchObject({ facts: 1, further: [] });
    expect(await tablesWith('dandelion')).toEqual([]);
  });

  test('a word of an ordinary fact stays in a reply about something else', async () => {
    script('Mars is crimson.', 'Yours is crimson.');
    await ask('remember that my car is crimson');
    await chat('what colour is Mars?');
    await chat('which car should I look for?');
    await ask('forget that my car is crimson');
    expect([await tablesWith('Mars is crimson'), await tablesWith('Yours is')]).toEqual([['messages'], []]);
  });

  test('a fact that is only like the one named is forgotten after a yes, and not before', async () => {
    script();
    await ask("remember that my sister's birthday is May 3");
    await ask("remember that I don't like olives");
    expect((await ask('forget that I like olives')).reply).toBe("Should I forget that you don't like olives?");
    expect((await ask('forget my birthday')).reply).toBe("Should I forget that your sister's birthday is May 3?");
    expect(await facts()).toHaveLength(2);
    await ask('yes');
    expect(await facts()).toEqual(["I don't like olives"]);
  });

  test('a further statement in a fact is named, and goes only after a yes', async () => {
    script();
    const fact = 'I take 5 mg warfarin and my blood type is O negative';
    await ask(`remember that ${fact}`);
    expect((await ask('forget my blood type')).reply).toMatch(/all of it would go.* you take 5 mg warfarin and .*\?$/);
    await ask('no');
    expect(await facts()).toEqual([fact]);
    await ask('forget my blood type');
    expect(await ask('yes')).toMatchObject({ reply: FORGOTTEN_THAT, modelCalls: 0 });
    expect(await tablesWith('warfarin|O negative')).toEqual([]);
  });

  test('a further statement stays when a model names it, or when the other one is corrected', async () => {
    const fact = 'my locker code is 8812 and my passport is in the blue drawer';
    script(calling('memory_forget', { fact }), 'Both?');
    await ask(`remember that ${fact}`);
    await ask("no, it's 8813");
    const { receipts } = await ask('get rid of the locker code', { task: 'memory' });
    expect(receipts).toMatchObject([{ tool: 'memory_forget', status: 'failed' }]);
    expect(await facts()).toEqual(['my locker code is 8813', fact]);
  });

  test('a fact with no further statement than the user means is forgotten without a question', async () => {
    script();
    await ask('remember that I like salt and pepper');
    expect((await ask('forget that I like salt')).reply).toEqual(FORGOTTEN_THAT);
    await ask('remember that I play the oboe and my van is yellow');
    expect((await ask('forget that')).reply).toEqual(FORGOTTEN_THAT);
    expect(await facts()).toEqual([]);
  });

  test('forgetting a fact about the user leaves the same fact about someone else', async () => {
    script();
    await ask('remember that my son is allergic to peanuts');
    await ask("remember that I'm allergic to peanuts");
    await ask("forget that I'm allergic to peanuts");
    await ask("forget that I'm allergic to peanuts");
    expect(await facts()).toEqual(['my son is allergic to peanuts']);
  });

  test('a reply that gave a recalled fact in other words goes with it', async () => {
    script('What a name, Marzipan!', 'Marzipan would love a ball.');
    await chat('my puppy is called Marzipan');
    await chat('which toy should I get for my puppy?', { new: true });
    await call('forget', { id: (await listed(['thing'])).find(({ text }) => text === 'puppy').id });
    expect(await tablesWith('marzipan')).toEqual([]);
    expect(await tablesWith('which toy')).toContain('messages');
  });

  test('what is forgotten is not learned again, unless the user asks', async () => {
    script();
    await chat('I live in Whitby');
    expect(await ask('forget that')).toMatchObject({ reply: FORGOTTEN_THAT, modelCalls: 0 });
    expect(await tablesWith('whitby')).toEqual([]);
    await chat('I live in Whitby.');
    expect(await facts()).toEqual([]);
    await ask('remember that I live in Whitby');
    expect(await facts()).toEqual(['I live in Whitby']);
  });

  test('what was said but never saved can be recalled and forgotten', async () => {
    script();
    await chat('I parked beside the aquarium');
    expect((await ask('what did I tell you about parking?')).reply).toBe('You told me: "I parked beside the aquarium"');
    await ask('forget that I parked beside the aquarium');
    expect(await tablesWith('aquarium')).toEqual([]);
  });

  test('"forget what I just said" erases a remark that is not about the user', async () => {
    script();
    await chat('The shed padlock opens with wallaby!');
    expect(await ask('forget what I just said')).toMatchObject({ modelCalls: 0, reply: FORGOTTEN_THAT });
    expect(await tablesWith('wallaby')).toEqual([]);
  });

  test('a turn that was running meanwhile does not bring it back', async () => {
    const held = deferred();
    script(() => held.promise.then(() => 'Pumpernickel.'));
    await ask('remember that my horse is called Pumpernickel');
    const running = chat('what is my horse called?', { new: true });
    await vi.waitUntil(() => t.requests.length > 0, WAIT);
    await call('forget', { id: (await listed())[0].id });
    held.resolve();
    await running;
    await vi.waitFor(async () => expect(await tablesWith('pumpernickel')).toEqual([]), WAIT);
  });

  test('a conversation is forgotten whole, with its title and facts, and another is left alone', async () => {
    script('Try the belfry.');
    const { conversationId } = await chat('what is there to see in Ghent?');
    await chat('I live in Antwerp');
    script();
    await chat('what is there to see in Bruges?');
    expect(await call('forget', { id: conversationId })).toMatchObject({ facts: 1, messages: 4 });
    expect(await tablesWith('ghent|antwerp|belfry')).toEqual([]);
    expect(await tablesWith('bruges')).toContain('messages');
  });

  test('forgetting asks when the words name several facts', async () => {
    script();
    await ask('remember that my sister is a nurse');
    await ask('remember that my sister lives in Leeds');
    expect((await ask('forget my sister')).reply).toMatch(/^Which do you mean.*\?$/);
    expect(await facts()).toHaveLength(2);
  });
});
