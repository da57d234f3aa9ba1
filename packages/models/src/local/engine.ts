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
  type Token,
} from 'node-llama-cpp';
import { messageOf, SaysoError } from '#protocol/errors';
import type { Delta, EngineSettings, LocalRequest, TokenCounts } from './messages.ts';

/** Each lane has its own cache, so that one kind of call never evicts another's prompt. It takes memory once used. */
export type Lane = 'conversation' | 'json' | 'guidance';

export interface Engine {
  llama: Llama;
  model: LlamaModel;
  /** Whether the model was trained to call tools. */
  nativeTools: boolean;
  grammar(schema: GbnfJsonSchema): LlamaGrammar;
  wrapper(thinking: boolean): ChatWrapper;
  sequence(lane: Lane): Promise<LlamaContextSequence>;
}

function once<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

export async function loadEngine({ modelPath, contextTokens }: EngineSettings): Promise<Engine> {
  const failed =
    (what: string) =>
    (error: unknown): never => {
      throw new SaysoError(
        'model',
        `${what} (${messageOf(error).split('\n')[0]}). \`sayso setup\` connects a served model.`,
      );
    };
  const llama = await getLlama({
    build: 'never',
    skipDownload: true,
    progressLogs: false,
    logLevel: LlamaLogLevel.disabled,
  }).catch(failed('llama.cpp has no prebuilt binary that runs on this machine'));
  // The threads spin while they wait for each other, so one that loses its core slows all of them many times over.
  llama.maxThreads = Math.max(1, Math.min(llama.cpuMathCores, availableParallelism() - 1));
  const model = await llama.loadModel({ modelPath }).catch(failed(`${modelPath} could not be loaded`));
  const { general, tokenizer } = model.fileInfo.metadata;

  return {
    llama,
    model,
    nativeTools: /\btools\b/.test(tokenizer.chat_template ?? ''),
    grammar: (schema) => new LlamaJsonSchemaGrammar(llama, schema as never),
    wrapper: once((thinking) =>
      resolveChatWrapper(model, {
        type: general.architecture === 'qwen3' ? 'qwen' : 'auto',
        warningLogs: false,
        customWrapperSettings: { qwen: { thoughts: thinking ? 'auto' : 'discourage' } },
      }),
    ),
    sequence: once(async () => {
      const contextSize = Math.min(contextTokens, model.trainContextSize);
      return (await model.createContext({ contextSize })).getSequence();
    }),
  };
}

/** One model call, which may take several passes through the model. Each adds to `counts`. */
export interface Run {
  engine: Engine;
  request: LocalRequest;
  counts: TokenCounts;
  signal: AbortSignal;
  emit(delta: Delta): void;
}

const PREFILL_STEP_TOKENS = 128;

/**
 * Brings a lane's cache up to `prompt`, in steps so that a cancelled call frees the model soon. The last token is left,
 * because evaluating it is what starts the output.
 */
export async function prefill(run: Run, lane: Lane, prompt: Token[]): Promise<LlamaContextSequence> {
  const sequence = await run.engine.sequence(lane);
  const tokens = prompt.slice(0, -1);
  await sequence.adaptStateToTokens(tokens, false);
  run.counts.input += prompt.length;
  run.counts.cached += sequence.nextTokenIndex;
  for (let start = sequence.nextTokenIndex; start < tokens.length; start += PREFILL_STEP_TOKENS) {
    run.signal.throwIfAborted();
    await sequence.evaluateWithoutGeneratingNewTokens(tokens.slice(start, start + PREFILL_STEP_TOKENS));
  }
  return sequence;
}
