import type { LlamaContextSequence, Token } from 'node-llama-cpp';
import { SaysoError } from '#protocol/index';
import type { Lane, Run } from './engine.ts';
import type { Draft } from './pick.ts';

/** A prompt is read in steps of about this long, so that a cancelled call soon frees the model. */
const STEP_MS = 150;
const MIN_STEP_TOKENS = 8;
const MIN_REPLY_TOKENS = 32;

export interface Prompt {
  lane: Lane;
  tokens: Token[];
  /** How many of them make the prefix that may be saved. */
  prefixTokens: number;
}

export function sharedLength(one: readonly Token[], other: readonly Token[]): number {
  const first = one.findIndex((token, index) => token !== other[index]);
  return first < 0 ? one.length : first;
}

/** Brings a sequence up to the tokens, keeping the start that it already shares with them. */
async function read(
  { signal }: Run,
  sequence: LlamaContextSequence,
  tokens: Token[],
  onProgress?: (done: number, total: number) => void,
): Promise<void> {
  await sequence.adaptStateToTokens(tokens, false);
  for (let size = MIN_STEP_TOKENS; sequence.nextTokenIndex < tokens.length; ) {
    signal.throwIfAborted();
    const startedAt = performance.now();
    await sequence.evaluateWithoutGeneratingNewTokens(
      tokens.slice(sequence.nextTokenIndex, sequence.nextTokenIndex + size),
    );
    if (performance.now() - startedAt < STEP_MS / 2) size *= 2;
    onProgress?.(sequence.nextTokenIndex, tokens.length);
  }
}

/** Puts a prompt's prefix in its lane: from the saved copy as far as that agrees, and otherwise by reading and saving it. */
export async function readPrefix(
  run: Run,
  { lane, tokens, prefixTokens }: Prompt,
  onProgress?: (done: number, total: number) => void,
): Promise<void> {
  const { engine, request } = run;
  const sequence = await engine.sequence(lane);
  if (sequence.contextSize - tokens.length <= MIN_REPLY_TOKENS) {
    const sizes = `${tokens.length} tokens, and it holds ${sequence.contextSize}`;
    throw new SaysoError(
      'model',
      `The request is too long for the embedded model (${sizes}): shorten it, or raise contextTokens.`,
    );
  }
  const prefix = tokens.slice(0, prefixTokens);
  const isHeld = (): boolean => sharedLength(prefix, sequence.contextTokens) === prefix.length;
  if (!request.prefix || isHeld()) return;
  await engine.saved?.load(request.prefix.name, sequence);
  if (isHeld()) return;
  await read(run, sequence, prefix, onProgress);
  await engine.saved?.save(request.prefix.name, sequence);
}

/** Reads all of a prompt but its last token, because evaluating that one is what starts the answer. */
export async function readPrompt(run: Run, prompt: Prompt): Promise<Draft> {
  const { lane, tokens } = prompt;
  await readPrefix(run, prompt);
  const sequence = await run.engine.sequence(lane);
  const body = tokens.slice(0, -1);
  run.counts.input += tokens.length;
  run.counts.cached += sharedLength(body, sequence.contextTokens);
  await read(run, sequence, body);
  return { sequence, pending: tokens.slice(-1) };
}
