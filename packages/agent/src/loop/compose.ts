import { z } from 'zod';
import type { Hints } from '#models/local/messages';
import { clipMiddle } from '#models/tokens';
import type { Task } from '#protocol/task';
import type { Receipt } from '#protocol/turn';
import { prompt } from '#runtime/prompt';
import { deliberate, summarise } from './deliberate.ts';
import { examplesFor } from './examples.ts';
import type { Message } from './history.ts';
import { resultOf } from './model-tools.ts';
import { profileFor } from './profile.ts';
import type { Recalled, Situation } from './remembering.ts';
import { GENERAL_TASK } from './select.ts';
import { runsAlone, taskWithTool } from './sharing.ts';
import { onlyCalls } from './small-model.ts';
import type { Reader, Retry, Turn } from './turn.ts';
import { hasWord } from './turn-words.ts';

const EARLIER_ACTIONS = 5;
const RETRY_RECEIPTS = 16;

/** The part of the context that a client's own text may take. */
const OUTSIDE_SHARE = 0.15;

/** Only the last message varies between the turns of a task, so that the rest is a prefix that a server can cache. */
export interface TaskInput {
  instructions: string;
  /** The instructions without the profile, so that a trace is no copy of every fact. */
  traced: string;
  messages: Message[];
  prefix: Hints['prefix'];
  /** The room for the results of its calls. */
  resultTokens: number;
}

export interface Materials {
  task: Task;
  /** The task's own words of the request, if other tasks have the rest. */
  part?: string;
  reader: Reader;
  /** The attempt may hold several tasks, so it adds their prompts itself. */
  isShared: boolean;
  history: Message[];
  recalled: Recalled[];
  /** What its tools have to tell. */
  notes?: string[];
  deliberate: boolean;
  retry?: Retry;
  resultTokens: number;
}

export interface Circumstances extends Pick<Turn, 'now' | 'timeZone'> {
  situation: Situation;
  isShared?: boolean;
}

const formats = new Map<string, Intl.DateTimeFormat>();

function written(style: 'dateStyle' | 'timeStyle', timeZone: string, date: Date): string {
  const options = { [style]: style === 'dateStyle' ? 'full' : 'short', timeZone };
  const format = formats.get(style + timeZone) ?? new Intl.DateTimeFormat('en-GB', options);
  formats.set(style + timeZone, format);
  return format.format(date);
}

export const dateIn = (timeZone: string, date: Date): string => written('dateStyle', timeZone, date);
export const timeIn = (timeZone: string, date: Date): string => written('timeStyle', timeZone, date);

/** What changes from minute to minute, and so cannot be in the prefix. */
function moment({ timeZone, now }: Turn, { notes, backgroundTurns }: Situation): object {
  return {
    time: timeIn(timeZone, now),
    notes,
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
    recalled: recalled.map(({ text, caveat }) => (caveat ? `(${caveat}) ${text}` : text)),
  });
  // The user's own words stay beside the rewrite, so that nothing in them is lost.
  return input.trim() && input.trim() !== turn.request ? `${turn.request}\n(${input.trim()})` : turn.request;
}

/**
 * Linked instructions are added here, after any rewrite, so that no stage can drop them. Without a task it is the start
 * for an attempt that may hold several, whose prompts come last.
 */
export const lastingInstructions = (task?: Task): string =>
  prompt('execute', {
    prompt: task?.prompt,
    instructions: task?.instructionTexts,
    hasNoTools: task?.name === GENERAL_TASK && task.tools.length === 0,
  });

/** The part that is the same for every user on every day comes first, so that it can be cached. */
export function instructionsFor(
  task: Task,
  reader: Reader,
  { situation: { preferences, profile, place, connected }, now, timeZone, isShared }: Circumstances,
): Pick<TaskInput, 'instructions' | 'traced' | 'prefix'> {
  const lasting = lastingInstructions(isShared ? undefined : task);
  const around = isShared && !runsAlone(task) ? connected : [];
  const setting = onlyCalls(task, reader) ? {} : { place, connected: around, date: dateIn(timeZone, now) };
  const personal = prompt('situation', { hasPreferences: preferences.length > 0, preferences, ...setting });
  return {
    instructions: [lasting, profileFor([task], reader, profile), personal].filter(Boolean).join('\n\n').trim(),
    traced: `${lasting}\n\n${personal}`.trim(),
    prefix: { name: task.name, characters: lasting.length, examples: reader.small ? examplesFor(task) : [] },
  };
}

export async function compose(turn: Turn, materials: Materials): Promise<TaskInput> {
  const { task, reader, history, recalled, notes = [], retry, resultTokens } = materials;
  const request = materials.deliberate ? await standaloneRequest(turn, materials) : (materials.part ?? turn.request);
  const situation = await turn.situation();
  // History holds a request without the time, so adding it makes a small model miss its cache on the next turn.
  const withMoment =
    !reader.small || (!onlyCalls(task, reader) && task.tools.length > 0 && hasWord(turn, 'about_time'));
  const said = retry || !onlyCalls(task, reader) ? turn.reply.text() : '';
  // "…and remind me on that day" needs what the part before it looked up.
  const isLookUp = ({ effect, tool }: Receipt): boolean =>
    effect === 'read' && taskWithTool(tool, turn.catalog.tasks, task)?.executor === 'model';
  const isAfterLookUp = !said && materials.part && (await turn.receipts()).some(isLookUp);
  const found = isAfterLookUp ? turn.reply.text().split('\n\n')[0] : '';
  const outside = clipMiddle(turn.outsideText ?? '', reader.contextTokens * OUTSIDE_SHARE);
  if (outside) turn.readOutside(outside);
  const content = prompt('request', {
    request,
    outside,
    moment: withMoment && moment(turn, situation),
    toolNotes: notes,
    hasContext:
      withMoment ||
      outside !== '' ||
      notes.length > 0 ||
      recalled.length > 0 ||
      retry !== undefined ||
      said !== '' ||
      found,
    said,
    found,
    hasRecalled: recalled.length > 0,
    recalled: recalled.map(({ role, text, at, caveat }) => ({
      [role ?? 'fact']: true,
      caveat,
      text,
      date: dateIn(turn.timeZone, at),
    })),
    retry: retry && {
      advice: retry.advice,
      result: retry.answered && JSON.stringify(resultOf(retry.answered, resultTokens)),
      hasReceipts: retry.receipts.length > 0,
      receipts: retry.receipts.slice(-RETRY_RECEIPTS).map((receipt) => summarise(receipt)),
    },
  });
  const messages: Message[] = [...history, { role: 'user', content }];
  return {
    ...instructionsFor(task, reader, { ...turn, situation, isShared: materials.isShared }),
    messages,
    resultTokens,
  };
}
