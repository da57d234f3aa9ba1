import { describe, expect, test } from 'vitest';
import { TransientError } from '#models/language/failures';
import { SaysoError } from '#protocol/errors';
import { ask, cancelTimer, exchange, fail, openFront, STOP, send, setUp, startTimer, verdict } from '#test/loop';
import { PASS } from '#test/memory-turn';

describe('selection', () => {
  test('a small model chooses the task, then makes its call, and the receipt is the reply', async () => {
    const execute = [{ tool: 'timer_start', input: { seconds: 60 }, text: 'I set it for an hour.' }];
    const setting = {
      small: true,
      confident: false,
      answers: { choose: [{ tasks: ['timer'], kind: 'request' }] },
      execute,
    };
    expect(await ask('buzz me in a minute', setting)).toMatchObject({
      status: 'completed',
      reply: 'Timer for 60 seconds.',
      purposes: ['choose', 'execute'],
    });
  });

  test.each([
    ['request', ['timer_start succeeded', 'list_add succeeded']],
    ['remark', ['timer_start succeeded']],
  ])('a part that a small model overlooked is put to it alone, and may be a %s', async (kind, calls) => {
    const choose = [
      { tasks: ['timer'], kind: 'request' },
      { tasks: ['list'], kind },
    ];
    const execute = [
      { tool: 'timer_start', input: { seconds: 60 } },
      { tool: 'list_add', input: { item: 'eggs' } },
    ];
    const setting = { small: true, near: { minute: 'timer', eggs: 'list' }, answers: { choose }, execute };
    const result = await ask('buzz me in a minute and we need eggs', setting);
    expect(result.calls).toEqual(calls);
    expect(result.requests[1].text).toContain('User: we need eggs');
  });

  test('a second task is dropped when its words alone are for the first', async () => {
    const choose = [
      { tasks: ['list', 'timer'], kind: 'request' },
      { tasks: ['list'], kind: 'request' },
    ];
    const execute = [['eggs', 'flour'].map((item) => ({ tool: 'list_add', input: { item } }))];
    const result = await ask('we need eggs and get some flour', {
      small: true,
      near: 'list',
      answers: { choose },
      execute,
    });
    expect(result).toMatchObject({ selected: ['list'], reply: 'Added eggs. Added flour.' });
  });

  test("a small model's calls that fail for one reason give it once, and equal successes are each told", async () => {
    const answers = { choose: [{ tasks: ['timer'], kind: 'request' }] };
    const twice = (call: object) => ask('both', { small: true, near: 'timer', answers, execute: [[call, call]] });
    expect((await twice({ tool: 'timer_cancel', input: {} })).reply).toBe('There is no timer.');
    expect((await twice({ tool: 'timer_start', input: { seconds: 5 } })).reply).toMatch(/5 seconds.*5 seconds/);
  });

  test('a remark about a task gets words from a small model, and no call', async () => {
    const answers = { choose: [{ tasks: ['timer'], kind: 'remark' }] };
    const setting = { small: true, near: 'timer', answers, execute: ['What a pity.'] };
    expect(await ask('I once timed an egg for an hour', setting)).toMatchObject({ selected: ['converse'], calls: [] });
  });

  test('an ordinary request passes through each stage once, and is one model call', async () => {
    expect(await ask('why is the sky blue', { execute: ['It scatters light.'] })).toMatchObject({
      status: 'completed',
      reply: 'It scatters light.',
      stages: ['select', 'retrieve', 'compose', 'execute', 'complete'],
      purposes: ['execute'],
    });
  });

  test('a task that the user names outweighs the router', async () => {
    const result = await ask('hello', { task: 'research', near: 'mail', execute: ['Hello.'] });
    expect([result.selected, result.requests[0].tools]).toEqual([['research'], ['lookup']]);
  });

  test.each([
    ['never mind', [], ''],
    ['forget it', [{ effect: 'change', status: 'succeeded' }], "Okay, I've left it as it is."],
    ['shut up', [{ effect: 'change', status: 'succeeded' }], ''],
    ['Stop!', [], ''],
  ])('"%s" is met with silence, unless a change might seem undone', async (request, receipts, reply) => {
    const history = [exchange('a timer, please', 'Done.', { receipts })];
    expect(await ask(request, { near: 'nothing', history })).toMatchObject({ status: 'no-action', reply });
  });

  test('a task that does nothing needs no model, but does not get a longer request than its examples', async () => {
    expect(await ask('never mind', { near: 'nothing' })).toMatchObject({ status: 'no-action', purposes: [] });
    expect((await ask('wipe it', { near: 'nothing', execute: ['Wipe what?'] })).reply).toBe('Wipe what?');
    expect(await ask('never mind the cost, which is best', { near: 'nothing', execute: ['This one.'] })).toMatchObject({
      selected: ['converse'],
      reply: 'This one.',
    });
  });

  test('a short answer goes back to the task that asked', async () => {
    const history = [exchange('text my sister', 'Which one?', { task: 'mail' })];
    const result = await ask('the second', { history, execute: [send('Ann'), 'Ann has it.'] });
    expect(result).toMatchObject({ selected: ['mail'], calls: ['mail_send succeeded'] });
  });

  test('a deliberate turn asks the model at every stage', async () => {
    const { purposes } = await ask('hello', { deliberate: true, execute: ['Hello.'] });
    expect(purposes).toEqual(['select', 'search-hints', 'compose', 'execute', 'judge']);
  });
});

