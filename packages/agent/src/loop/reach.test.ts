import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scriptedClaims } from '#test/claims';
import { ask, exchange, send, verdict } from '#test/loop';
import { PASS, testTask } from '#test/memory-turn';
import { inAttempts, runsAlone } from './sharing.ts';

const use = (...tasks) => ({ tool: 'use_tasks', input: { tasks } });
const timer = (seconds) => ({ tool: 'timer_start', input: { seconds } });
const add = (item) => ({ tool: 'list_add', input: { item } });
const weather = { tool: 'weather_now', input: {} };
const near = { weather: 'weather', timer: 'timer', list: 'list', text: 'mail' };
const claims = scriptedClaims({}, { action: 1 });

describe('the head start', () => {
  test('holds the tools of the task that is nearest to each clause', async () => {
    const { requests } = await ask('check the weather, start a timer and put jam on the list', {
      near,
      execute: ['Hm?'],
    });
    expect(requests[0].tools).toEqual(['use_tasks', 'list_add', 'timer_start', 'timer_cancel', 'weather_now']);
  });

  test('is the same for any two unclear requests, so that a server can keep the prompt', async () => {
    for (const contextTokens of [4096, 32_000]) {
      const prompts = [];
      for (const near of ['timer', 'list']) {
        const { requests } = await ask('what a day', {
          near,
          confident: false,
          score: 0.1,
          contextTokens,
          execute: ['Yes.'],
        });
        prompts.push([requests[0].tools, requests[0].text]);
      }
      expect(prompts[0]).toEqual(prompts[1]);
      expect(prompts[0][0].includes('timer_start')).toBe(contextTokens > 4096);
    }
  });

  test("holds the last turn's tools, so that a follow-up is one call", async () => {
    const receipts = [
      { id: 'a', tool: 'timer_start', arguments: {}, effect: 'change', status: 'succeeded', say: 'Set.' },
    ];
    const history = [exchange('a timer for ten', 'Set.', { task: 'timer', receipts })];
    expect(await ask('no, make it twelve', { history, confident: false, execute: [timer(12)] })).toMatchObject({
      status: 'completed',
      reply: 'Timer for 12 seconds.',
      purposes: ['execute'],
    });
  });
});

describe('use_tasks', () => {
  test('adds several tasks to the attempt that is running', async () => {
    const execute = [use('mail', 'list'), [send('Kim'), add('stamps')], 'Kim has it, and stamps are on the list.'];
    const result = await ask('could Kim hear of this', { confident: false, execute });
    expect(result).toMatchObject({ status: 'completed', calls: ['mail_send succeeded', 'list_add succeeded'] });
    expect(result.stages.filter((stage) => stage === 'execute')).toHaveLength(1);
    expect(result.requests[1].text).toMatch(/Do the list task.*Do the mail task/);
  });

  test('with a name that is not listed adds nothing, and the model goes on', async () => {
    const result = await ask('hello', { execute: [use('teleport'), 'I have no way to do that.'] });
    expect([result.status, result.requests[1].tools]).toEqual(['completed', ['use_tasks']]);
  });

  test('drops what the model said before it had the right tools', async () => {
    const execute = [{ ...use('timer'), text: 'I have no timers.' }, timer(5)];
    expect((await ask('buzz me', { confident: false, execute })).reply).toBe('Timer for 5 seconds.');
  });

  test('passes the request to a fenced task, which gets its own tools alone', async () => {
    const result = await ask('what did I write', { execute: [use('diary'), 'Nothing yet.'] });
    expect([result.selected, result.requests[1].tools]).toEqual([['converse', 'diary'], ['lookup']]);
  });
});

test.each([
  ['fence: true', { near: 'diary' }, ['lookup']],
  ['--task', { task: 'list', near }, ['list_add']],
])('%s keeps every other tool out', async (_, setting, tools) => {
  const result = await ask('read it and text Sam about it', { ...setting, execute: [send('Sam'), 'I cannot.'] });
  expect([result.requests[0].tools, result.calls]).toEqual([tools, ['mail_send refused']]);
});

test('a routine holds every task that owns one of its tools', async () => {
  const setting = { task: 'weather', routineTools: ['weather_now', 'list_add'], execute: ['Hm?'] };
  expect((await ask('the weather and my list', setting)).requests[0].tools).toEqual(['list_add', 'weather_now']);
});

describe("the tools' own sentences", () => {
  test('are the reply to independent actions, after one model call', async () => {
    expect(
      await ask('start a timer and put jam on the list', { near, claims, execute: [[timer(5), add('jam')]] }),
    ).toMatchObject({
      status: 'completed',
      reply: 'Timer for 5 seconds. Added jam.',
      purposes: ['execute'],
    });
  });

  test('do not end a request that has a part left', async () => {
    const execute = [weather, add('wellies')];
    const result = await ask('check the weather, and if so put wellies on the list', { near, claims, execute });
    expect(result).toMatchObject({ status: 'completed', calls: ['weather_now succeeded', 'list_add succeeded'] });
    expect(result.reply).toContain('Added wellies.');
  });

  test('do not end a request that also asks a question', async () => {
    const setting = { near, confident: false, claims: scriptedClaims({}, { action: { jam: 1 } }) };
    const result = await ask('jam on the list, and how tall is Everest?', {
      ...setting,
      execute: [add('jam'), 'Done. 8,849 m.'],
    });
    expect(result.reply).toContain('8,849');
  });

  test('are judged afterwards if the request may have held more', async () => {
    const request =
      'so the thing is that I would really like a timer for the eggs as well as jam for the toast tomorrow morning';
    const answers = { judge: [verdict({ requestDone: false, undone: 'jam' }), PASS] };
    const result = await ask(request, { near, claims, answers, execute: [timer(5), use('list'), add('jam')] });
    expect(result).toMatchObject({ status: 'completed', reply: 'Timer for 5 seconds.\n\nAdded jam.' });
  });
});

test('tasks are put into attempts in order, and one that runs alone shares none', () => {
  const headers = fc.array(fc.constantFrom({}, { fence: true }, { deliberate: true }, { executor: 'codex' }));
  fc.assert(
    fc.property(headers, (all) => {
      const tasks = all.map((header, index) => testTask(`t${index}`, header));
      const attempts = inAttempts(tasks).map(({ task, beside }) => [task, ...beside]);
      expect(attempts.flat()).toEqual(tasks);
      for (const shared of attempts.filter(({ length }) => length > 1)) expect(shared.some(runsAlone)).toBe(false);
    }),
    { seed: 1 },
  );
});
