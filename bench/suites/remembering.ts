import { z } from 'zod';
import { checkTurn } from '../../apps/cli/src/eval/check.ts';
import { scenarioSchemas } from '../../apps/cli/src/eval/scenario.ts';
import type { ThrowawayHost } from '../../apps/cli/src/eval/throwaway-host.ts';
import { playConversations } from '../conversations.ts';
import { percentOf, type Suite } from '../figure.ts';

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

const faultsOf = ({ missing, kept, problems }: Outcome): string[] => [
  ...missing.map((text) => `lacks ${text}`),
  ...kept.map((text) => `keeps ${text}`),
  ...problems,
];

/** Conversations in which facts change, conflict or matter only indirectly. */
const remembering: Suite = async (context) => {
  const { report } = context;
  const outcomes = await playConversations(context, { set: 'remembering', schema: conversationSchema, play, faultsOf });
  report({ name: 'remembering-facts', unit: '% right', ours: percentOf(outcomes, hasRightFacts) });
  report({ name: 'remembering-facts-and-replies', unit: '% right', ours: percentOf(outcomes, isRight) });
  report({ name: 'remembering-lost', unit: 'true facts', ours: outcomes.flatMap(({ lost }) => lost).length });
  report({ name: 'remembering-stale', unit: 'replies', ours: outcomes.filter(({ gaveStale }) => gaveStale).length });
};

export default remembering;