describe('a direct command', () => {
  test.each([
    [{ calls: [startTimer] }, 'completed', 'Timer for 60 seconds.'],
    [{ calls: [cancelTimer] }, 'no-action', 'There is no timer.'],
    [{ calls: [cancelTimer, startTimer] }, 'incomplete', 'There is no timer. Timer for 60 seconds.'],
    [{ tool: 'timer_start', question: 'For how long?' }, 'completed', 'For how long?'],
  ])('%j ends as %s, with no model call', async (command, status, reply) => {
    expect(await ask('a timer', { command })).toMatchObject({ status, reply, purposes: [] });
  });

  test('is not made for a task that the user did not name', async () => {
    const result = await ask('a timer', { command: { calls: [startTimer] }, task: 'converse', execute: ['Hello.'] });
    expect(result).toMatchObject({ reply: 'Hello.', calls: [] });
  });
});

describe('an attempt that falls short', () => {
  test("is refined in the same task, with the resolver's advice and the earlier calls", async () => {
    const answers = { judge: [verdict({ taskDone: false, undone: 'text Kim' }), PASS] };
    const execute = [send('Sam'), 'Sam has it.', send('Kim'), 'Kim has it.'];
    const result = await ask('text Sam and Kim', { near: 'mail', execute, answers });
    expect(result).toMatchObject({ status: 'completed', selected: ['mail'] });
    expect(result.purposes).toEqual(['execute', 'execute', 'judge', 'resolve', 'execute', 'execute', 'judge']);
    expect(result.requests[4].text).toMatch(/Still undone: text Kim\. Try harder\..*mail_send.*Sam.*succeeded/);
  });

  test('leaves the other half of a request to another task', async () => {
    const result = await ask('set a timer for a minute and text Sam', {
      deliberate: true,
      execute: [{ tool: 'timer_start', input: { seconds: 60 } }, 'One minute.', send('Sam'), 'Sam knows.'],
      answers: {
        judge: [verdict({ requestDone: false, undone: 'text Sam' }), PASS],
        resolve: [{ next: 'reselect', advice: 'Text Sam.' }],
        select: [{ task: 'timer' }, { task: 'mail' }],
      },
    });
    expect(result).toMatchObject({
      status: 'completed',
      reply: 'One minute.\n\nSam knows.',
      calls: ['timer_start succeeded', 'mail_send succeeded'],
    });
  });

  test('because the model stays down after a change tells the user what was done', async () => {
    const execute = [send('Sam'), fail(new TransientError('model', 'The server failed.'))];
    expect(await ask('text Sam', { near: 'mail', execute })).toMatchObject({
      status: 'incomplete',
      reply: "Sent to Sam. I couldn't finish that.",
      purposes: ['execute', 'execute', 'execute'],
    });
  });

  test('for a lasting error, with nothing said or done, fails the turn without a retry', async () => {
    const result = await ask('hello', { execute: [fail(new SaysoError('model', 'The key is wrong.'))] });
    expect(result).toMatchObject({ status: 'failed', error: { message: 'The key is wrong.' }, purposes: ['execute'] });
  });

  test('is never passed by a verdict that cannot be read', async () => {
    const answers = { judge: ['Looks good to me!'] };
    expect(await ask('text Sam', { near: 'mail', execute: [send('Sam'), 'Sent.'], answers })).toMatchObject({
      status: 'incomplete',
      error: { message: expect.stringContaining('could not be read') },
      calls: ['mail_send succeeded'],
    });
  });
});

