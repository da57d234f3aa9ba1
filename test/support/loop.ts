import { z } from 'zod';
import { runTurn } from '#agent/loop/loop';
import { builtinTool } from '#agent/tools/tool';
import { SaysoError } from '#protocol/errors';
import { memoryTurn, PASS, testTask } from './memory-turn.ts';

const tool = (name, input, run, fields) =>
  builtinTool({ name, description: name, effect: 'change', input: z.object(input), run, ...fields });
export const fail = (error) => () => Promise.reject(error);

let pages = 0;
const tools = [
  tool('mail_send', { to: z.string() }, async ({ to }) => ({ say: `Sent to ${to}.` })),
  tool('timer_start', { seconds: z.number() }, async ({ seconds }) => ({ say: `Timer for ${seconds} seconds.` })),
  tool('timer_cancel', {}, fail(new SaysoError('refused', 'There is no timer.'))),
  tool('list_add', { item: z.string() }, async ({ item }) => ({ say: `Added ${item}.` })),
  tool('weather_now', {}, async () => ({ say: 'It will rain.' }), { effect: 'read' }),
  tool('lock_state', {}, async () => ({ say: 'The door is unlocked.' }), { effect: 'read' }),
  tool('door_open', { door: z.string() }, async ({ door }) => ({ say: `Opened ${door}.` }), { approval: 'always' }),
  tool('fax_send', {}, fail(new Error('The line dropped.')), { kind: 'external' }),
  tool('lookup', {}, async () => ({ say: 'A page.', data: `${++pages} ${'word '.repeat(5000)}` }), { effect: 'read' }),
];
const tasks = [
  testTask('converse'),
  testTask('nothing', { executor: 'none', examples: ['never mind'] }),
  testTask('mail', { tools: ['mail_send', 'fax_send'] }),
  testTask('timer', { executor: 'direct', tools: ['timer_start', 'timer_cancel'] }),
  testTask('alarm', { tools: ['timer_start'], requires: ['timer_start'] }),
  testTask('list', { executor: 'direct', tools: ['list_add'] }),
  testTask('weather', { executor: 'direct', tools: ['weather_now'] }),
  testTask('house', { executor: 'direct', tools: ['lock_state', 'timer_cancel'], requires: ['lock_*'] }),
  testTask('diary', { tools: ['lookup'], fence: true }),
  testTask('door', { tools: ['door_open'] }),
  testTask('research', { tools: ['lookup'] }),
  testTask('code', { executor: 'codex', tools: ['door_open'] }),
];

/** `near` is the task that the router finds, or a map from a word of the text to it, and `command` is what the timer task's parser understands. */
export function setUp(
  request,
  { near = 'converse', confident = true, score = 1, command, executors = {}, ...setting } = {},
) {
  const catalog = {
    tasks,
    async route(text) {
      const task =
        typeof near === 'string' ? near : (near[Object.keys(near).find((word) => text.includes(word))] ?? 'converse');
      return { task, confident, shortlist: [task], scores: [score] };
    },
    understand: async () => command && { task: tasks.find(({ name }) => name === 'timer'), command },
  };
  const { turn, receipts, streamed, requests, approveOnce } = memoryTurn({ request, catalog, tools, ...setting });
  const run = async () => ({
    ...(await runTurn(turn, executors)),
    reply: turn.reply.text(),
    streamed: streamed.join(''),
    calls: receipts.map(({ tool, status }) => `${tool} ${status}`),
    selected: turn.trace.selections.map(({ task }) => task),
    stages: turn.trace.stages.map(({ stage }) => stage),
    purposes: requests.map(({ purpose }) => purpose),
    receipts,
    requests,
  });
  return { turn, receipts, approveOnce, run };
}
export const ask = (request, setting) => setUp(request, setting).run();

export const exchange = (transcript, reply, fields) => {
  const at = new Date().toISOString();
  return { transcript, reply, status: 'completed', task: 'converse', receipts: [], messageIds: [], at, ...fields };
};
export const send = (to, text) => ({ tool: 'mail_send', input: { to }, text });
export const openFront = { tool: 'door_open', input: { door: 'front' } };
export const startTimer = { tool: 'timer_start', arguments: { seconds: 60 } };
export const cancelTimer = { tool: 'timer_cancel', arguments: {} };
export const verdict = (fields) => ({ ...PASS, ...fields });
export const STOP = [{ next: 'stop', advice: '' }];
