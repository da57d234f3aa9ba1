import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import {
  type ChatWrapper,
  type GbnfJsonSchema,
  getLlama,
  type Llama,
  type LlamaContextSequence,
  type LlamaGrammar,
  LlamaJsonSchemaGrammar,
  LlamaLogLevel,
  type LlamaModel,
  resolveChatWrapper,
} from 'node-llama-cpp';
import { messageOf, SaysoError } from '#protocol/index';
import type { Delta, EngineSettings, LocalRequest, TokenCounts } from './messages.ts';
import { type SavedPrefixes, savedPrefixes } from './saved-prefixes.ts';
import { SmolLM3ChatWrapper } from './smollm3.ts';

/** Each lane has its own cache, so that one kind of call never evicts another's prompt. It takes memory once used. */
export type Lane = 'conversation' | 'work' | 'choice';

const CHOICE_CONTEXT_TOKENS = 3072;

export interface Engine {
  llama: Llama;
  model: LlamaModel;
  /** Whether the model was trained to call tools. */
  callsTools: boolean;
  saved?: SavedPrefixes;
  grammar(schema: GbnfJsonSchema): LlamaGrammar;
  wrapper(thinking: boolean): ChatWrapper;
  sequence(lane: Lane): Promise<LlamaContextSequence>;
  /** Empties every lane. */
  clear(): Promise<void>;
}

function once<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

export async function loadEngine({ modelPath, contextTokens, prefixDir }: EngineSettings): Promise<Engine> {
  const failed =
    (what: string) =>
    (error: unknown): never => {
      throw new SaysoError(
        'model',
        `${what} (${messageOf(error).split('\n')[0]}). You can choose another model in Settings.`,
      );
    };
  const llama = await getLlama({
    build: 'never',
    skipDownload: true,
    progressLogs: false,
    logLevel: LlamaLogLevel.disabled,
  }).catch(failed('llama.cpp has no prebuilt binary that runs on this machine'));
  // The threads spin while they wait for each other, so one that loses its core slows all of them many times over.
  // One core is therefore left for speech, unless that would halve the model's speed.
  const cores = availableParallelism();
  llama.maxThreads = Math.max(1, Math.min(llama.cpuMathCores, cores > 2 ? cores - 1 : cores));
  // A processor rearranges the weights as they load, so a mapped file would be in memory twice.
  const model = await llama
    .loadModel({ modelPath, useMmap: llama.gpu === false ? false : undefined })
    .catch(failed(`${modelPath} could not be loaded`));
  const { general, tokenizer } = model.fileInfo.metadata;
  const { size, mtimeMs } = statSync(modelPath);
  // On a processor, flash attention slows the few tokens of a request and its reply by a quarter. It changes the saved state too.
  const flashAttention = llama.gpu === false ? false : 'auto';
  const version = [modelPath, size, mtimeMs, llama.llamaCppRelease, llama.gpu, flashAttention];
  const sequences: LlamaContextSequence[] = [];

  return {
    llama,
    model,
    callsTools: /\btools\b/.test(tokenizer.chat_template ?? ''),
    saved: prefixDir ? savedPrefixes(prefixDir, version) : undefined,
    grammar: (schema) => new LlamaJsonSchemaGrammar(llama, schema as never),
    wrapper: once((thinking) =>
      general.architecture === 'smollm3'
        ? new SmolLM3ChatWrapper(thinking)
        : resolveChatWrapper(model, {
            type: general.architecture === 'qwen3' ? 'qwen' : 'auto',
            warningLogs: false,
            customWrapperSettings: { qwen: { thoughts: thinking ? 'auto' : 'discourage' } },
          }),
    ),
    sequence: once(async (lane) => {
      const contextSize = Math.min(lane === 'choice' ? CHOICE_CONTEXT_TOKENS : contextTokens, model.trainContextSize);
      const sequence = (await model.createContext({ contextSize, flashAttention })).getSequence();
      sequences.push(sequence);
      return sequence;
    }),
    async clear() {
      for (const sequence of sequences) await sequence.clearHistory();
    },
  };
}

/** One model call, with what it has used so far. */
export interface Run {
  engine: Engine;
  request: LocalRequest;
  counts: TokenCounts;
  signal: AbortSignal;
  emit(delta: Delta): void;
}
