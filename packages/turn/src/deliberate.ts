import type { z } from 'zod';
import { askStructured } from '#models/language/structured';
import type { Receipt } from '#protocol/turn';
import { clip } from './budget.ts';
import { prompt } from './prompts.ts';
import type { Turn } from './turn.ts';

const PREVIOUS_TOKENS = 300;
const RECEIPT_TOKENS = 150;

/** One deliberate decision. `name` is its file in `prompts/`, and the model gets the request and `facts` as JSON. */
export async function deliberate<T>(turn: Turn, name: string, schema: z.ZodType<T>, facts: object): Promise<T> {
  const model = await turn.model();
  const last = turn.history.at(-1);
  const previous = last && {
    user: clip(last.transcript, PREVIOUS_TOKENS),
    assistant: clip(last.reply, PREVIOUS_TOKENS),
    task: last.task,
  };
  const startMs = turn.elapsedMs();
  return askStructured({
    model,
    schema,
    instructions: prompt(name),
    prompt: JSON.stringify({ ...facts, previous, request: turn.request }),
    signal: turn.signal,
    onCall: (usage) =>
      turn.trace.modelCalls.push({
        purpose: name,
        model: model.name,
        startMs,
        inputTokens: usage?.inputTokens,
        outputTokens: usage?.outputTokens,
      }),
  });
}

/** A receipt in one line, for a model. `withResult` is off where a tool's own words must not enter the prompt. */
export function summarise(receipt: Receipt, withResult = true): string {
  const call = `${receipt.tool} ${clip(JSON.stringify(receipt.arguments ?? {}), RECEIPT_TOKENS)}: ${receipt.status}`;
  return withResult ? `${call}. ${clip(receipt.say, RECEIPT_TOKENS)}` : call;
}
