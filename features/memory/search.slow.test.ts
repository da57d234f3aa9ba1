import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createEmbedder, DEFAULT_EMBEDDING_MODEL } from '#models/embedding/create';
import { defaultModelsDir } from '#models/files';
import { estimateTokens } from '#models/tokens';
import { deferred } from '#runtime/promises';
import { databaseKinds, testConversation, testDatabase } from '#test/databases';
import { tempFolder } from '#test/folders';
import { saveFact } from './facts.ts';
import { createLearner } from './learn.ts';
import { lookUp, search } from './search.ts';
import { digestsOf, leaveTombstones } from './tombstones.ts';
import { exportLines } from './transfer/export.ts';
import { importFile } from './transfer/import.ts';

const embedder = createEmbedder({ modelsDir: defaultModelsDir(), model: DEFAULT_EMBEDDING_MODEL });
afterAll(() => embedder.close());

const PUPPY = 'My puppy is called Biscuit';
const DOG = "what is my dog's name?";
const now = new Date('2024-05-15T10:00:00Z');

describe.each(databaseKinds)('on the %s database', (kind) => {
  let db;
  let learn;
  beforeAll(async () => {
    db = await testDatabase(kind);
    learn = createLearner({ db, embedder });
  });

  async function newSession() {
    const { sessionId, conversationId } = await testConversation(db);
    async function write(text, more = {}) {
      const id = randomUUID();
      await db
        .insertInto('messages')
        .values({ id, sessionId, conversationId, role: 'user', text, ...more })
        .execute();
      return id;
    }
    const save = async (text, more = {}) =>
      (await saveFact({ db, sessionId, now }, { text, origin: 'asked', ...more })).fact;
    const texts = async (text, more = {}, using = embedder) =>
      (
        await search({ db, embedder: using }, { text, sessionId, budgetTokens: 500, now, timeZone: 'UTC', ...more })
      ).map((found) => found.text);
    function importing(lines, more = {}) {
      const path = join(tempFolder(), 'memory.jsonl');
      writeFileSync(
        path,
        lines.map((line) => (typeof line === 'string' ? line : `${JSON.stringify(line)}\n`)).join(''),
      );
      return importFile({ db, embedder }, { path, sessionId, ...more });
    }
    async function exported() {
      const lines = [];
      for await (const line of exportLines(db, { sessionId })) lines.push(line);
      return lines;
    }
    return { sessionId, write, save, texts, importing, exported };
  }

  describe('recall', () => {
    test('a message is found by its words at once, and by its meaning once learned', async () => {
      const { write, texts } = await newSession();
      await write(PUPPY);
      expect([await texts('Biscuit'), await texts(DOG)]).toEqual([[PUPPY], []]);
      await Promise.all([learn(), learn(), learn({ signal: AbortSignal.abort() })]);
      expect(await Promise.all([texts(DOG), texts(DOG)])).toEqual([[PUPPY], [PUPPY]]);
    });

    test('what was said in passing is found', async () => {
      const { write, texts } = await newSession();
      await write(
        `How do I fill in a tax return as a freelancer? Which receipts count as expenses? ${PUPPY}, by the way.`,
      );
      await learn();
      expect(await texts(DOG)).toHaveLength(1);
    });

    test.each([
      'what is the capital of Peru?',
      'hello',
      'the',
      '',
      '?!',
      "a' & !b | (c:* \\ \0",
      'did it rain yesterday?',
    ])('nothing is recalled for %j', async (request) => {
      const { write, save, texts } = await newSession();
      await write('remember that the spare key is under the mat', { at: new Date('2024-05-14T12:00:00Z') });
      await save('the spare key is under the mat');
      await learn();
      expect(await texts(request)).toEqual([]);
    });

    test.each([
      ['La clé de secours est sous le paillasson', 'La réunion est à midi', 'où est la cle de secours ?'],
      ['Запасной ключ лежит под ковриком', 'Завтра будет дождь', 'где запасные ключи?'],
      ['备用钥匙在门垫下面。', '明天会下雨。', '备用钥匙在哪里？'],
      ['合鍵はマットの下にあります', '明日は雨が降ります', '合鍵はどこ？'],
      ['المفتاح الاحتياطي تحت السجادة', 'سوف تمطر غدا', 'أين المفتاح الاحتياطي؟'],
    ])('finds %s', async (wanted, other, request) => {
      const { write, texts } = await newSession();
      await write(wanted);
      await write(other);
      await learn();
      expect(await texts(request)).toEqual([wanted]);
    });

    test.each(['wie heißt mein Hund?', '¿cómo se llama mi perro?', "comment s'appelle mon chien ?"])(
      'what was said in English answers %s',
      async (request) => {
        const { write, texts } = await newSession();
        await write(PUPPY);
        await write('The boiler leaks');
        await learn();
        expect(await texts(request)).toEqual([PUPPY]);
      },
    );

    test.each(['Welchen Wein hast du mir empfohlen?', '¿Qué vino me recomendaste?', "Quel vin m'as-tu conseillé ?"])(
      'a reply is found for %s',
      async (request) => {
        const { write, texts } = await newSession();
        await write('For that dish I recommend a dry white wine, such as a Chablis.', { role: 'assistant' });
        await learn();
        expect(await texts(request)).toEqual([expect.stringContaining('Chablis')]);
      },
    );

    test("a session's memories never appear in another, and shared facts appear in all", async () => {
      const [home, work] = [await newSession(), await newSession()];
      await home.write('the spare key is under the mat');
      await home.save('the spare key is in the shed', { about: [{ kind: 'thing', name: 'key' }] });
      const shared = await home.save('the spare key is blue', {
        everywhere: true,
        about: [{ kind: 'thing', name: 'key' }],
      });
      await learn();
      expect(await home.texts('spare key')).toHaveLength(3);
      expect(await work.texts('spare key')).toEqual([shared.text]);
      await db.deleteFrom('memoryNodes').where('id', '=', shared.id).execute();
      await db.deleteFrom('facts').where('id', '=', shared.id).execute();
    });

    test('a time expression puts its period first, and alone it lists the period', async () => {
      const { write, texts } = await newSession();
      await write('I went on holiday to Lisbon', { at: new Date('2023-04-10') });
      await write('I went on holiday to Oslo', { at: new Date('2023-12-20') });
      await write('The boiler leaks', { at: new Date('2024-05-14T09:00:00Z') });
      await learn();
      expect((await texts('where did I go on holiday last spring?'))[0]).toContain('Lisbon');
      expect((await texts('where did I go on holiday last winter?'))[0]).toContain('Oslo');
      expect(await texts('what did we talk about yesterday?')).toEqual(['The boiler leaks']);
    });

    test('a reply comes with its question, and a fact with those about the same person', async () => {
      const { write, save, texts } = await newSession();
      await write('Which wine goes with mushroom risotto?');
      await write('Barbera.', { role: 'assistant' });
      await save('my sister is called Kate');
      await save('Kate cannot eat peanuts');
      await learn();
      expect(await texts('what did you suggest with the mushroom risotto?')).toContain('Barbera.');
      expect(await texts('my sister')).toEqual(['my sister is called Kate', 'Kate cannot eat peanuts']);
    });

    test('leaves out excluded, earlier and erased messages', async () => {
      const { write, texts } = await newSession();
      await write('the boiler was fitted', { at: new Date('2020-01-01') });
      const excluded = await write('the boiler leaks');
      const erased = await write('the boiler is blue');
      await write('the boiler was serviced');
      await learn();
      expect(await texts('boiler')).toHaveLength(4);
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

    test('a text that changes while it is being embedded keeps no vector of its old words', async () => {
      const { write, texts } = await newSession();
      const id = await write(PUPPY);
      async function embed(passages, options) {
        if (passages.includes(PUPPY))
          await db.updateTable('messages').set({ text: 'The tax is due' }).where('id', '=', id).execute();
        return embedder.embed(passages, options);
      }
      await createLearner({ db, embedder: { ...embedder, embed } })();
      expect([await texts(DOG), await texts('when must I pay the taxman?')]).toEqual([[], ['The tax is due']]);
    });

    test('learning stops when asked, even in the middle of a batch, and goes on later', async () => {
      const { write, texts } = await newSession();
      await write(PUPPY);
      const controller = new AbortController();
      function embed(passages, options) {
        const work = embedder.embed(passages, options);
        controller.abort();
        return work;
      }
      await createLearner({ db, embedder: { ...embedder, embed } })({ signal: controller.signal });
      expect(await texts(DOG)).toEqual([]);
      await learn();
      expect(await texts(DOG)).toEqual([PUPPY]);
    });

    test('with another model, words work at once, and meaning once everything is embedded again', async () => {
      const { write, texts } = await newSession();
      await write(PUPPY);
      await learn();
      const embed = async (...call) => (await embedder.embed(...call)).map((vector) => vector.toReversed());
      const other = { ...embedder, model: 'zzz/other', embed };
      expect([await texts('Biscuit', {}, other), await texts(DOG, {}, other)]).toEqual([[PUPPY], []]);
      await createLearner({ db, embedder: other })();
      expect(await texts(DOG, {}, other)).toEqual([PUPPY]);
    });
  });

  describe('import and export', () => {
    const line = (id, text, more = {}) => ({
      id,
      conversation: 'c',
      role: 'user',
      text,
      at: '2023-05-20T12:00:00Z',
      ...more,
    });

    test('an import is fully indexed when it returns, shows progress, and adds nothing the second time', async () => {
      const { sessionId, importing } = await newSession();
      const invoices = Array.from({ length: 600 }, (_, i) => line(`i${i}`, `invoice ${i}`));
      const lines = [line('p', PUPPY), ...invoices, line('p', PUPPY), line('s', 'Be brief', { role: 'system' })];
      const progress = [];
      expect(await importing(lines, { onProgress: (step) => progress.push(step) })).toEqual({
        messages: 601,
        facts: 0,
        skipped: 2,
      });
      expect(progress.filter(({ done, total }) => done === total).map(({ label }) => label)).toEqual([
        'Indexing by words',
        'Indexing by meaning',
      ]);
      const ids = async (text) =>
        (await lookUp({ db, embedder }, { text, sessionId, limit: 10 })).map((found) => found.externalId);
      expect(await ids(DOG)).toEqual(['p']);
      expect(await ids('invoice 431')).toMatchObject({ 0: 'i431', length: 10 });
      expect(await importing(lines)).toEqual({ messages: 0, facts: 0, skipped: 603 });
    });

    test('a file with a bad line stores nothing', async () => {
      const { importing, exported } = await newSession();
      const lines = Array.from({ length: 600 }, (_, i) => line(i, 'fine'));
      await expect(importing([...lines, 'oops'])).rejects.toThrow(/^Line 601/);
      expect(await exported()).toEqual([]);
    });

    test('an import waits for a live turn, and can be cancelled meanwhile', async () => {
      const { importing, exported } = await newSession();
      const [controller, waiting] = [new AbortController(), deferred()];
      const work = importing([line(1, PUPPY)], {
        signal: controller.signal,
        whenIdle: () => new Promise(() => waiting.resolve()),
      });
      await waiting.promise;
      controller.abort();
      await expect(work).rejects.toMatchObject({ name: 'AbortError' });
      expect(await exported()).toEqual([]);
    });

    test('what was forgotten is not imported', async () => {
      const { sessionId, importing } = await newSession();
      await leaveTombstones(db, sessionId, digestsOf(['my door code is 4471']));
      const lines = [line(1, 'My door code is 4471.'), { kind: 'fact', text: 'my door code is 4471' }];
      expect(await importing(lines)).toEqual({ messages: 0, facts: 0, skipped: 2 });
    });

    test('an export goes into another session unchanged, and adds nothing to its own', async () => {
      const [first, second] = [await newSession(), await newSession()];
      await first.importing([
        line(1, 'one "line"\nand\u2028another', { title: 'Lines' }),
        line(1, 'Hello', { role: 'assistant', conversation: 'd' }),
      ]);
      const sourceId = await first.write('I like tea', { at: now });
      await first.write('Noted.', { role: 'assistant', at: now });
      await first.write('');
      await first.save('I like tea', { sourceId });
      await first.save('always use Celsius', { kind: 'preference' });
      const lines = await first.exported();
      expect(lines.map((text) => JSON.parse(text))).toContainEqual(
        expect.objectContaining({ kind: 'fact', source: expect.objectContaining({ id: sourceId }) }),
      );
      expect(await first.importing(lines)).toEqual({ messages: 0, facts: 0, skipped: 6 });
      expect(await second.importing(lines)).toEqual({ messages: 4, facts: 2, skipped: 0 });
      expect(await second.exported()).toEqual(lines);
    });
  });
});
