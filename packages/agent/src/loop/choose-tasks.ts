import { generateText, type LanguageModelUsage } from 'ai';
import { z } from 'zod';
import { oneLine } from '#language/sentence';
import { askStructured } from '#models/language/structured';
import type { ResolvedModel } from '#models/language/types';
import { type Hints, MAX_CHOICES } from '#models/local/messages';
import { clip } from '#models/tokens';
import type { Task } from '#protocol/task';
import { prompt } from '#runtime/prompt';
import { choicesAmong } from './examples.ts';
import { choosable } from './sharing.ts';
import { callWith } from './small-model.ts';
import type { Exchange, Route, Turn, Wants } from './turn.ts';

const LISTED_TASKS = 32;
const DESCRIPTION_TOKENS = 36;
const REQUEST_TOKENS = 150;
const PREVIOUS_TOKENS = 30;
/** How much the nearness of a task's examples counts, beside the logarithm of the model's own odds. */
const ROUTE_WEIGHT = 4;
/** The general task has no typical examples, so it counts as at most this far behind the nearest task. */
const GENERAL_LAG = 0.5;
/** The kinds of thing that a user says about a task, by what they want of it. `prompts/choose.md` explains them. */
const KINDS = { change: ['request', 'cancel'], read: ['question'], nothing: ['remark', 'refusal', 'help'] };

function candidatesIn(tasks: Task[], likely: string[]): Task[] {
  const all = choosable(tasks);
  return all.length <= LISTED_TASKS ? all : all.filter(({ name }) => likely.includes(name));
}

/** The part of the prompt that is the same for every request, while the catalog is small enough to be listed whole. */
export function choiceInstructions(
  tasks: Task[],
  likely: string[] = [],
): { instructions: string; prefix: Hints['prefix'] } {
  const listed = candidatesIn(tasks, likely).map(({ name, description }) => ({
    name,
    description: clip(oneLine(description), DESCRIPTION_TOKENS),
  }));
  const choices = choicesAmong(tasks).map((choice) => ({ ...choice, answer: choice.tasks.join(', ') }));
  const instructions = prompt('choose', { tasks: listed, choices });
  return { instructions, prefix: { name: ' choice', characters: instructions.length } };
}

export const choiceQuestion = (request: string, previous?: Exchange): string =>
  prompt('choose-request', {
    previous: previous && clip(oneLine(previous.reply), PREVIOUS_TOKENS),
    request: clip(oneLine(request), REQUEST_TOKENS),
  });

/**
 * Asks a small model which tasks a request is about, in order, and then whether it wants them carried out. The model
 * decides far better one thing at a time than while it writes the tool calls.
 */
export async function chooseTasks(
  turn: Turn,
  { model, route, previous, general }: { model: ResolvedModel; route: Route; previous?: Exchange; general: string },
): Promise<{ tasks: Task[]; wants: Wants }> {
  const likely = [...route.shortlist, general, previous?.task ?? general];
  const candidates = candidatesIn(turn.catalog.tasks, likely);
  const nearness = (name: string): number => route.scores[route.shortlist.indexOf(name)] ?? 0;
  const leanings = await turn.leanings?.({ request: turn.request, language: turn.language, previous });
  const choices = Object.fromEntries(
    candidates.map(({ name }) => [name, ROUTE_WEIGHT * nearness(name) + (leanings?.[name] ?? 0)]),
  );
  choices[general] = Math.max(choices[general] ?? 0, Math.max(...Object.values(choices)) - GENERAL_LAG);
  // Only a direct task's model is made to call a tool. Any other may still answer in words.
  const labels = candidates.filter(({ executor }) => executor === 'direct').map(({ name }) => name);
  const { instructions, prefix } = choiceInstructions(turn.catalog.tasks, likely);
  const question = choiceQuestion(turn.request, previous);

  const made = { purpose: 'select', model: model.name, startMs: turn.elapsedMs() };
  turn.trace.modelCalls.push(made);
  function chosen(names: string[], group?: string): { tasks: Task[]; wants: Wants } {
    const wanted = group === 'nothing' && names.some((name) => labels.includes(name)) ? [general] : [...new Set(names)];
    const tasks = wanted.flatMap((name) => candidates.filter((task) => task.name === name));
    return { tasks, wants: group === 'read' ? 'read' : 'change' };
  }
  const count = (usage?: LanguageModelUsage): void =>
    void Object.assign(made, { inputTokens: usage?.inputTokens, outputTokens: usage?.outputTokens });
  if (!model.local) {
    // A server gives no odds to weigh, so its answer is held to the names by a schema.
    const schema = z.object({
      tasks: z
        .array(z.enum(Object.keys(choices)))
        .min(1)
        .max(MAX_CHOICES),
      kind: z.enum(Object.values(KINDS).flat()),
    });
    const asked = { model, schema, instructions, prompt: question, signal: turn.signal, onCall: count };
    const { tasks, kind } = await askStructured(asked);
    return chosen(tasks, Object.entries(KINDS).find(([, kinds]) => kinds.includes(kind))?.[0]);
  }
  const { text, usage } = await generateText({
    ...callWith(model, { prefix, choices, check: { labels, lead: '. Kind:', groups: KINDS } }),
    instructions,
    prompt: question,
    abortSignal: turn.signal,
  }).catch((error: unknown) => {
    turn.signal.throwIfAborted();
    throw model.explain(error);
  });
  count(usage);
  const [names = '', group] = text.split('\n');
  return chosen(names.split(' '), group);
}
