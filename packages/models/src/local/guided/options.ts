import type { LanguageModelV4FunctionTool } from '@ai-sdk/provider';
import { EXAMPLES } from './prompts.ts';

/** One thing that the user may want: a tool call, or with no `tool`, a reply. */
export interface Option {
  tool?: LanguageModelV4FunctionTool;
  action: string;
  examples: { request: string; arguments?: string }[];
  /** Set when choosing the option settles its arguments. */
  input?: object;
  /** The value that it gives a tool which takes only a choice. */
  choice?: string;
  /** Taken from its log-likelihood. */
  handicap?: number;
}

const MAX_ACTION_CHARS = 200;
/** A choice such as a task to hand to is broad enough to half fit a general question, so it has to win clearly. */
const CHOICE_HANDICAP = 3;

export const REPLY_OPTIONS: Option[] = Object.entries(EXAMPLES.noTool).map(([action, requests]) => ({
  action,
  examples: requests.map((request) => ({ request })),
}));

const asAction = (text: string): string => text.replace(/\s+/g, ' ').slice(0, MAX_ACTION_CHARS);

/** A tool that takes only a choice, and describes each on a `- choice: …` line, is one option for each. */
export function optionsOf(tool: LanguageModelV4FunctionTool): Option[] {
  const { name, description = name, inputSchema } = tool;
  const [only, ...others] = Object.entries(inputSchema.properties ?? {}) as [string, { enum?: unknown[] }][];
  if (!only) return [{ tool, action: asAction(description), examples: examplesOf(name), input: {} }];
  const choices = [...description.matchAll(/^- (\S+): (.+)$/gm)]
    .filter(([, choice]) => others.length === 0 && only[1].enum?.includes(choice))
    .map(([, choice = '', action = '']) => ({
      tool,
      action: asAction(action),
      examples: (EXAMPLES.choices[choice] ?? []).map((request) => ({ request })),
      choice,
      input: { [only[0]]: choice },
      handicap: CHOICE_HANDICAP,
    }));
  return choices.length > 0 ? choices : [{ tool, action: asAction(description), examples: examplesOf(name) }];
}

function examplesOf(tool: string): Option['examples'] {
  return Object.entries(EXAMPLES.tools[tool] ?? {}).map(([request, input]) => ({
    request,
    // On one line, with the spaces that the model expects after colons and commas.
    arguments: JSON.stringify(input).replace(/([:,])(?=["[\dntf])/g, '$1 '),
  }));
}
