import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createEmbedder, DEFAULT_EMBEDDING_MODEL } from '#models/embedding/create';
import { defaultModelsDir } from '#models/files';
import { estimateTokens } from '#models/tokens';
import { databaseKinds, testConversation, testDatabase } from '#test/databases';
import { createMemory } from './memory.ts';

const embedder = createEmbedder({ modelsDir: defaultModelsDir(), model: DEFAULT_EMBEDDING_MODEL });
afterAll(() => embedder.close());

describe.each(databaseKinds)('memory on the %s database', (kind) => {
  let db;
  let memory;
  beforeAll(async () => {
    db = await testDatabase(kind);
    memory = createMemory({ db, embedder });
  });

  async function newSession() {
    const { sessionId, conversationId } = await testConversation(db);
    let seq = 0;
    async function write(text, more = {}) {
      const id = randomUUID();
      await db
        .insertInto('messages')
        .values({ id, sessionId, conversationId, role: 'user', text, ...more })
        .execute();
      return id;
    }
    /** One whole turn. Its reply is the given text, or what the given or parsed tool call says. */
    async function turn(request, answer?) {
      const turnId = randomUUID();
      const row = { id: turnId, conversationId, seq: ++seq, state: 'running', hostId: turnId };
      await db.insertInto('turns').values(row).execute();
      await write(request, { turnId });
      let reply = answer;
      if (typeof answer !== 'string') {
        const call = answer ?? (await memory.commands(request, { db, sessionId })).calls[0];
        const tool = memory.tools.find(({ name }) => name === call.tool);
        const scope = { sessionId, conversationId, turnId, request, now: new Date(), timeZone: 'UTC' };
        const run = (trx) => tool.run(tool.input.parse(call.arguments), { ...scope, db: trx });
        reply = (await db.transaction().execute(run)).say;
      }
      await write(reply, { turnId, role: 'assistant' });
      await memory.learn();
      return reply;
    }
    const search = (text, more = {}) => memory.search({ text, sessionId, budgetTokens: 500, ...more });
    const texts = async (text, more = {}) => (await search(text, more)).map((found) => found.text);
    const facts = () => db.selectFrom('facts').selectAll().where('sessionId', '=', sessionId).orderBy('at').execute();
    return { write, turn, search, texts, facts };
  }
  const forget = (fact) => ({ tool: 'memory_forget', arguments: { fact } });

  test('a message is found by its words at once, and by its meaning once learned', async () => {
    const { write, texts } = await newSession();
    await write('My puppy is called Biscuit');
    expect(await texts('Biscuit')).toEqual(['My puppy is called Biscuit']);
    expect(await texts("what is my dog's name?")).toEqual([]);
    await Promise.all([memory.learn(), memory.learn(), memory.learn({ signal: AbortSignal.abort() })]);
    expect(await texts("what is my dog's name?")).toEqual(['My puppy is called Biscuit']);
  });

  test.each(['what is the capital of Peru?', 'hello', 'the', '', '?!', "a' & !b | (c:* \\ \0"])(
    'nothing is recalled for %j',
    async (request) => {
      const { turn, texts } = await newSession();
      await turn('remember that the spare key is under the mat');
      expect(await texts(request)).toEqual([]);
    },
  );

  test.each([
    ['La clé de secours est sous le paillasson', 'La réunion est à midi', 'où est la cle de secours ?'],
    ['Запасной ключ лежит под ковриком', 'Завтра будет дождь', 'где запасной ключ?'],
    ['备用钥匙在门垫下面。', '明天会下雨。', '备用钥匙在哪里？'],
    ['合鍵はマットの下にあります', '明日は雨が降ります', '合鍵はどこ？'],
    ['المفتاح الاحتياطي تحت السجادة', 'سوف تمطر غدا', 'أين المفتاح الاحتياطي؟'],
  ])('finds %s', async (wanted, other, request) => {
    const { write, texts } = await newSession();
    await write(wanted);
    await write(other);
    await memory.learn();
    expect(await texts(request)).toEqual([wanted]);
  });

  test("one session's messages and facts never appear in another, nor are forgotten from it", async () => {
    const [home, work] = [await newSession(), await newSession()];
    await home.turn('remember that the spare key is under the mat');
    expect(await work.texts('spare key')).toEqual([]);
    await expect(work.turn('forget that the spare key is under the mat')).rejects.toThrow('no such memory');
    expect(await home.search('spare key')).toContainEqual(expect.objectContaining({ kind: 'fact' }));
  });

  test('leaves out excluded, earlier and erased messages', async () => {
    const { write, texts } = await newSession();
    await write('the boiler was fitted', { at: new Date('2020-01-01') });
    const excluded = await write('the boiler leaks');
    const erased = await write('the boiler is blue');
    await write('the boiler was serviced');
    await db.updateTable('messages').set({ text: '' }).where('id', '=', erased).execute();
    const options = { since: new Date('2021-01-01'), excludeMessageIds: [excluded] };
    expect(await texts('boiler', options)).toEqual(['the boiler was serviced']);
  });

  test('a long message is cut to the part that matters', async () => {
    const { write, texts } = await newSession();
    const filler = 'We walked along the river for a while. '.repeat(200);
    await write(`${filler}The locker code is 4471. ${filler}`);
    const [text] = await texts('locker code', { budgetTokens: 40 });
    expect(text).toContain('4471');
    expect(estimateTokens(text)).toBeLessThanOrEqual(40);
  });

  test('a session large enough for the graph index is searched by meaning too', async () => {
    const { write, texts } = await newSession();
    await write('My puppy is called Biscuit');
    for (let i = 0; i < 410; i++) await write(`invoice ${i}`);
    await memory.learn();
    expect(await texts("what is my dog's name?")).toEqual(['My puppy is called Biscuit']);
  });

  test('vectors from another model are not compared, and are made again', async () => {
    const { write, texts } = await newSession();
    const id = await write('My puppy is called Biscuit');
    await memory.learn();
    await sql`update memory_vectors set model = 'zzz/older' where id = ${id}`.execute(db);
    expect(await texts("what is my dog's name?")).toEqual([]);
    await memory.learn();
    expect(await texts("what is my dog's name?")).toHaveLength(1);
  });

  test('facts are saved and read back in the second person', async () => {
    const { turn } = await newSession();
    expect(await turn('What do you know about me?')).toMatch(/haven't asked/);
    expect(await turn("Remember that I'm allergic to nuts.")).toBe("I'll remember that you're allergic to nuts.");
    await turn('remember that my sister is called Kate');
    expect(await turn('what do you remember about my sister?')).toBe('Your sister is called Kate.');
    expect(await turn('what do you know about me?')).toBe("Your sister is called Kate. You're allergic to nuts.");
    for (const _ of [1, 2]) expect(await turn('what do you remember about Peru?')).toMatch(/nothing saved about Peru/);
  });

  test('a correction leaves one current fact, with the old one in its history', async () => {
    const { turn, facts, search } = await newSession();
    await turn("I'm Ann", { tool: 'memory_save', arguments: { fact: "I'm Ann" } });
    await turn("actually it's Anna", { tool: 'memory_save', arguments: { fact: "I'm Anna", replaces: 'Ann' } });
    const [ann, anna] = await facts();
    expect(ann).toMatchObject({ text: "I'm Ann", replacedBy: anna.id });
    expect(anna).toMatchObject({ text: "I'm Anna", endedAt: null });
    expect(await search('Ann')).not.toContainEqual(expect.objectContaining({ id: ann.id }));
  });

  test('a new value replaces the old one only where there can be just one', async () => {
    const { turn, facts } = await newSession();
    for (const fact of ['my name is Ann', 'my sister is a nurse', 'my sister is tall'])
      await turn(`remember that ${fact}`);
    expect(await turn('remember that my name is Anna')).toMatch(/Anna, and no longer that your name is Ann\./);
    expect((await facts()).filter((fact) => !fact.endedAt)).toHaveLength(3);
  });

  test('a fact saved again, or recalled twenty times, adds no row', async () => {
    const { turn, facts } = await newSession();
    await turn('remember that I like tea');
    const again = { tool: 'memory_save', arguments: { fact: 'The user likes tea.', replaces: 'I like tea' } };
    expect(await turn('I like tea', again)).toBe('I already know that you like tea.');
    for (let i = 0; i < 20; i++) expect(await turn('what do you remember about tea?')).toBe('You like tea.');
    expect(await facts()).toMatchObject([{ endedAt: null }]);
  });

  test('forgetting erases a fact and its history, and hides every exchange that gave it away', async () => {
    const { turn, facts, texts } = await newSession();
    await turn('remember that the door code is 1111');
    await turn('remember that the door code is 4471');
    await turn("what's the door code?", "It's 4471.");
    await turn('the door is red', 'Nice.');
    expect(await turn('forget the door code, 4471', forget('door code'))).toBe("I've forgotten that.");
    expect((await facts()).map((fact) => fact.text)).toEqual([null, null]);
    for (const request of ['door code', '4471', '1111']) expect((await texts(request)).join()).not.toMatch(/\d/);
    expect(await texts('red door')).toEqual(['the door is red']);
    const ids = (await facts()).map((fact) => fact.id);
    expect(await db.selectFrom('memoryVectors').select('id').where('id', 'in', ids).execute()).toEqual([]);
    expect(await turn('remember that the door code is 4471')).toMatch(/^I'll remember/);
  });

  test('forgetting asks when the words name several facts, or only resemble one', async () => {
    const { turn, facts } = await newSession();
    await turn('remember that my sister is a nurse');
    await turn('remember that my sister lives in Leeds');
    await expect(turn('forget it', forget('everything'))).rejects.toThrow(/Which one\?$/);
    await expect(turn('forget it', forget('my sister'))).rejects.toThrow(/^Which do you mean.*\?$/);
    await expect(turn('forget it', forget("my sister's job"))).rejects.toThrow(/^Should I forget .* nurse\?$/);
    expect((await facts()).filter((fact) => fact.text)).toHaveLength(2);
  });

  test('what was said but never saved can be recalled and forgotten', async () => {
    const { turn, texts } = await newSession();
    await turn('I parked on level three', 'Okay.');
    expect(await turn('what did I tell you about parking?')).toBe('You told me: "I parked on level three"');
    await turn('forget that I parked on level three');
    expect(await texts('where did I park?')).toEqual([]);
  });
});
