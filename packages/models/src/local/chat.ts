import {
  type ChatHistoryItem,
  type ChatModelFunctions,
  type ChatWrapper,
  type GbnfJsonSchema,
  LlamaChat,
  type LlamaContextSequence,
  type Token,
  TokenBias,
} from 'node-llama-cpp';
import type { Run } from './engine.ts';
import type { Outcome } from './messages.ts';
import { MAX_CALLS_IN_A_STEP, OPENING_TAG } from './tagged-calls.ts';

/** A penalty on repeats corrupts whatever is copied from the prompt, so only a conversational reply gets one, and a light one. */
const EXACT = { temperature: 0, repeatPenalty: false } as const;
const FREE = { temperature: 0.3, topK: 20, topP: 0.8, repeatPenalty: { penalty: 1.05 } } as const;

export interface Chat {
  chatWrapper: ChatWrapper;
  history: ChatHistoryItem[];
  functions?: ChatModelFunctions;
  /** Constrains the whole reply, which is then returned and not streamed. */
  schema?: GbnfJsonSchema;
}

/** With calls in its history, a model would otherwise go on making them when it has no tools. */
function withoutCalls({ model }: LlamaContextSequence): TokenBias | undefined {
  const tag = model.tokenize(OPENING_TAG, true);
  return tag.length === 1 ? TokenBias.for(model).set(tag[0] as Token, 'never') : undefined;
}

/** The model's next message, as node-llama-cpp reads it: thoughts, words, and any calls after them. */
export async function chat(
  run: Run,
  contextSequence: LlamaContextSequence,
  { chatWrapper, history, functions, schema, ...limits }: Chat & { maxTokens: number; thoughtTokens: number },
): Promise<Outcome & { text: string }> {
  const { engine, request, signal } = run;
  const sampling = schema || functions ? EXACT : FREE;
  const before = contextSequence.tokenMeter.usedOutputTokens;
  const llamaChat = new LlamaChat({ contextSequence, chatWrapper, autoDisposeSequence: false });
  try {
    const { response, functionCalls, metadata } = await llamaChat.generateResponse(history, {
      signal,
      seed: request.seed,
      maxTokens: limits.maxTokens,
      budgets: { thoughtTokens: limits.thoughtTokens },
      customStopTriggers: request.stopSequences,
      ...sampling,
      temperature: request.temperature ?? sampling.temperature,
      tokenBias: functions ? undefined : withoutCalls(contextSequence),
      onResponseChunk: ({ type, text }) => {
        if (text && !schema) run.emit({ type: type === 'segment' ? 'reasoning' : 'text', text });
      },
      ...(schema ? { grammar: engine.grammar(schema) } : { functions, maxParallelFunctionCalls: MAX_CALLS_IN_A_STEP }),
    });
    run.counts.output += contextSequence.tokenMeter.usedOutputTokens - before;
    return {
      text: response,
      calls: (functionCalls ?? []).map(({ functionName, params }) => ({ name: functionName, input: params ?? {} })),
      truncated: metadata.stopReason === 'maxTokens',
    };
  } finally {
    llamaChat.dispose();
  }
}
