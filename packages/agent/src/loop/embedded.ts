import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SharedV4ProviderOptions } from '@ai-sdk/provider';
import { parse } from 'yaml';
import type { ResolvedModel } from '#models/language/types';
import type { Example, Hints } from '#models/local/messages';
import type { Task } from '#protocol/task';
import { featurePaths, packagePath } from '#runtime/package-path';

/**
 * On a processor every token of a prompt costs time, so the embedded model is shown less than would fit. For a task that
 * it only makes calls for, it needs no more than what a follow-up points back to.
 */
export const EMBEDDED_LIMITS = {
  talking: { historyTurns: Number.POSITIVE_INFINITY, history: 900, recall: 160 },
  calling: { historyTurns: 2, history: 400, recall: 100 },
};

/** The embedded model only makes a direct task's calls, and their own sentences are the reply. */
export const onlyCalls = (task: Task, model: Pick<ResolvedModel, 'local'>): boolean =>
  model.local && task.executor === 'direct';

type Solved = Record<string, string | Record<string, Record<string, unknown>>[]>;

function readExamples(path: string): Example[] {
  const solved: Solved = parse(readFileSync(path, 'utf8'));
  return Object.entries(solved).map(([request, answer]) =>
    typeof answer === 'string'
      ? { request, reply: answer }
      : { request, calls: answer.flatMap(Object.entries).map(([name, input]) => ({ name, input })) },
  );
}

let examples: Map<string, Example[]> | undefined;

/** The solved examples in `prompts/examples/TASK.yaml`, at the root or in the task's feature. */
export function examplesFor({ name }: Task): Example[] {
  examples ??= new Map(
    [packagePath('prompts/examples'), ...featurePaths('prompts/examples')].flatMap((dir) =>
      readdirSync(dir).map((file) => [file, readExamples(join(dir, file))] as const),
    ),
  );
  return examples.get(`${name}.yaml`) ?? [];
}

/** A model's call settings, with the hints if it is the embedded one. */
export function callWith({ call, local }: ResolvedModel, hints: Hints): ResolvedModel['call'] {
  return local ? { ...call, providerOptions: { sayso: hints } as SharedV4ProviderOptions } : call;
}
