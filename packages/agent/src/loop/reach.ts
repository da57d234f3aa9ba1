import type { ToolSet } from 'ai';
import { estimateTokens } from '#models/tokens';
import type { Task } from '#protocol/index';
import { prompt } from '#runtime/prompt';
import { isRefusal } from '../tools/tool.ts';
import { firstShares, fitting } from './first-shares.ts';
import { headStart } from './head-start.ts';
import { GENERAL_TASK, type Selection, selectNamed } from './select.ts';
import { choosable, isFence, runsAlone } from './sharing.ts';
import type { Attempt, Reader, Share, Turn } from './turn.ts';
import { describeUseTasks, useTasksTool } from './use-tasks.ts';

/** The parts of a model's context that the list of tasks, and the tasks' prompts and tools, may take. */
const LIST_SHARE = 0.18;
const TASKS_SHARE = 0.4;
const MAX_LIST_TOKENS = 6000;

/** The tasks that an attempt holds, and the way for its model to take up more. */
export interface Reach {
  /** `use_tasks`, unless the attempt is a fence. */
  tools: ToolSet;
  /** The prompts of the tasks that it holds, for the end of the instructions. */
  prompts(): string;
  /** What those prompts and `use_tasks` take of the context. */
  tokens(): number;
  /** Puts into effect what the last step took up. It returns false if that was nothing new. */
  settle(): boolean;
  /** The tasks that the model named, in order, once one of them needs an attempt of its own. */
  handedTo(): Task[];
}

const promptsOf = (tasks: Task[], isOpen: boolean, problems: Map<Task, string>): string =>
  prompt('reach', {
    isOpen,
    unavailable: [...problems]
      .map(([{ name }, problem]) => ({ name, problem }))
      .sort((a, b) => (a.name < b.name ? -1 : 1)),
    tasks: tasks.map(({ name, prompt, instructionTexts }) => ({ name, prompt, instructionTexts })),
  });

/**
 * Gives an attempt its head start. It returns undefined for one that is confined to its own task. A task that runs alone
 * gets `use_tasks` only to pass the request on, and not at all if it calls no tool, since its model may take none.
 */
export async function openReach(
  turn: Turn,
  { task: lead, beside = [] }: Selection,
  { attempt, reader, needed }: { attempt: Attempt; reader: Reader; needed: string[] },
): Promise<Reach | undefined> {
  const isAlone = runsAlone(lead);
  const isOpen = !turn.task && !isFence(lead) && (!isAlone || lead.name === GENERAL_TASK || lead.tools.length > 0);
  if (!isOpen && beside.length === 0) return undefined;

  const problems = new Map<Task, string>();
  async function sharesOf(tasks: Task[], whole?: true): Promise<Share[]> {
    const loading = tasks.map((task) =>
      attempt.toolsOf(task, needed, whole).then(
        (tools) => ({ task, tools }),
        (error: unknown) => {
          if (!isRefusal(error)) throw error;
          problems.set(task, error.message);
          return [];
        },
      ),
    );
    return (await Promise.all(loading)).flat();
  }

  const room = reader.contextTokens * TASKS_SHARE;
  const start = isOpen && !isAlone ? await headStart(turn) : undefined;
  const own = { task: lead, tools: [...attempt.tools] };
  const kept = [own, ...(await sharesOf(beside.filter((task) => task !== lead)))];
  let wanted = start ? await firstShares({ tasks: turn.catalog.tasks, start, kept, room, sharesOf }) : kept;
  let held: Share[] = [];
  let named: Task[] = [];
  let isHandedOn = false;

  function settle(): boolean {
    const isNew = wanted.some((share) => !held.includes(share));
    // One order for every request lets a server's cache hold for as long as the tasks are the same.
    held = wanted.toSorted((a, b) => (a.task.name < b.task.name ? -1 : 1));
    attempt.hold(held);
    if (!isHandedOn) named = [];
    return isNew;
  }
  settle();

  const listed = choosable(turn.catalog.tasks).filter(({ name }) => name !== GENERAL_TASK);
  async function takeUp(names: string[]): Promise<object> {
    const tasks = names.flatMap((name) => listed.find((task) => task.name === name.trim().toLowerCase()) ?? []);
    if (tasks.length === 0) return { error: prompt('no-such-task') };
    // A task that has had an attempt of its own gets no second one this way, so two cannot pass a request back and forth.
    const hasRun = ({ name }: Task): boolean => turn.trace.selections.some(({ task }) => task === name);
    const usable = tasks.filter((task) => !runsAlone(task) || !hasRun(task));
    named.push(...usable);
    isHandedOn ||= usable.some((task) => isAlone || runsAlone(task));
    if (isHandedOn) return {};

    const isHeld = (task: Task): boolean => wanted.some((share) => share.task === task);
    const added = await sharesOf([...new Set(usable)].filter((task) => !isHeld(task)));
    const fresh = added.filter(({ task }) => !isHeld(task));
    const asked = wanted.filter((share) => share !== own && named.includes(share.task));
    wanted = fitting([own, ...asked, ...fresh], wanted, room);
    for (const { task } of fresh) selectNamed(turn, task.name, 'The model took it up.');
    // This lengthens the deadline for a task that has a `timeout`.
    await Promise.all(fresh.map(({ task }) => turn.model(task)));
    const toolsOf = (task: Task): string[] | undefined =>
      wanted.find((share) => share.task === task)?.tools.map(({ name }) => name);
    return Object.fromEntries(
      tasks.map((task) => [task.name, toolsOf(task) ?? { error: problems.get(task) ?? prompt('no-such-task') }]),
    );
  }

  const tokens = Math.min(reader.contextTokens * LIST_SHARE, MAX_LIST_TOKENS);
  const description = isOpen ? describeUseTasks(listed, { near: start?.near ?? [], tokens }) : '';
  const prompts = (): string =>
    promptsOf(
      held.map(({ task }) => task),
      isOpen,
      problems,
    );
  return {
    tools: isOpen ? useTasksTool(description, takeUp) : {},
    prompts,
    tokens: () => estimateTokens(description + prompts()),
    settle,
    handedTo: () => (isHandedOn ? named : []),
  };
}
