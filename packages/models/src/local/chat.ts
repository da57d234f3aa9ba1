import type { LanguageModelV4FunctionTool } from '@ai-sdk/provider';
import { type ChatHistoryItem, type ChatModelFunctions, type GbnfJsonSchema, LlamaChat } from 'node-llama-cpp';
import { SaysoError } from '#protocol/errors';
import { type Lane, prefill, type Run } from './engine.ts';
import type { Outcome } from './messages.ts';

const MAX_THOUGHT_TOKENS = 1024;
const MIN_REPLY_TOKENS = 32;
const MAX_CALLS_IN_A_STEP = 4;

/** A strong penalty on repeats corrupts whatever is copied from the prompt, so only the model that loops gets one. */
const SAMPLING = {
  json: { maxTokens: 768, temperature: 0, repeatPenalty: false },
  trained: { maxTokens: 768, temperature: 0.5, topK: 20, topP: 0.8, repeatPenalty: { penalty: 1.05 } },
  small: {
    maxTokens: 256,
    temperature: 0,
    repeatPenalty: { penalty: 1.1 },
    dryRepeatPenalty: { strength: 0.8, allowedLength: 3, lastTokens: 256 },
  },
} as const;

export interface Step {
  history: ChatHistoryItem[];
  tools: LanguageModelV4FunctionTool[];
  /** One of the tools has to be called. */
  required: boolean;
}

export interface ChatOptions {
  lane: Lane;
  history: ChatHistoryItem[];
  functions?: ChatModelFunctions;
  /** Constrains the whole reply, which is then returned and not streamed. */
  schema?: GbnfJsonSchema;
}

/** The model's next message, through its own chat template. */
export async function chat(run: Run, options: ChatOptions): Promise<Outcome & { text: string }> {
  const { engine, request, signal } = run;
  const { lane, functions, schema } = options;
  const thinking = !schema && !['none', 'minimal', 'provider-default', undefined].includes(request.reasoning);
  const chatWrapper = engine.wrapper(thinking);
  // The library takes functions or a grammar, so with a grammar the functions are only described.
  const history = schema
    ? [...chatWrapper.addAvailableFunctionsSystemMessageToHistory(options.history, functions)]
    : options.history;

  const { contextText } = chatWrapper.generateContextState({
    chatHistory: history,
    availableFunctions: schema ? undefined : functions,
  });
  const prompt = contextText.tokenize(engine.model.tokenizer);
  const { contextSize } = await engine.sequence(lane);
  const room = contextSize - prompt.length - 1;
  if (room < MIN_REPLY_TOKENS) {
    const sizes = `${prompt.length} tokens, and it holds ${contextSize}`;
    throw new SaysoError(
      'model',
      `The request is too long for the embedded model (${sizes}): shorten it, or raise contextTokens.`,
    );
  }

  const { maxTokens, ...sampling } = SAMPLING[schema ? 'json' : engine.nativeTools ? 'trained' : 'small'];
  const thoughtTokens = thinking ? Math.min(MAX_THOUGHT_TOKENS, room >> 1) : 0;
  const contextSequence = await prefill(run, lane, prompt);
  const before = contextSequence.tokenMeter.usedOutputTokens;
  const llamaChat = new LlamaChat({ contextSequence, chatWrapper, autoDisposeSequence: false });
  try {
    const { response, functionCalls, metadata } = await llamaChat.generateResponse(history, {
      signal,
      seed: request.seed,
      maxTokens: Math.min(room, request.maxOutputTokens ?? maxTokens + thoughtTokens),
      budgets: { thoughtTokens },
      customStopTriggers: request.stopSequences,
      ...sampling,
      temperature: request.temperature ?? sampling.temperature,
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
