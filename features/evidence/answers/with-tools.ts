import { generateText, hasToolCall, isStepCount, tool } from 'ai';
import { z } from 'zod';
import { messageOf, SaysoError } from '#protocol/index';
import { GUTTER, renderItem, renderPacket } from '../packets/render.ts';
import { startSelection } from '../packets/selection.ts';
import type { Passage } from '../protocol.ts';
import { readNamed, search } from '../shelf.ts';
import type { Asking } from './asking.ts';
import type { DraftClaim } from './check-claims.ts';

const MAX_STEPS = 5;
const HITS_PER_SEARCH = 4;
/** Of the model's context, for all that its tools return. */
const RESULTS_SHARE = 0.3;
const MAX_RESULT_TOKENS = 12_000;

const claimsSchema = z.object({
  claims: z.array(
    z.object({ statement: z.string(), citations: z.array(z.object({ id: z.string(), quote: z.string() })) }),
  ),
  reasoning: z.string().optional(),
});

/** Lets the model search and read before it answers. Undefined if it ends without handing in claims. */
export async function askWithTools(asking: Asking): Promise<{ drafts: DraftClaim[]; reasoning?: string } | undefined> {
  const { shelf, model, question, admitted, maxCitations, meter, prompt } = asking;
  const tokens = Math.min(MAX_RESULT_TOKENS, model.contextTokens * RESULTS_SHARE);
  const fetched = startSelection({ request: '', limits: { items: Infinity, bytes: Infinity, tokens } });

  function show(passages: Passage[]): string {
    const shown = passages.flatMap((passage) => {
      const known = admitted.find(({ path, digest }) => path === passage.path && digest === passage.digest);
      const fitting = known ? undefined : fetched.admit(passage, { why: 'ranked' });
      if (!fitting) return known ? `\n\n[${known.id}]` : [];
      const item = { ...fitting, id: `E${admitted.length + 1}` };
      admitted.push(item);
      return renderItem(item);
    });
    return shown.join('').trim() || prompt('nothing-more');
  }

  const tools = {
    search: tool({
      inputSchema: z.object({ text: z.string().min(1) }),
      execute: async ({ text }) =>
        show((await search(shelf, { text, limit: HITS_PER_SEARCH, nearest: true })).passages),
    }),
    read: tool({
      inputSchema: z.object({ path: z.string(), firstLine: z.number().int(), lastLine: z.number().int() }),
      execute: ({ path, firstLine, lastLine }) =>
        readNamed(shelf, `${path}:${firstLine}-${lastLine}`).then((passage) => show([passage]), messageOf),
    }),
    answer: tool({ inputSchema: claimsSchema, execute: async () => '' }),
  };
  const instructions = prompt('answer', { maxCitations });
  const result = await generateText({
    ...model.call,
    instructions,
    prompt: renderPacket({ request: question, items: admitted }),
    tools,
    abortSignal: shelf.signal,
    stopWhen: [hasToolCall('answer'), isStepCount(MAX_STEPS)],
    prepareStep({ messages, stepNumber }) {
      meter.expect(instructions + JSON.stringify(messages));
      return stepNumber === MAX_STEPS - 1 ? { activeTools: ['answer'] } : {};
    },
    onStepEnd: ({ usage }) => meter.add(usage),
  }).catch((error: unknown) => {
    shelf.signal?.throwIfAborted();
    throw error instanceof SaysoError ? error : model.explain(error);
  });

  const handedIn = result.toolCalls.find(({ toolName }) => toolName === 'answer');
  const { claims, reasoning } = claimsSchema.safeParse(handedIn?.input).data ?? {};
  const drafts = claims?.map(({ statement, citations }) => ({
    statement,
    // A quote of several lines may have been copied with the packet's margin.
    citations: citations.map(({ id, quote }) => ({ id, quote: quote.replaceAll(`\n${GUTTER}`, '\n') })),
  }));
  return drafts && { drafts, reasoning };
}
