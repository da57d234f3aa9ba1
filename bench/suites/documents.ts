import { z } from 'zod';
import { isDocumentTool } from '#features/evidence/conversation/shown';
import { packagePath } from '#runtime/package-path';
import { overridesFrom } from '#server/installation';
import { checkTurn } from '../../apps/cli/src/eval/check.ts';
import { scenarioSchemas } from '../../apps/cli/src/eval/scenario.ts';
import { flush, type ThrowawayHost } from '../../apps/cli/src/eval/throwaway-host.ts';
import { playConversations } from '../conversations.ts';
import type { Suite } from '../figure.ts';

const schema = scenarioSchemas.ofTurns.extend({
  turns: z.array(scenarioSchemas.turn.safeExtend({ absent: z.boolean().default(false) })),
});

const FOUND_NOTHING =
  /(\bnot|n['’]t|\bcannot|\bunable to)( \w+){0,2} (find|found|mention|contain|say|see|have|include|list|state|specif|provide|appear|available|in )|\bnothing\b|\bno (\w+ ){0,3}(mention|information|record|passage|result|match|detail)|\b(found|is|are|has|have) no\b/i;

interface Outcome {
  problems: string[];
  /** A wrong reply said that the folder lacks what it holds. */
  missed: boolean;
  modelCalls: number[];
  transcript: string[];
}

/** An answer that the folder lacks is right if the reply says so, after a search. */
async function play({ host, settings, reset }: ThrowawayHost, { turns }: z.infer<typeof schema>): Promise<Outcome> {
  await reset();
  const folder = { path: packagePath('bench/documents/folder'), name: 'notes' };
  await host.handlersFor(overridesFrom({}))['folder.add'](folder, new AbortController().signal);
  const outcome: Outcome = { problems: [], missed: false, modelCalls: [], transcript: [] };
  for (const turn of turns) {
    await flush(host);
    const { turnId } = await host.turns.submit({ text: turn.text ?? '', allow: turn.allow }, settings);
    const result = await host.turns.wait(turnId);
    const { problems } = checkTurn(turn, result);
    const foundNothing = FOUND_NOTHING.test(result.reply.split('\n\n')[0] ?? '');
    if (turn.absent && !foundNothing) problems.push('the reply does not say that nothing was found');
    if (turn.absent && !result.receipts.some(isDocumentTool)) problems.push('there was no search');
    outcome.missed = !turn.absent && foundNothing && problems.length > 0;
    outcome.problems.push(...problems);
    outcome.modelCalls.push(result.modelCalls);
    const calls = result.receipts.map(({ tool, arguments: input }) => `[${tool} ${JSON.stringify(input)}]`);
    outcome.transcript.push(`> ${turn.text}`, ...calls, `${result.task}, ${result.modelCalls} calls: ${result.reply}`);
    if (problems.length > 0) break;
  }
  return outcome;
}

/** Conversations about a folder, with follow-ups. */
const documents: Suite = async (context) => {
  const outcomes = await playConversations(context, {
    set: 'documents',
    schema,
    play,
    faultsOf: (one) => one.problems,
  });
  const right = outcomes.filter(({ problems }) => problems.length === 0);
  const calls = outcomes.flatMap(({ modelCalls }) => modelCalls);
  const { report } = context;
  report({ name: 'documents', unit: '% right', ours: (100 * right.length) / outcomes.length });
  report({ name: 'documents-false-nothing', unit: 'replies', ours: outcomes.filter(({ missed }) => missed).length });
  report({ name: 'documents-model-calls', unit: 'a turn', ours: calls.reduce((a, b) => a + b, 0) / calls.length });
};

export default documents;
