import type { JSONSchema7, LanguageModelV4FunctionTool } from '@ai-sdk/provider';
import { LlamaCompletion } from 'node-llama-cpp';
import { prefill, type Run } from '../engine.ts';
import { grammarSchema } from '../grammar-schema.ts';
import type { Option } from './options.ts';
import { localPrompt } from './prompts.ts';
import { phrasesOf, quantitiesOf } from './quotes.ts';

const MAX_ARGUMENT_TOKENS = 200;
const FILLERS = 'a an the my it that this them any one timers lists reminders please'.split(' ');

/**
 * Arguments that fit the tool's schema, with words and numbers taken from the request. Undefined if they never end, or
 * if the tool needs a number that the user did not give and a call is not `required`.
 */
export async function fillArguments(
  run: Run,
  {
    option,
    tool,
    request,
    required,
  }: { option: Option; tool: LanguageModelV4FunctionTool; request: string; required: boolean },
): Promise<object | undefined> {
  const { engine, signal } = run;
  const schema: JSONSchema7 = structuredClone(tool.inputSchema);
  const isNeeded = (name: string): boolean => schema.required?.includes(name) ?? false;
  const { numbers, seconds } = quantitiesOf(request);
  for (const [name, field] of Object.entries(schema.properties ?? {}) as [string, JSONSchema7][]) {
    if (field.enum || (field.type !== 'number' && field.type !== 'integer')) continue;
    const stated = name === 'seconds' ? seconds : numbers;
    if (stated.length > 0) field.enum = stated;
    else if (isNeeded(name) && !required) return undefined;
  }

  const prompt = engine.model.tokenize(localPrompt('arguments', { ...option, request }));
  const contextSequence = await prefill(run, 'guidance', prompt);
  const completion = new LlamaCompletion({ contextSequence, autoDisposeSequence: false });
  const { response, metadata } = await completion
    .generateCompletionWithMeta(prompt, {
      signal,
      grammar: engine.grammar(grammarSchema(schema, phrasesOf(request))),
      maxTokens: MAX_ARGUMENT_TOKENS,
      repeatPenalty: false,
      onToken: (tokens) => {
        run.counts.output += tokens.length;
      },
    })
    .finally(() => completion.dispose());
  if (metadata.stopReason === 'maxTokens') return undefined;
  // A small model would rather fill an optional field with "timer", or with an earlier field's value, than leave it out.
  const ownWords = [...tool.name.split('_'), ...FILLERS];
  const fields = Object.entries(JSON.parse(response));
  const isFiller = (value: unknown, index: number): boolean =>
    typeof value === 'string' &&
    (value.split(' ').every((word) => ownWords.includes(word.toLowerCase())) ||
      fields.slice(0, index).some(([, earlier]) => [earlier].flat().includes(value)));
  return Object.fromEntries(fields.filter(([name, value], index) => isNeeded(name) || !isFiller(value, index)));
}
