import type { LanguageModelV4FunctionTool } from '@ai-sdk/provider';
import type { Token } from 'node-llama-cpp';
import { prefill, type Run } from '../engine.ts';
import { beyondBuiltIns, mayCall, mayConcern, onlyMentions } from './intent.ts';
import { type Option, optionsOf, REPLY_OPTIONS } from './options.ts';
import { localPrompt } from './prompts.ts';

const MAX_SCORED_TOKENS = 40;
const MAX_SCORED_TOOLS = 4;
/** Copying the whole vocabulary's probabilities out of llama.cpp would cost more than running the model. */
const SCORING = { generateNext: { probabilities: true, options: { temperature: 1, topK: 2000, topP: 1 } } };
const UNLISTED_PROBABILITY = 1e-5;

/**
 * The option whose description and examples make the user's words likeliest. Asked directly, a small model names much
 * the same tool whatever the request.
 */
export async function choose(
  run: Run,
  { words, tools, required }: { words: string; tools: LanguageModelV4FunctionTool[]; required: boolean },
): Promise<Option | undefined> {
  if (!required && onlyMentions(words)) return undefined;
  const isBeyondBuiltIns = beyondBuiltIns(words) === 'actions';
  const isPossible = ({ tool, choice = '', examples }: Option): boolean =>
    mayCall(tool?.name ?? '', words) && mayConcern(choice, words) && !(isBeyondBuiltIns && examples.length > 0);
  const possible = tools.flatMap(optionsOf).filter((option) => required || isPossible(option));
  if (possible.length === 0) return undefined;
  const options = [...shortlist(words, possible), ...(required ? [] : REPLY_OPTIONS)];
  if (options.length === 1) return options[0];
  const said = run.engine.model.tokenize(` ${words}`).slice(0, MAX_SCORED_TOKENS);
  let best: { option?: Option; score: number } = { score: -Infinity };
  for (const option of options) {
    const score = (await logLikelihood(run, option, said)) - (option.handicap ?? 0);
    if (score > best.score) best = { option, score };
  }
  return best.option;
}

const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{L}']+/gu));

/** Each option costs a pass through the model, so only those that share the rarest words with the request get one. */
function shortlist(request: string, options: Option[]): Option[] {
  const known = options.map(({ action, examples }) =>
    wordsOf([action, ...examples.map((one) => one.request)].join(' ')),
  );
  const scores = new Map<Option | undefined, number>();
  for (const word of wordsOf(request)) {
    const holders = options.filter((_, index) => known[index]?.has(word));
    for (const option of holders) scores.set(option, (scores.get(option) ?? 0) + 1 / holders.length);
  }
  return options.toSorted((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0)).slice(0, MAX_SCORED_TOOLS);
}

async function logLikelihood(run: Run, option: Option, said: Token[]): Promise<number> {
  const prompt = run.engine.model.tokenize(localPrompt('choice', option));
  const sequence = await prefill(run, 'guidance', prompt);
  const inputs = [...prompt.slice(-1), ...said.slice(0, -1)];
  const outputs = await sequence.controlledEvaluate(inputs.map((token) => [token, SCORING]));
  const probabilities = said.map(
    (token, index) => outputs[index]?.next.probabilities?.get(token) ?? UNLISTED_PROBABILITY,
  );
  return probabilities.reduce((sum, probability) => sum + Math.log(probability), 0);
}
