import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { defaultModelsDir } from '#models/files';
import { packagePath } from '#runtime/package-path';
import { overridesFrom, readSettings } from '#server/installation';
import { openThrowawayHost, type ThrowawayHost } from '../apps/cli/src/eval/throwaway-host.ts';
import { evenSample, spreadOut } from './even-sample.ts';
import type { BenchContext } from './figure.ts';

interface Conversations<Conversation, Outcome> {
  /** The folder in `bench/` that has `tuning.yaml` and `unread.yaml`. */
  set: string;
  schema: z.ZodType<Conversation>;
  play(throwaway: ThrowawayHost, conversation: Conversation): Promise<Outcome>;
  faultsOf(outcome: Outcome): string[];
}

/**
 * Plays a set's unread half with the model that the environment chooses, and prints nothing of it. `TUNING=1` plays the other
 * half, and shows those that go wrong, or all with `TUNING=all`. `ONLY=WORDS,WORDS` then picks some by name.
 * With `MINUTES=N`, no conversation starts after that long.
 */
export async function playConversations<
  Conversation extends { name?: string },
  Outcome extends { transcript: string[] },
>(
  { limit, cacheDir, log }: BenchContext,
  { set, schema, play, faultsOf }: Conversations<Conversation, Outcome>,
): Promise<Outcome[]> {
  const { TUNING: tuning, ONLY: only = '', MINUTES: minutes = Number.POSITIVE_INFINITY } = process.env;
  const file = packagePath(`bench/${set}/${tuning ? 'tuning' : 'unread'}.yaml`);
  const all = z
    .array(schema)
    .parse(parse(readFileSync(file, 'utf8')))
    .filter(({ name = '' }) => !tuning || only.split(',').some((words) => name.includes(words)));

  const settings = readSettings('', overridesFrom(process.env), {});
  const prefixDir = join(cacheDir, 'prefixes');
  const throwaway = await openThrowawayHost({ modelsDir: defaultModelsDir(), prefixDir, settings });
  const outcomes: Outcome[] = [];
  const startedAt = performance.now();
  try {
    log(`on ${(await throwaway.host.languageModels.resolve(settings)).name}`);
    for (const conversation of spreadOut(evenSample(all, limit))) {
      if (performance.now() - startedAt > Number(minutes) * 60_000) break;
      const outcome = await play(throwaway, conversation);
      outcomes.push(outcome);
      const faults = faultsOf(outcome);
      const shown = faults.length > 0 || tuning === 'all' ? outcome.transcript : [];
      if (tuning) log([`${conversation.name}: ${faults.join('; ') || 'right'}`, ...shown].join('\n    '));
      else if (outcomes.length % 5 === 0)
        log(`${outcomes.filter((one) => faultsOf(one).length === 0).length} of ${outcomes.length} are right`);
    }
  } finally {
    await throwaway.close();
  }
  log(`played ${outcomes.length} of ${all.length}`);
  return outcomes;
}
