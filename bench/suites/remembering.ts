import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { defaultModelsDir } from '#models/files';
import { packagePath } from '#runtime/package-path';
import { overridesFrom, readSettings } from '#server/installation';
import { checkTurn } from '../../apps/cli/src/eval/check.ts';
import { scenarioSchemas } from '../../apps/cli/src/eval/scenario.ts';
import { openThrowawayHost, type ThrowawayHost } from '../../apps/cli/src/eval/throwaway-host.ts';
import { evenSample } from '../even-sample.ts';
import type { Suite } from '../figure.ts';

const texts = z.array(z.coerce.string()).default([]);
const conversationSchema = scenarioSchemas.ofTurns.extend({
  holds: texts,
  gone: texts,
  exact: z.boolean().default(false),
});
type Conversation = z.infer<typeof conversationSchema>;

interface Outcome {
  /** What should hold at the end and does not. */
  missing: string[];
  /** The part of that which held once, and was then replaced. */
  lost: string[];
  /** What should have been replaced and still holds. */
  kept: string[];
  /** A wrong reply named a replaced value. */
  gaveStale: boolean;
  problems: string[];
  transcript: string[];
}

/** A person pauses between requests, so memory does its work with the model after each. */
async function play(
  { host, settings, reset }: ThrowawayHost,
  { turns, holds, gone, exact }: Conversation,
): Promise<Outcome> {
  await reset();
  const has = (all: string[], text: string): boolean =>
    all.some((one) => (exact ? one.includes(text) : one.toLowerCase().includes(text.toLowerCase())));
  const [problems, transcript, wrongReplies]: [string[], string[], string[]] = [[], [], []];
  for (const turn of turns) {
    const { turnId } = await host.turns.submit(
      { text: turn.text ?? '', new: turn.new },
      { ...settings, learnFacts: 'all' },
    );
    const result = await host.turns.wait(turnId);
    const receipts = result.receipts.filter(({ tool }) => !tool.startsWith('memory_'));
    const found = checkTurn(turn, { ...result, receipts }).problems;
    problems.push(...found);
    if (turn.reply && found.length > 0) wrongReplies.push(result.reply);
    transcript.push(`> ${turn.text}`, `${result.task}: ${result.reply}`);
    await host.memory.reflect();
  }
  const facts = await host.db.selectFrom('facts').select(['text', 'kind', 'endedAt']).orderBy('at').execute();
  const [current, ended] = [false, true].map((isEnded) =>
    facts.filter(({ endedAt }) => (endedAt !== null) === isEnded).map(({ text }) => text),
  ) as [string[], string[]];
  const missing = holds.filter((text) => !has(current, text));
  return {
    missing,
    lost: missing.filter((text) => has(ended, text)),
    kept: gone.filter((text) => has(current, text)),
    gaveStale: gone.some((text) => has(wrongReplies, text)),
    problems,
    transcript: [...transcript, ...facts.map(({ text, kind, endedAt }) => `[${endedAt ? 'replaced' : kind}] ${text}`)],
  };
}

const hasRightFacts = ({ missing, kept }: Outcome): boolean => missing.length + kept.length === 0;
const isRight = (outcome: Outcome): boolean => hasRightFacts(outcome) && outcome.problems.length === 0;

/**
 * Conversations in which facts change, conflict or matter only indirectly, with the model that the environment chooses. It
 * prints nothing of them, so that they stay unread. `TUNING=1` runs the other half, and shows those that go wrong.
 * `ONLY=WORDS,WORDS` then picks some by name.
 */
const remembering: Suite = async ({ limit, cacheDir, report, log }) => {
  const { TUNING: isTuning, ONLY: only = '' } = process.env;
  const file = packagePath(`bench/remembering/${isTuning ? 'tuning' : 'unread'}.yaml`);
  const all = z
    .array(conversationSchema)
    .parse(parse(readFileSync(file, 'utf8')))
    .filter(({ name = '' }) => !isTuning || only.split(',').some((words) => name.includes(words)));

  const settings = readSettings('', overridesFrom(process.env), {});
  const throwaway = await openThrowawayHost({
    modelsDir: defaultModelsDir(),
    prefixDir: join(cacheDir, 'prefixes'),
    settings,
  });
  const outcomes: Outcome[] = [];
  try {
    log(`on ${(await throwaway.host.languageModels.resolve(settings)).name}`);
    for (const conversation of evenSample(all, limit)) {
      const outcome = await play(throwaway, conversation);
      outcomes.push(outcome);
      const { missing, kept, problems, transcript } = outcome;
      const faults = [...missing.map((text) => `lacks ${text}`), ...kept.map((text) => `keeps ${text}`), ...problems];
      if (isTuning)
        log(
          [`${conversation.name}: ${faults.join('; ') || 'right'}`, ...(faults.length > 0 ? transcript : [])].join(
            '\n    ',
          ),
        );
      else if (outcomes.length % 10 === 0)
        log(`${outcomes.filter(hasRightFacts).length} of ${outcomes.length} end with the right facts`);
    }
  } finally {
    await throwaway.close();
  }
  const count = (test: (outcome: Outcome) => boolean): number => outcomes.filter(test).length;
  report({ name: 'remembering-facts', unit: '% right', ours: (100 * count(hasRightFacts)) / outcomes.length });
  report({ name: 'remembering-facts-and-replies', unit: '% right', ours: (100 * count(isRight)) / outcomes.length });
  report({ name: 'remembering-lost', unit: 'true facts', ours: outcomes.flatMap(({ lost }) => lost).length });
  report({ name: 'remembering-stale', unit: 'replies', ours: count(({ gaveStale }) => gaveStale) });
};

export default remembering;