describe('bounds', () => {
  test('a model that never stops calling tools ends after 64 steps, each within the context', async () => {
    const execute = [{ tool: 'lookup', input: {} }];
    const result = await ask('dig', { task: 'research', execute, answers: { resolve: STOP }, contextTokens: 16_000 });
    expect([result.status, result.calls.length]).toEqual(['incomplete', 64]);
    expect(Math.max(...result.requests.map(({ text }) => text.length))).toBeLessThan(3 * 16_000);
  });

  test('a long conversation stays within the context', async () => {
    const history = Array.from({ length: 11 }, (_, n) =>
      exchange(`question ${n} ${'and so on '.repeat(40)}`, 'A long answer. '.repeat(60), { seq: n + 1 }),
    );
    const request = `question 11 ${'and so on '.repeat(40)}`;
    const [{ text }] = (await ask(request, { history, execute: ['Yes.'], contextTokens: 2048 })).requests;
    expect(text.length).toBeLessThan(3 * 2048);
    expect(text).toContain('question 10');
  });

  test.each([
    ['TimeoutError', 'incomplete', "Sent to Sam. I couldn't finish that: I ran out of time."],
    ['AbortError', 'cancelled', ''],
  ])('a signal that fires with a %s ends the turn as %s', async (name, status, reply) => {
    const controller = new AbortController();
    async function abort() {
      controller.abort(new DOMException('Stopped.', name));
      throw controller.signal.reason;
    }
    const result = await ask('text Sam', { near: 'mail', execute: [send('Sam'), abort], signal: controller.signal });
    expect(result).toMatchObject({ status, reply, purposes: ['execute', 'execute'] });
  });
});

describe('approval', () => {
  async function answer(answer, { direct = false, isOpen = true, execute } = {}) {
    const [receipt] = (await ask('open the door', { near: 'door', execute: [openFront] })).receipts;
    const { turn, approveOnce, run } = setUp('open the door', { execute });
    async function take() {
      if (isOpen && answer === 'yes') approveOnce();
      return isOpen;
    }
    turn.answering = { receipt, task: 'door', direct, answer, behind: [], take };
    return run();
  }

  test("a call that needs it ends the turn with the gate's question, and none of the model's words", async () => {
    expect(await ask('open the door', { near: 'door', execute: [{ ...openFront, text: 'Come in.' }] })).toMatchObject({
      status: 'needs-approval',
      streamed: 'Shall I door_open?',
      purposes: ['execute'],
    });
  });

  test('after a yes code makes the call that was shown, and the model goes on from its result', async () => {
    const result = await answer('yes', { execute: ['Come in.'] });
    expect(result).toMatchObject({ status: 'completed', reply: 'Come in.', selected: ['door'] });
    expect(result.receipts).toMatchObject([{ arguments: { door: 'front' }, status: 'succeeded' }]);
    expect(result.requests[0].text).toMatch(/The user approved.*Opened front/);
  });

  test('a yes covers one call, and the user hears that it is done before the next question', async () => {
    expect(await answer('yes', { execute: [{ tool: 'door_open', input: { door: 'back' } }] })).toMatchObject({
      status: 'needs-approval',
      reply: 'That is done. Shall I door_open?',
      calls: ['door_open succeeded', 'door_open awaiting-approval'],
    });
  });

  test.each([
    ['yes', { direct: true }, 'completed', 'Opened front.', ['door_open succeeded']],
    ['yes', { isOpen: false }, 'no-action', expect.stringContaining('has expired'), []],
    ['no', {}, 'no-action', "Okay, I won't.", []],
    ['again', {}, 'needs-approval', 'Shall I door_open?', ['door_open awaiting-approval']],
  ])('"%s" with %j ends as %s, with no model call', async (word, setting, status, reply, calls) => {
    expect(await answer(word, setting)).toMatchObject({ status, reply, calls, purposes: [] });
  });

  test('a change with an uncertain outcome is not retried, and the user is asked about it', async () => {
    expect(await ask('fax Sam', { near: 'mail', execute: [{ tool: 'fax_send', input: {} }] })).toMatchObject({
      status: 'incomplete',
      reply: 'The line dropped. Did it happen, did it not, or do you want another try?',
      calls: ['fax_send uncertain'],
    });
  });
});

test('after a crash a direct command makes only the calls that it had not made', async () => {
  const command = { calls: [startTimer, { tool: 'timer_start', arguments: { seconds: 5 } }] };
  const { receipts, run } = setUp('two timers', { command, interrupted: { task: 'timer', direct: true } });
  receipts.push(...(await ask('a timer', { command: { calls: [startTimer] } })).receipts);
  expect(await run()).toMatchObject({ status: 'completed', reply: 'Timer for 60 seconds.\n\nTimer for 5 seconds.' });
  expect(receipts.map((receipt) => receipt.arguments.seconds)).toEqual([60, 5]);
});

