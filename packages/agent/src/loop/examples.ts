import { parse } from 'yaml';
import type { Example } from '#models/local/messages';
import type { Task } from '#protocol/task';
import { promptParts } from '#runtime/prompt';

type Answer = string | Record<string, Record<string, unknown>>[];

/** A solved example of choosing the tasks for a request. `previous` is the reply that came before it. */
interface Choice {
  previous?: string;
  request: string;
  tasks: string[];
  /** Whether it wants them carried out, as one of the words in `choose-tasks.ts`. */
  kind?: string;
}

const entriesOf = <Value>(file: string): [string, Value][] =>
  promptParts(file).flatMap((text) => Object.entries<Value>(parse(text)));

const examples = new Map<string, Example[]>();
let choices: Choice[] | undefined;

/** The solved examples that a small model is shown for a task, from every `prompts/examples/TASK.yaml`. */
export function examplesFor({ name }: Pick<Task, 'name'>): Example[] {
  const found =
    examples.get(name) ??
    entriesOf<Answer>(`examples/${name}.yaml`).map(([request, answer]) =>
      typeof answer === 'string'
        ? { request, reply: answer }
        : { request, calls: answer.flatMap(Object.entries).map(([name, input]) => ({ name, input })) },
    );
  examples.set(name, found);
  return found;
}

/** The examples in every `prompts/choices.yaml`, in the order of their keys, without those that need an absent task. */
export function choicesAmong(tasks: Pick<Task, 'name'>[]): Choice[] {
  choices ??= entriesOf<Choice>('choices.yaml')
    .sort(([a], [b]) => Number(a) - Number(b))
    .map(([, choice]) => choice);
  const names = new Set(tasks.map(({ name }) => name));
  return choices.filter((choice) => choice.tasks.every((name) => names.has(name)));
}
