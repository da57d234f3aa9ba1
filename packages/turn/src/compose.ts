import { z } from 'zod';
import type { Task } from '#protocol/task';
import type { Receipt } from '#protocol/turn';
import { asksAboutThePast } from './claims.ts';
import { deliberate, summarise } from './deliberate.ts';
import type { Message } from './history.ts';
import { resultOf } from './model-tools.ts';
import { prompt } from './prompts.ts';
import type { Recalled, Situation } from './remembering.ts';
import type { Retry, Turn } from './turn.ts';

const EARLIER_ACTIONS = 5;
const RETRY_RECEIPTS = 16;
const SHOWN_TIMERS = 8;
const ABOUT_TIME = /\b(?:time|timers?|clock|now|hours?|minutes?|late|early|until|tonight|running|[ap]\.?m)\b/i;

/** Only the last message varies between the turns of a task, so that the rest is a prefix that a server can cache. */
export interface TaskInput {
  instructions: string;
  messages: Message[];
}

export interface Materials {
  task: Task;
  history: Message[];
  recalled: Recalled[];
  deliberate: boolean;
  retry?: Retry;
  resultTokens: number;
  /** For a model so small that it would answer the context in place of the request. */
  terse?: boolean;
}

const formats = new Map<string, Intl.DateTimeFormat>();

function written(style: 'dateStyle' | 'timeStyle', timeZone: string, date: Date): string {
  const options = { [style]: style === 'dateStyle' ? 'full' : 'short', timeZone };
  const format = formats.get(style + timeZone) ?? new Intl.DateTimeFormat('en-GB', options);
  formats.set(style + timeZone, format);
  return format.format(date);
}

export const dateIn = (timeZone: string, date: Date): string => written('dateStyle', timeZone, date);

/** What changes from minute to minute, and so cannot be in the prefix. */
function moment({ timeZone, now }: Turn, { timers, backgroundTurns }: Situation): object {
  return {
    time: written('timeStyle', timeZone, now),
    timers: timers.slice(0, SHOWN_TIMERS).map(({ label, state, endsAt }) => ({
      label,
      state,
      until: state === 'running' && endsAt ? written('timeStyle', timeZone, new Date(endsAt)) : undefined,
    })),
    backgroundTurns,
  };
}

/** The latest changes that earlier turns made, or may have made. */
export function earlierChanges({ history }: Pick<Turn, 'history'>): Receipt[] {
  return history
    .slice(-EARLIER_ACTIONS)
    .flatMap(({ receipts }) => receipts)
    .filter(({ effect, status }) => effect === 'change' && (status === 'succeeded' || status === 'uncertain'))
    .slice(-EARLIER_ACTIONS);
}

async function standaloneRequest(turn: Turn, { task, recalled }: Materials): Promise<string> {
  const { input } = await deliberate(turn, 'compose', z.object({ input: z.string() }), {
    task: task.description,
    recalled: recalled.map(({ text }) => text),
  });
  // The user's own words stay beside the rewrite, so that nothing in them is lost.
  return input.trim() && input.trim() !== turn.request ? `${turn.request}\n(${input.trim()})` : turn.request;
}

export async function compose(turn: Turn, materials: Materials): Promise<TaskInput> {
  const { task, history, recalled, retry } = materials;
  const request = materials.deliberate ? await standaloneRequest(turn, materials) : turn.request;
  const wanted = !materials.terse || asksAboutThePast(turn.request);
  const earlier = (wanted ? earlierChanges(turn) : []).map((receipt) => summarise(receipt, false));
  const situation = await turn.situation();
  // The embedded model would read the last exchange again on every turn, since history holds the bare request.
  const isServed = task.executor === 'codex' || !(await turn.model(task)).local;
  const withMoment = isServed || (!materials.terse && ABOUT_TIME.test(turn.request));
  const content = prompt('request', {
    request,
    moment: withMoment && moment(turn, situation),
    hasContext: withMoment || recalled.length + earlier.length > 0 || retry !== undefined,
    hasRecalled: recalled.length > 0,
    recalled: recalled.map(({ role, text, at }) => ({
      [role ?? 'fact']: true,
      text,
      date: dateIn(turn.timeZone, at),
    })),
    hasEarlier: earlier.length > 0,
    earlier,
    retry: retry && {
      advice: retry.advice,
      result: retry.answered && JSON.stringify(resultOf(retry.answered, materials.resultTokens)),
      hasReceipts: retry.receipts.length > 0,
      receipts: retry.receipts.slice(-RETRY_RECEIPTS).map((receipt) => summarise(receipt)),
      said: turn.reply.text(),
    },
  });
  // Linked instructions are added here, after any rewrite, so that no stage can drop them.
  const instructions = prompt('execute', {
    prompt: task.prompt,
    instructions: task.instructionTexts,
    hasPreferences: situation.preferences.length > 0,
    preferences: situation.preferences,
    place: situation.place,
    date: dateIn(turn.timeZone, turn.now),
  });
  return { instructions, messages: [...history, { role: 'user', content }] };
}