describe('an executor that is handed to the loop', () => {
  const SHORT = { kind: 'task', problem: 'The tests fail.', undone: 'the tests fail' };
  const askWith = (codex) => ask('fix the build', { near: 'code', executors: { codex } });

  /** Each run makes the calls, and ends with the next of `endings`. */
  function fakeExecutor(endings, calls = []) {
    const runs = [];
    const prepare = async (_turn, { isLast, openAttempt }) => {
      const attempt = await openAttempt([]);
      async function execute({ instructions, messages }) {
        runs.push({ instructions, request: messages.at(-1).content, isLast });
        const receipts = await Promise.all(calls.map((call) => attempt.call(call)));
        return { receipts, complete: async () => endings.shift() };
      }
      return { attempt, reader: { name: 'fake', small: false, contextTokens: 8000 }, execute };
    };
    return { longRunning: true, prepare, runs };
  }

  test('gets the composed input, and its stages are traced', async () => {
    const executor = fakeExecutor([{ status: 'completed' }]);
    expect(await askWith(executor)).toMatchObject({
      status: 'completed',
      stages: ['select', 'retrieve', 'compose', 'execute', 'complete'],
      purposes: [],
    });
    expect(executor.runs[0].instructions).toContain('Do the code task.');
    expect(executor.runs[0].request).toMatch(/fix the build$/);
  });

  test('is told what fell short and tried once more, but not replaced, if it is long-running', async () => {
    const executor = fakeExecutor([SHORT, SHORT]);
    expect(await askWith(executor)).toMatchObject({
      status: 'incomplete',
      reply: "I couldn't do that: the tests fail.",
      selected: ['code'],
    });
    expect(executor.runs).toMatchObject([
      { isLast: false },
      { isLast: true, request: expect.stringContaining('The tests fail.') },
    ]);
  });

  test('is not completed while one of its calls waits for approval', async () => {
    const result = await askWith(fakeExecutor([], [{ tool: 'door_open', arguments: { door: 'front' } }]));
    expect(result).toMatchObject({ status: 'needs-approval', reply: 'Shall I door_open?' });
    expect(result.stages).not.toContain('complete');
  });

  test('may name a task to run instead', async () => {
    const executors = { codex: { prepare: async () => ({ instead: 'converse', reason: 'It is not set up.' }) } };
    const result = await ask('fix the build', { near: 'code', executors, execute: ['Try a clean build.'] });
    expect(result).toMatchObject({ status: 'completed', selected: ['code', 'converse'], reply: 'Try a clean build.' });
  });

  test('may refuse, and its reason is the reply', async () => {
    const result = await askWith({ prepare: fail(new SaysoError('refused', 'The sandbox does not work.')) });
    expect(result).toMatchObject({ status: 'incomplete', reply: 'The sandbox does not work.' });
  });

  test('is named in the error if it is missing', async () => {
    const result = await askWith(undefined);
    expect(result).toMatchObject({ status: 'failed', error: { message: expect.stringContaining('executor codex') } });
  });
});

describe('a statement about how things are', () => {
  test.each([
    ['house', true, 'lock_state', 'The door is unlocked.'],
    ['house', false, 'lock_state', 'The door is unlocked.'],
    ['weather', true, 'weather_now', 'It will rain.'],
  ])('is not said without a receipt in the task %s (small model: %s)', async (task, small, tool, streamed) => {
    const execute = ['All is well.', { tool, input: {} }, streamed];
    expect(await ask('is all well?', { task, near: task, small, execute })).toMatchObject({
      status: 'completed',
      streamed,
    });
  });

  test('is never said by a model that will not look', async () => {
    const result = await ask('is the door locked?', { task: 'house', small: true, execute: ['It is locked.'] });
    expect(result).toMatchObject({ status: 'incomplete', streamed: "I couldn't do that." });
  });

  test("gives way to the tool's own refusal", async () => {
    const execute = [{ tool: 'timer_cancel', input: {} }, 'It is locked.'];
    expect((await ask('is the door locked?', { near: 'house', execute })).streamed).toBe('There is no timer.');
  });

  test('is not demanded of a user who declines an offer', async () => {
    const history = [exchange('brr', 'Shall I check the door?', { task: 'house' })];
    const result = await ask('no thanks', { history, execute: ['All right.'] });
    expect(result).toMatchObject({ selected: ['house'], status: 'completed', reply: 'All right.' });
  });
});
