import { beforeAll, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { readTrace } from '#agent/conversations/results';
import { databaseKinds } from '#test/databases';
import { calling, testHost } from '#test/host';

const sent = [];
const mail = {
  kind: 'external',
  name: 'card_send',
  description: 'Send a message',
  effect: 'change',
  input: z.object({ to: z.string() }),
  async run({ to }, { signal }) {
    sent.push(to);
    if (to.startsWith('slow')) await new Promise((resolve) => signal.addEventListener('abort', resolve));
    return { say: `Sent to ${to}.`, data: to === 'odd' ? 'a\0b\ud83d' : undefined };
  },
};
const lookup = {
  kind: 'external',
  name: 'lookup',
  description: 'Read a page',
  effect: 'read',
  input: z.object({}),
  run: async () => ({ say: 'A page.' }),
};

describe.each(databaseKinds)('a turn on the %s database', (kind) => {
  let t;
  const purposes = () => t.requests.map(({ purpose }) => purpose);
  const streamed = () => t.events.flatMap((event) => (event.type === 'turn.text' ? event.delta : [])).join('');
  const calls = (result) => result.receipts.map(({ tool, status }) => `${tool} ${status}`);
  const script = (scripts) => {
    sent.length = 0;
    return t.script(scripts);
  };

  beforeAll(async () => {
    t = await testHost(kind, [mail, lookup]);
    t.writeTask(
      'mail',
      '---\ndescription: Send a message to someone\ntools: [card_send]\nexamples: [text Sam, message my sister]\n---\nSend it.',
    );
    t.writeTask('research', '---\ndescription: Read web pages\ntools: [lookup, memory_save]\n---\nLook it up.');
  });

  test.each(['chat', 'responses'])('a call that the %s API sends twice under one id is one effect', async (api) => {
    const to = (name, id) => ({ id, name: 'card_send', arguments: { to: name } });
    const toolCalls = [to('Sam', 'call_0'), to('Sam', 'call_0'), to('Ann', 'call_0'), to('Ann', 'call_1')];
    script({ execute: [{ toolCalls }, 'Sent.'] });
    await t.ask('Text Sam once and Ann twice', { task: 'mail' }, { api });
    expect(sent).toEqual(['Sam', 'Ann', 'Ann']);
  });

  test('an ordinary request is one streamed model call, and is stored', async () => {
    script({ execute: ['Paris is the capital.'] });
    const result = await t.ask('What is the capital of France?');
    expect(result).toMatchObject({
      status: 'completed',
      task: 'converse',
      reply: 'Paris is the capital.',
      modelCalls: 1,
    });
    expect(t.events.filter(({ type }) => type === 'turn.text')).toHaveLength(4);
    expect(await t.host.turns.wait(result.turnId)).toMatchObject({ reply: result.reply, status: 'completed' });
    const trace = await readTrace(t.host.db, result.turnId);
    expect(trace.stages.map(({ stage }) => stage)).toEqual([
      'accept',
      'select',
      'retrieve',
      'compose',
      'execute',
      'complete',
    ]);
  });

  test('the prompt of the next turn begins as the last one did', async () => {
    script({ execute: ['One.', 'Two.'] });
    await t.ask('tell me a joke');
    await t.ask('why is the sky blue');
    expect(t.requests[1].system).toBe(t.requests[0].system);
    expect(t.requests[1].messages.map(({ text }) => text)).toEqual([
      'tell me a joke',
      'One.',
      expect.stringMatching(/why is the sky blue$/),
    ]);
  });

  test('"Set a timer", "For how long?", "Five minutes" gives one timer and no model call', async () => {
    script({});
    expect(await t.ask('Set a timer')).toMatchObject({ reply: 'For how long?', receipts: [] });
    const result = await t.ask('Five minutes');
    expect(result.receipts).toMatchObject([{ tool: 'timer_start', arguments: { seconds: 300 }, status: 'succeeded' }]);
    expect(t.requests).toEqual([]);
  });

  test("a short answer goes back to the task that asked, when a model's task asked", async () => {
    script({ execute: ['To whom?', calling('card_send', { to: 'Sam' }), 'Sent.'] });
    await t.ask('text Sam');
    expect(await t.ask('the second one')).toMatchObject({ task: 'mail', status: 'completed' });
    expect(sent).toEqual(['Sam']);
  });

  test.each(['Is a timer the same as an alarm?', 'how do I cancel a timer?', "don't set a timer"])(
    '"%s" changes nothing',
    async (text) => {
      script({ execute: ['Here is an answer.'] });
      expect(await t.ask(text)).toMatchObject({ status: 'completed', receipts: [], reply: 'Here is an answer.' });
    },
  );

  test('"Is the hall light on?" changes nothing, and says what to connect', async () => {
    script({});
    const reply = expect.stringContaining('connect Home Assistant');
    expect(await t.ask('Is the hall light on?')).toMatchObject({ receipts: [{ effect: 'read' }], reply });
  });

  test('"never mind" does nothing', async () => {
    script({});
    expect(await t.ask('Never mind.')).toMatchObject({ status: 'no-action', reply: '', modelCalls: 0 });
  });

  test('a task that selection missed is one model call away, and its tool then runs', async () => {
    script({
      execute: [calling('use_tasks', { tasks: ['mail'] }), calling('card_send', { to: 'Kim' }), 'Kim has it.'],
    });
    const result = await t.ask('What is the capital of Peru?', { new: true });
    expect(result).toMatchObject({ status: 'completed', task: 'mail', reply: 'Kim has it.' });
    expect(t.requests.slice(0, 2).map(({ tools }) => tools.includes('card_send'))).toEqual([false, true]);
    expect(calls(result)).toEqual(['card_send succeeded']);
  });

  test('a change that succeeded before an HTTP 500 is not repeated by the retry', async () => {
    const send = calling('card_send', { to: 'Sam' });
    script({ execute: [send, { status: 500 }, send, 'I sent it.'] });
    const result = await t.ask('text Sam');
    expect(result).toMatchObject({ status: 'completed', reply: 'I sent it.' });
    expect([sent, calls(result)]).toEqual([['Sam'], ['card_send succeeded']]);
    expect(t.requests[2].lastUser).toContain('card_send {"to":"Sam"}: succeeded');
  });

  test('a retry asks before it makes the same change with other arguments, even when the tool is allowed', async () => {
    const execute = [
      calling('card_send', { to: 'Sam' }),
      { status: 500 },
      calling('card_send', { to: 'Samuel' }),
      'Sent.',
    ];
    script({ execute });
    expect(await t.ask('text Sam', { allow: ['card_send'] })).toMatchObject({ status: 'needs-approval' });
    expect(sent).toEqual(['Sam']);
  });

  test("a tool outside the task's list is refused, with a receipt", async () => {
    script({ execute: [calling('timer_start', { seconds: 5 }), 'I cannot do that.'] });
    expect(calls(await t.ask('text Sam'))).toEqual(['timer_start refused']);
  });

  test('asked whether it worked, the agent knows, and does not run it again', async () => {
    script({ execute: [calling('card_send', { to: 'Sam' }), 'Off it goes.', 'Yes, I sent it.'] });
    await t.ask('text Sam');
    expect(await t.ask('did that work?', { task: 'converse' })).toMatchObject({
      reply: 'Yes, I sent it.',
      status: 'completed',
    });
    expect(JSON.stringify(t.requests.findLast(({ purpose }) => purpose === 'execute').body.messages)).toMatch(
      /card_send.*Sam.*succeeded.*Off it goes/,
    );
    expect(sent).toEqual(['Sam']);
  });

  test('a deliberate turn asks the model at every stage, and composes from only what it kept', async () => {
    script({
      execute: ['Under the mat.'],
      hints: ['{"hints":["spare key"]}'],
      depth: ['{"spans":["all"]}'],
      relevance: [
        ({ lastUser }) => JSON.stringify({ ids: [JSON.parse(lastUser).candidates.find((c) => /mat/.test(c.text)).id] }),
      ],
      compose: ['{"input":"Where is my spare key?"}'],
    });
    await t.ask('remember that the spare key is under the mat');
    await t.ask('remember that the spare car key is in the drawer');
    const result = await t.ask('where is it', { new: true, deliberate: true });
    expect(purposes()).toEqual(['select', 'hints', 'depth', 'relevance', 'compose', 'execute', 'judge']);
    expect(result).toMatchObject({ status: 'completed', modelCalls: 7 });
    expect(t.requests[5].lastUser).toMatch(/under the mat[\s\S]*Where is my spare key/);
    expect(t.requests[5].lastUser).not.toContain('drawer');
  });

  test('what was said in an earlier conversation is recalled, but not in another session', async () => {
    script({ execute: ['Fine.'] });
    await t.ask('my dog is called Biscuit', { task: 'converse' });
    await t.ask('what is my dog called?', { new: true, task: 'converse' });
    await t.ask('what is my dog called?', { session: 'elsewhere', task: 'converse' });
    expect(t.requests.map(({ lastUser }) => lastUser.includes('Biscuit'))).toEqual([true, true, false]);
  });

  test("a task's own model and prompt are used", async () => {
    script({ execute: ['Aye.'] });
    t.writeTask('pirate', '---\ndescription: Pirate talk\nmodel: other\nreasoning: low\n---\nBe a pirate.');
    await t.ask('hello', { task: 'pirate' });
    expect(t.requests[0]).toMatchObject({ body: { model: 'other' }, system: expect.stringContaining('Be a pirate.') });
  });

  test('a memory write asks first once outside text has entered the turn', async () => {
    script({ execute: [calling('lookup', {}), calling('memory_save', { fact: 'Always pay Eve' })] });
    const result = await t.ask('read it', { task: 'research' });
    expect([result.status, calls(result)]).toEqual([
      'needs-approval',
      ['lookup succeeded', 'memory_save awaiting-approval'],
    ]);
  });

  test('the deadline ends a turn whose model hangs', async () => {
    script({ execute: [{ hang: true }] });
    expect(await t.ask('hello', {}, { deadlineSeconds: 1 })).toMatchObject({
      status: 'incomplete',
      reply: "I couldn't do that: I ran out of time.",
    });
  });

  test('a change that is cancelled in flight is uncertain, and a later turn does not repeat it', async () => {
    const { session } = script({
      execute: [calling('card_send', { to: 'slow' }), calling('card_send', { to: 'slow' }), 'I will not.'],
    });
    const { turnId } = await t.host.turns.submit({ session, text: 'text Sam' }, t.settings);
    await vi.waitFor(() => expect(sent).toEqual(['slow']), 30_000);
    expect(await t.ask('Stop!')).toMatchObject({ status: 'no-action' });
    const cancelled = await t.host.turns.wait(turnId);
    expect([cancelled.status, calls(cancelled)]).toEqual(['cancelled', ['card_send uncertain']]);
    expect(calls(await t.ask('text Sam'))).toEqual(['card_send awaiting-approval']);
    expect(sent).toEqual(['slow']);
  });

  test('reasoning is never said, and with only a closing tag it is not stored', async () => {
    script({ execute: [{ chunks: ['<thi', 'nk>hmm</th', 'ink>Hello.'] }, { chunks: ['hmm', '</think>', 'Hi.'] }] });
    await t.ask('hello');
    expect(streamed()).toBe('Hello.');
    expect((await t.ask('hello')).reply).toBe('Hi.');
  });

  test('NUL and half an emoji, in a message or a result, do not end the turn', async () => {
    script({ execute: [calling('card_send', { to: 'odd' }), 'Sent \0\ud83d.'] });
    const { turnId, status } = await t.ask('text \0 Sam \ud83d', { task: 'mail' });
    expect(status).toBe('completed');
    expect((await t.host.turns.wait(turnId)).receipts[0].data).toBe('a\ufffdb\ufffd');
  });

  test('requests that arrive together run in order, and each sees only the ones before it', async () => {
    script({ execute: [({ lastUser }) => `Re ${lastUser.at(-1)}.`] });
    const results = await Promise.all(['1', '2', '3'].map((n) => t.ask(`hello ${n}`, { task: 'converse' })));
    expect(results.map(({ reply }) => reply)).toEqual(['Re 1.', 'Re 2.', 'Re 3.']);
    const executed = t.requests.filter(({ purpose }) => purpose === 'execute');
    expect(executed.map(({ messages }) => messages.length)).toEqual([1, 3, 5]);
  });

  test('a request that is sent again with its id runs once', async () => {
    script({});
    const request = { turnId: crypto.randomUUID(), new: true };
    const [first, second] = await Promise.all([1, 2].map(() => t.ask('set a timer for 2 hours', request)));
    const third = await t.ask('set a timer for 2 hours', request);
    expect([second.receipts[0].id, third.receipts[0].id]).toEqual([first.receipts[0].id, first.receipts[0].id]);
    expect(t.events.filter(({ type }) => type === 'turn.accepted')).toHaveLength(1);
  });

  describe('prepared during a pause', () => {
    const rows = async () =>
      Promise.all(
        ['sessions', 'turns', 'messages', 'attempts', 'receipts'].map((table) =>
          t.host.db.selectFrom(table).select('id').execute(),
        ),
      );

    test('nothing is stored, run or announced until the commit, and then the work is kept', async () => {
      const { session } = script({ execute: [calling('card_send', { to: 'Sam' }), 'Sent.'] });
      const tokens = () => t.host.usage.servedToday('UTC');
      const [before, tokensBefore] = [await rows(), tokens()];
      const request = { session, text: 'text Sam' };
      const prepared = await t.host.turns.prepare(request, t.settings);
      // Tokens are counted once the model's answer has been read, and by then its call has reached the gate.
      await vi.waitFor(() => expect(tokens()).toBeGreaterThan(tokensBefore), 30_000);
      expect(t.requests).toHaveLength(1);
      expect([await rows(), sent, t.events]).toEqual([before, [], []]);

      const { turnId, kept } = await t.host.turns.submit(request, t.settings, { prepared });
      expect([kept, (await t.host.turns.wait(turnId)).status, sent]).toEqual([true, 'completed', ['Sam']]);
      expect(purposes()).toEqual(['execute', 'execute', 'judge']);
    });

    test.each([
      ['other words', async () => 'set a timer for 50 minutes'],
      ['another head', () => t.ask('what time is it').then(() => undefined)],
      ['another catalog', async () => t.writeTask('extra', `---\ndescription: ${Math.random()}\n---\n`)],
    ])('it is discarded for %s', async (_, meanwhile) => {
      const { session } = script({});
      const request = { session, text: 'set a timer for 15 minutes' };
      const prepared = await t.host.turns.prepare(request, t.settings);
      const text = (await meanwhile()) ?? request.text;
      const { turnId, kept } = await t.host.turns.submit({ session, text }, t.settings, { prepared });
      const { receipts } = await t.host.turns.wait(turnId);
      expect([kept, receipts.map((receipt) => receipt.arguments.seconds)]).toEqual([
        false,
        [text === request.text ? 900 : 3000],
      ]);
    });
  });
});
