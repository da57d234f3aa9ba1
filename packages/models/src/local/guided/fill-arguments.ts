import type { LanguageModelV4FunctionTool } from '@ai-sdk/provider';
import { LlamaCompletion } from 'node-llama-cpp';
import { prefill, type Run } from '../engine.ts';
import { grammarSchema } from '../grammar-schema.ts';
import { actionOf } from './choose-tool.ts';
import { localPrompt } from './prompts.ts';

const argumentsPrompt = localPrompt('arguments');

const MAX_ARGUMENT_TOKENS = 200;
/** A longer request has too many phrases for a grammar, and its arguments are written freely. */
const MAX_QUOTED_WORDS = 40;

/** Every run of words in the request, without the punctuation around it. */
function phrasesOf(request: string): string[] {
  const words = request.split(' ');
  if (words.length > MAX_QUOTED_WORDS) return [];
  const phrases = words.flatMap((_, start) =>
    words.slice(start).map((_, length) => words.slice(start, start + length + 1).join(' ')),
  );
  return [...new Set(phrases.map((phrase) => phrase.replace(/^["“]|[.,;:!?"”]+$/g, '')))].filter(Boolean);
}

/** Arguments that fit the tool's schema, with text taken from the request and never invented. Undefined if they never end. */
export async function fillArguments(run: Run, tool: LanguageModelV4FunctionTool, request: string): Promise<unknown> {
  const { engine, signal } = run;
  const fields = Object.keys(tool.inputSchema.properties ?? {}).join(', ');
  if (!fields) return {};
  const prompt = engine.model.tokenize(argumentsPrompt({ action: actionOf(tool), fields, request }));
  const contextSequence = await prefill(run, 'arguments', prompt);
  const completion = new LlamaCompletion({ contextSequence, autoDisposeSequence: false });
  const { response, metadata } = await completion
    .generateCompletionWithMeta(prompt, {
      signal,
      grammar: engine.grammar(grammarSchema(tool.inputSchema, phrasesOf(request))),
      maxTokens: MAX_ARGUMENT_TOKENS,
      repeatPenalty: false,
      onToken: (tokens) => {
        run.counts.output += tokens.length;
      },
    })
    .finally(() => completion.dispose());
  return metadata.stopReason === 'maxTokens' ? undefined : JSON.parse(response);
}
