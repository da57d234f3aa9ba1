import type { LanguageModelV4FunctionTool } from '@ai-sdk/provider';
import type { Token } from 'node-llama-cpp';
import { prefill, type Run } from '../engine.ts';
import { localPrompt } from './prompts.ts';

const choicePrompt = localPrompt('choice');
const NO_TOOL_ACTIONS = localPrompt('no-tool')().split('\n');

const MAX_SCORED_TOKENS = 40;
const MAX_ACTION_CHARS = 300;
/** Copying the whole vocabulary's probabilities out of llama.cpp would cost more than running the model. */
const SCORING = { generateNext: { probabilities: true, options: { temperature: 1, topK: 2000, topP: 1 } } };
const UNLISTED_PROBABILITY = 1e-5;
/** In natural-log units: a doubtful request gets a reply, not an action. */
const NO_TOOL_HEAD_START = 0.5;
/** Requests that name an action without asking for it, which the likelihood cannot tell from those that do. */
const NOT_AN_ORDER = /^(please )?((don['’]?t|do not|never) (?!forget)|how (do|can|would|should) (i|you) )/i;

export function actionOf({ name, description }: LanguageModelV4FunctionTool): string {
  return (description ?? name).replace(/\s+/g, ' ').slice(0, MAX_ACTION_CHARS);
}

/**
 * The tool whose description makes the user's words likeliest, if any beats small talk. Asked directly, a small model
 * names much the same tool whatever the request.
 */
export async function chooseTool(
  run: Run,
  { words, tools, required }: { words: string; tools: LanguageModelV4FunctionTool[]; required: boolean },
): Promise<LanguageModelV4FunctionTool | undefined> {
  if (required ? tools.length === 1 : NOT_AN_ORDER.test(words)) return required ? tools[0] : undefined;
  const said = run.engine.model.tokenize(` ${words}`).slice(0, MAX_SCORED_TOKENS);
  let best: { tool?: LanguageModelV4FunctionTool; score: number } = { score: -Infinity };
  for (const tool of tools) {
    const score = await logLikelihood(run, actionOf(tool), said);
    if (score > best.score) best = { tool, score };
  }
  for (const action of required ? [] : NO_TOOL_ACTIONS) {
    if ((await logLikelihood(run, action, said)) + NO_TOOL_HEAD_START > best.score) return undefined;
  }
  return best.tool;
}

async function logLikelihood(run: Run, action: string, said: Token[]): Promise<number> {
  const prompt = run.engine.model.tokenize(choicePrompt({ action }));
  const sequence = await prefill(run, 'choice', prompt);
  const inputs = [...prompt.slice(-1), ...said.slice(0, -1)];
  const outputs = await sequence.controlledEvaluate(inputs.map((token) => [token, SCORING]));
  const probabilities = said.map(
    (token, index) => outputs[index]?.next.probabilities?.get(token) ?? UNLISTED_PROBABILITY,
  );
  return probabilities.reduce((sum, probability) => sum + Math.log(probability), 0);
}
