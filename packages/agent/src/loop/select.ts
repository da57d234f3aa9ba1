import { z } from 'zod';
import { meantBy } from '#language/correction';
import { callsOff } from '#language/phrases';
import { normalisedWords } from '#language/words';
import { SaysoError } from '#protocol/errors';
import type { Task } from '#protocol/task';
import type { Receipt } from '#protocol/turn';
import { ACTION_ODDS } from '../claims/claim-reader.ts';
import { allowsTool } from '../tasks/catalog.ts';
import type { Command } from '../tools/command.ts';
import { chooseTasks } from './choose-tasks.ts';
import { deliberate, summarise } from './deliberate.ts';
import { runsOnModel } from './executor-names.ts';
import { previousExchange } from './history.ts';
import { partsOf } from './request-parts.ts';
import { checkedParts } from './second-look.ts';
import { inAttempts, type Part, runsAlone, taskWithTool } from './sharing.ts';
import type { Catalog, Exchange, Retry, Route, Turn, Wants } from './turn.ts';
import { hasWord } from './turn-words.ts';

/** The task that runs when selection is unsure. */
export const GENERAL_TASK = 'converse';

const SHORT_ANSWER_WORDS = 8;
/** A request this long can stand alone, so a confident route outweighs a question that was just asked. */
const STANDALONE_WORDS = 4;
const WHOLE_CATALOG_TASKS = 40;
/** The general task's examples cannot be near to every question, so a lead over the other tasks this large is enough. */
const GENERAL_LEAD = 0.3;

export interface Selection {
  task: Task;
  reason: string;
  /** Set when the task is direct and understands the whole request. */
  command?: Command;
  /** No task was clearly the closest, so this is the general one. */
  isUnsure?: boolean;
  /** Tasks that are known to be needed in the same attempt. */
  beside?: Task[];
  /** The further parts of the request, whose tasks run after this one. */
  further?: Part[];
  /** This task's words of a request that has further parts. */
  part?: string;
  route?: Route;
  wants?: Wants;
}

/** Where the loop goes on with a request after an answer or a crash. */
export interface Resumption {
  selection: Selection;
  retry?: Retry;
}

export function taskNamed({ tasks }: Pick<Catalog, 'tasks'>, name: string): Task {
  const task = tasks.find((candidate) => candidate.name === name.toLowerCase());
  if (task) return task;
  throw new SaysoError('usage', `There is no task "${name}". \`sayso tasks\` lists them.`);
}

/** "No, I meant the shopping list" goes to the task that its last words name or are close to. */
async function selectCorrection(catalog: Catalog, request: string, previous: Exchange): Promise<Selection | undefined> {
  const meant = meantBy(request);
  if (!meant) return undefined;
  const route = await catalog.route(meant);
  const words = normalisedWords(meant);
  const isNamed = (name: string): boolean =>
    normalisedWords(name).every((word) => words.includes(word) || words.includes(`${word}s`));
  const name = route.confident ? route.task : route.shortlist.find((one) => one !== previous.task && isNamed(one));
  const task = name ? taskNamed(catalog, name) : undefined;
  if (!task || task.name === GENERAL_TASK || task.executor === 'none') return undefined;
  return { task, route, reason: 'It says what the last request meant.' };
}

/** Selects without a language model, in milliseconds. */
async function selectQuickly(turn: Turn, previous?: Exchange): Promise<Selection> {
  const { catalog, request } = turn;
  const understood = await catalog.understand(request, previous);
  if (understood) return { ...understood, reason: 'It understood the whole request without a model.' };

  const corrected = previous && (await selectCorrection(catalog, request, previous));
  if (corrected) return corrected;

  const route = await catalog.route(request);
  const nearest = taskNamed(catalog, route.task);
  const words = normalisedWords(request);
  const isExample = nearest.examples.some((example) => normalisedWords(example).join(' ') === words.join(' '));

  const standsAlone = isExample ? words.length > 1 : route.confident && words.length >= STANDALONE_WORDS;
  const answers = /[?？]\s*$/.test(previous?.reply ?? '') && words.length <= SHORT_ANSWER_WORDS && !standsAlone;
  const asker = answers && catalog.tasks.find(({ name }) => name === previous?.task);
  if (asker && asker.name !== GENERAL_TASK) {
    return { task: asker, route, reason: 'It answers the question that this task asked.' };
  }

  // Ignoring a real request is the worst mistake, so one that is longer than every example of doing nothing is answered.
  // So is an unknown order about something, since "clear it" lies as near to those examples as "leave it" does.
  const saysMore =
    nearest.executor === 'none' &&
    (nearest.examples.every((e) => normalisedWords(e).length < words.length) ||
      (!isExample && hasWord(turn, 'pointing_back') && !callsOff(request)));
  const [best = 0, next = best] = route.scores;
  const isGeneral = nearest.name === GENERAL_TASK && best - next >= GENERAL_LEAD;
  if ((isExample || route.confident || isGeneral) && !saysMore && !asker) {
    return { task: nearest, route, reason: "It is close to this task's examples." };
  }

  return { task: taskNamed(catalog, GENERAL_TASK), route, isUnsure: true, reason: 'No task was clearly the closest.' };
}

