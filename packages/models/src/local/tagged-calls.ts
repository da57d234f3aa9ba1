import type { JSONSchema7, LanguageModelV4FunctionTool } from '@ai-sdk/provider';
import { type ChatWrapper, LlamaGrammarEvaluationState, LlamaText, type Token } from 'node-llama-cpp';
import { argumentsGrammar } from './call-grammar.ts';
import type { Run } from './engine.ts';
import type { Outcome } from './messages.ts';
import { type Draft, nextTokenOdds, pick } from './pick.ts';

export const OPENING_TAG = '<tool_call>';
const OPENING = `${OPENING_TAG}\n{"name": "`;
const CLOSING_TAG = '</tool_call>';
export const MAX_CALLS_IN_A_STEP = 6;

/** An unsure small model tends to say that it acted instead of calling a tool, so a call is made at less than even odds. */
const MIN_CALL_PROBABILITY = 0.2;
/** A second call is made only if the model would name the tool by itself with at least this probability. */
const MIN_WILLINGNESS = 0.8;

/** Whether a model writes its calls as JSON between tags, as SmolLM3 and Qwen3 do. */
export const writesTaggedCalls = ({ settings }: ChatWrapper): boolean =>
  LlamaText(settings.functions.call.prefix).toString() === OPENING;

/** The arguments, or undefined if they did not end within `room` tokens. */
async function writeArguments(run: Run, draft: Draft, schema: JSONSchema7, room: number): Promise<unknown> {
  const { model, llama } = run.engine;
  const grammar = await llama.createGrammar({ grammar: argumentsGrammar(schema) });
  const grammarEvaluationState = new LlamaGrammarEvaluationState({ model, grammar });
  const tokens: Token[] = [];
  for await (const token of draft.sequence.evaluate(draft.pending.splice(0), { grammarEvaluationState })) {
    run.signal.throwIfAborted();
    tokens.push(token);
    // The grammar allows one line break, at the very end.
    if (model.detokenize([token]).endsWith('\n')) {
      draft.pending.push(token);
      return JSON.parse(model.detokenize(tokens).trim().slice(0, -1));
    }
    if (tokens.length >= room) break;
  }
  return undefined;
}

/**
 * The calls that open the model's answer, or undefined if it would rather use words. Whether to act, with which tool and
 * how are decided one after another. The syntax between them is filled in, so it is always valid and takes little time.
 */
export async function writeCalls(
  run: Run,
  draft: Draft,
  { tools, required, maxTokens }: { tools: LanguageModelV4FunctionTool[]; required: boolean; maxTokens: number },
): Promise<Outcome | undefined> {
  const { model } = run.engine;
  const firstOf = (text: string): Token | undefined => model.tokenize(text, true)[0];
  const used = (): number => draft.sequence.nextTokenIndex + draft.pending.length;
  const start = used();
  if (!required) {
    const odds = await nextTokenOdds(draft);
    // It sometimes drops the tag, and begins with the object.
    if (odds(firstOf(OPENING_TAG)) + odds(firstOf('{"')) < MIN_CALL_PROBABILITY) return undefined;
  }

  const options = tools.map((tool) => ({ tool, text: `${tool.name}", "arguments":` }));
  const calls: Outcome['calls'] = [];
  try {
    while (calls.length < MAX_CALLS_IN_A_STEP) {
      draft.pending.push(...model.tokenize(calls.length > 0 ? `\n${OPENING}` : OPENING, true));
      const { option, willingness } = await pick(draft, options);
      // It was reaching for a tool that it does not have, for another part of the request.
      if (calls.length > 0 && willingness < MIN_WILLINGNESS) break;
      const { tool } = option;
      const input = await writeArguments(run, draft, tool.inputSchema, start + maxTokens - used());
      if (input === undefined) return { calls: [], truncated: true };
      calls.push({ name: tool.name, input });
      draft.pending.push(...model.tokenize(CLOSING_TAG, true));
      const odds = await nextTokenOdds(draft);
      if (odds(firstOf('\n')) + odds(firstOf(OPENING_TAG)) < odds(model.tokens.eos ?? undefined)) break;
    }
    return { calls, truncated: false };
  } finally {
    run.counts.output += used() - start;
  }
}
