import { beforeAll, describe, expect, test, vi } from 'vitest';
import { overridesFrom } from '#server/installation';
import { databaseKinds } from '#test/databases';
import { calling, testHost, verdict } from '#test/host';

describe.each(databaseKinds)('guidance on the %s database', (kind) => {
  let t;
  let call;
  beforeAll(async () => {
    t = await testHost(kind);
    const handlers = t.host.handlersFor(overridesFrom({}));
    call = (method, params) => handlers[`guidance.${method}`](params);
  });

  async function lessons() {
    await vi.waitUntil(() => !t.host.isBusy(), 60_000);
    // A change that follows waits for the lessons to be read again.
    await call('remove', { id: crypto.randomUUID() }).catch(() => {});
    return (await call('list')).lessons;
  }
  const clear = async () => Promise.all((await lessons()).map(({ id }) => call('remove', { id })));
  const route = (text) => t.host.catalogs.current().route(text);
  const promptOf = (purpose) => JSON.parse(t.requests.findLast((request) => request.purpose === purpose).lastUser);
  const LESSON = 'For a question about a holiday, search for the name of the place.';

  test('a correction reaches the task that was meant, and the next such request goes there at once', async () => {
    const request = 'the pantry has run out of paprika';
    expect(await route(request)).not.toMatchObject({ task: 'list', confident: true });
    t.script({ execute: ['Oh dear.', calling('list_add', { list: 'shopping', items: ['paprika'] }), 'Added.'] });
    await t.ask(request);
    expect(await t.ask('No, I meant the shopping list')).toMatchObject({ task: 'list', status: 'completed' });

    const [lesson] = await lessons();
    expect(lesson).toMatchObject({ layer: 'example', task: 'list', text: request, source: { request } });
    expect(await route(request)).toMatchObject({ task: 'list', confident: true });
    expect((await route('the pantry has run out of oats')).task).toBe('list');

    await call('enable', { id: lesson.id, enabled: false });
    expect(await route(request)).not.toMatchObject({ task: 'list', confident: true });
    await clear();
  });

  test("an example that would take another task's example is refused", async () => {
    const [text] = t.host.catalogs.current().tasks.find(({ name }) => name === 'timer').examples;
    await expect(call('add', { layer: 'example', task: 'list', text })).rejects.toThrow(/cannot be used/);
    expect(await lessons()).toEqual([]);
  });

  test('only a staged lesson that the reviewer keeps is stored, and later decisions of its layer get it', async () => {
    t.script({
      select: [JSON.stringify({ task: 'converse', lesson: 'The user is called Anna and lives in Leeds.' })],
      hints: [JSON.stringify({ hints: [], lesson: LESSON })],
      compose: [JSON.stringify({ input: '', lesson: 'Always write the request in capital letters.' })],
      review: ['{"keep":[1,7]}', '{"keep":[2]}'],
      execute: ['It was Crete.'],
    });
    await t.ask('where did we go on holiday', { deliberate: true });
    expect(await lessons()).toMatchObject([{ layer: 'search-hints', text: LESSON, origin: 'review', uses: 0 }]);
    expect(t.requests.filter(({ purpose }) => purpose === 'review')).toHaveLength(2);

    t.script({ execute: ['In June.'] });
    await t.ask('when was our last vacation', { deliberate: true });
    expect([promptOf('hints').lessons, promptOf('select').lessons]).toEqual([[LESSON], undefined]);
    await t.ask('explain the quadratic formula', { deliberate: true, new: true });
    expect(promptOf('hints').lessons).toBeUndefined();
    expect(await lessons()).toMatchObject([{ uses: 1, failures: 0 }]);
    await clear();
  });

  test.each([
    ['is private', { private: true }, {}],
    ['is made of outside text', {}, { origin: 'store' }],
  ])('a turn that %s teaches nothing', async (_, request, options) => {
    const target = t.script({
      hints: [JSON.stringify({ hints: [], lesson: LESSON })],
      review: ['{"keep":[1]}'],
      execute: ['Crete.'],
    });
    const asked = { ...target, ...request, text: 'where did we go on holiday', deliberate: true };
    const { turnId } = await t.host.turns.submit(asked, t.settings, options);
    expect([(await t.host.turns.wait(turnId)).status, await lessons()]).toEqual(['completed', []]);
  });

  test('a lesson that keeps coming before failures retires, and can be edited, rolled back and used again', async () => {
    const { id } = await call('add', { layer: 'search-hints', text: LESSON });
    t.script({ execute: ['No idea.'], judge: [verdict({ taskDone: false, undone: 'the answer' })] });
    for (const state of ['active', 'active', 'retired']) {
      expect((await t.ask('where did we go on holiday', { deliberate: true, new: true })).status).toBe('incomplete');
      expect(await lessons()).toMatchObject([{ state }]);
    }
    await call('edit', { id, text: 'Search for the season too.' });
    await call('rollback', { id });
    await call('enable', { id, enabled: true });
    expect(await lessons()).toMatchObject([{ text: LESSON, earlier: [], state: 'active', uses: 3, failures: 3 }]);
    await expect(call('rollback', { id })).rejects.toThrow(/never edited/);
  });
});
