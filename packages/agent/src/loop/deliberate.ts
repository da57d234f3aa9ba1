import { z } from 'zod';
import { askStructured } from '#models/language/structured';
import { clip, estimateTokens } from '#models/tokens';
import type { Receipt } from '#protocol/index';
import { decisionSchema } from '#protocol/turn';
import { prompt } from '#runtime/prompt';
import { requireRoom } from './budget.ts';
import type { Turn } from './turn.ts';

const PREVIOUS_TOKENS = 300;
const RECEIPT_TOKENS = 150;

const lessonField = { lesson: z.string().nullable().default(null) };

/**
 * One deliberate decision. `name` is its file in `prompts/`, and the model gets the request and `facts` as JSON. A
 * decision that guidance covers also gets its lessons, and may stage a new one in the same call.
 */
export async function deliberate<T>(turn: Turn, name: string, schema: z.ZodType<T>, facts: object): Promise<T> {
  const layer = decisionSchema.safeParse(name).data;
  if (!layer || !(schema instanceof z.ZodObject)) {
    return ask(turn, { name, schema, facts, instructions: prompt(name) });
  }
  const lessons = await turn.lessonsFor(layer, turn.request);
  turn.trace.guidance ??= { used: [], staged: [] };
  const { used, staged } = turn.trace.guidance;
  used.push(...lessons.map(({ id }) => id));
  const { lesson, ...answer } = await ask(turn, {
    name,
    schema: schema.extend(lessonField),
    facts: { ...facts, lessons: lessons.length > 0 ? lessons.map(({ text }) => text) : undefined },
    instructions: `${prompt(name)}\n${prompt('lessons')}`,
  });
  if (typeof lesson === 'string' && lesson.trim()) staged.push({ layer, text: lesson.trim() });
  return answer as T;
}

async function ask<T>(
  turn: Turn,
  { name, schema, facts, instructions }: { name: string; schema: z.ZodType<T>; facts: object; instructions: string },
): Promise<T> {
  const model = await turn.model();
  const last = turn.history.at(-1);
  const previous = last && {
    user: clip(last.transcript, PREVIOUS_TOKENS),
    assistant: clip(last.reply, PREVIOUS_TOKENS),
    task: last.task,
  };
  const question = JSON.stringify({ ...facts, previous, request: turn.request });
  requireRoom(model, estimateTokens(instructions + question));
  const startMs = turn.elapsedMs();
  return askStructured({
    model,
    schema,
    instructions,
    prompt: question,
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