async function selectDeliberately(turn: Turn, retry?: Retry): Promise<Task> {
  const { tasks } = turn.catalog;
  const route = tasks.length > WHOLE_CATALOG_TASKS ? await turn.catalog.route(turn.request) : undefined;
  const candidates = tasks
    .filter(({ name }) => !route || name === GENERAL_TASK || route.shortlist.includes(name))
    // A request that is half done cannot be finished by a task that does nothing.
    .filter(({ executor }) => !retry || executor !== 'none');
  const { task } = await deliberate(turn, 'select', z.object({ task: z.enum(candidates.map(({ name }) => name)) }), {
    tasks: candidates.map(({ name, description }) => ({ name, description })),
    undone: retry?.advice,
    receipts: retry?.receipts.map((receipt) => summarise(receipt, false)),
  });
  return taskNamed(turn.catalog, task);
}

/**
 * A small model checks the quick choice before a task acts on it. This stands in for `use_tasks`, since it does best
 * with one task's tools at a time. A task that would not use the default model skips the check.
 */
async function checkGuess(turn: Turn, guess: Selection, previous?: Exchange): Promise<Selection> {
  const { task, route, isUnsure } = guess;
  const usesIt = !task.model && !task.call && runsOnModel(task);
  if (!route || !usesIt || (task.name === GENERAL_TASK && !isUnsure)) return guess;
  const model = await turn.model(task);
  if (!model.small) return guess;
  const { tasks, wants } = await chooseTasks(turn, { model, route, previous, general: GENERAL_TASK });
  const chooseAlone = async (request: string, near: Route): Promise<Task[]> =>
    (await chooseTasks({ ...turn, request }, { model, route: near, general: GENERAL_TASK })).tasks;
  const [first, ...further] = await checkedParts(turn, tasks, chooseAlone);
  return {
    task: first?.task ?? task,
    part: first?.request,
    further,
    route,
    // A request in several parts may ask one thing and change another.
    wants: further.length > 0 ? 'change' : wants,
    reason: 'The model chose it.',
  };
}

/** A routine runs every task that owns one of its tools. A small model gets them one at a time, each with its own words. */
async function spanning(turn: Turn, task: Task): Promise<Omit<Selection, 'reason'>> {
  const owners = turn.routineTools?.flatMap((tool) => taskWithTool(tool, turn.catalog.tasks, task) ?? []) ?? [];
  const tasks = [...new Set([task, ...owners])];
  const isSmall = tasks.length > 1 && (await turn.model()).small;
  const [first, ...further] = isSmall ? await partsOf(turn, tasks) : inAttempts(tasks);
  return { task, beside: first?.beside, part: first?.request, further, wants: isSmall ? 'change' : undefined };
}

/** While something is attached to the conversation, a question is about it, unless it is plainly another task's. */
async function selectAttached(turn: Turn, { task, route, isUnsure }: Selection): Promise<Selection | undefined> {
  const name = task.name === GENERAL_TASK && route ? await turn.attachedTask?.() : undefined;
  const attached = turn.catalog.tasks.find((one) => one.name === name);
  if (!attached) return undefined;
  const isSmallTalk = !isUnsure && normalisedWords(turn.request).length < STANDALONE_WORDS;
  if (isSmallTalk || (isUnsure && (await turn.claims.asksForAction(turn.request)) >= ACTION_ODDS)) return undefined;
  return { task: attached, route, reason: 'A file is attached to the conversation.' };
}

async function choose(turn: Turn, retry?: Retry): Promise<Selection> {
  const previous = previousExchange(turn);
  if (!turn.task && !turn.deliberate && !retry) {
    const guess = await selectQuickly(turn, previous);
    return (await selectAttached(turn, guess)) ?? checkGuess(turn, guess, previous);
  }
  const task = turn.task ? taskNamed(turn.catalog, turn.task) : await selectDeliberately(turn, retry);
  const understood = await turn.catalog.understand(turn.request, previous);
  const calls = understood && 'calls' in understood.command ? understood.command.calls : [];
  const isAllowed = (tool: string): boolean => turn.routineTools?.includes(tool) || allowsTool(task, tool);
  const isOwn = understood?.task === task && calls.every(({ tool }) => isAllowed(tool));
  const reason = turn.task ? 'The request named it.' : 'The model chose it.';
  if (isOwn) return { task, command: understood.command, reason };
  return { ...(await spanning(turn, task)), reason };
}

function noteSelection({ trace }: Pick<Turn, 'trace'>, { task, reason, route }: Selection): void {
  const shortlist = route?.shortlist.map((name, index) => ({ task: name, score: route.scores[index] ?? 0 })) ?? [];
  trace.selections.push({ task: task.name, reason, shortlist });
}

export async function select(turn: Turn, retry?: Retry): Promise<Selection> {
  const selection = await choose(turn, retry);
  noteSelection(turn, selection);
  return selection;
}

/** Selects a task whose name is already known, and notes the reason in the trace. */
export function selectNamed(turn: Pick<Turn, 'catalog' | 'trace'>, name: string, reason: string): Selection {
  const selection = { task: taskNamed(turn.catalog, name), reason };
  noteSelection(turn, selection);
  return selection;
}

/** Selects the task that brought the last of these calls' tools into an attempt at `task`, with those of the others beside it. */
export function selectAgain(
  turn: Turn,
  { task, receipts, reason }: { task: string; receipts: Receipt[]; reason: string },
): Selection {
  const opened = taskNamed(turn.catalog, task);
  const sharing = runsAlone(opened) ? [] : turn.catalog.tasks.filter((one) => !runsAlone(one));
  const ran = receipts.filter(({ status }) => status !== 'refused');
  const owners = ran.map(({ tool }) => taskWithTool(tool, sharing, opened) ?? opened);
  const selection = selectNamed(turn, (owners.at(-1) ?? opened).name, reason);
  return { ...selection, beside: turn.task ? [] : [...new Set(owners)].filter((owner) => owner !== selection.task) };
}
