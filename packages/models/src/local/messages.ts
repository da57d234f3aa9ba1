import type { LanguageModelV4CallOptions } from '@ai-sdk/provider';

/** What crosses between the AI SDK's model and the thread that runs llama.cpp. */
export interface EngineSettings {
  modelPath: string;
  contextTokens: number;
  /** Where prompt prefixes are saved. Without it they last only as long as the process. */
  prefixDir?: string;
}

/** The most labels in an answer to `choices`. */
export const MAX_CHOICES = 3;

export type ToolCall = { name: string; input: Record<string, unknown> };

/** A request and its right answer, which is either tool calls or a reply. */
export type Example = { request: string; calls?: ToolCall[]; reply?: string };

/** What Sayso tells the embedded model beyond the AI SDK's own options. It travels as `providerOptions.sayso`. */
export type Hints = {
  /** The start of the instructions, which is the same in every call of this name and holds nothing private. */
  prefix?: { name: string; characters: number; examples?: Example[] };
  /** The answer is one or more of these labels, each with the logarithm of its odds before the model is asked. */
  choices?: Record<string, number>;
  /**
   * If one of `labels` is chosen, the model goes on from `lead`. The answer then has a second line, which names the group
   * that its next word is likeliest to be in.
   */
  check?: { labels: string[]; lead: string; groups: Record<string, string[]> };
  /** The only tools that may be called. The others stay in the prompt, so that its prefix stays the same. */
  callable?: string[];
  /** The prompt is read into the cache, and nothing is written. */
  readOnly?: boolean;
};

export type LocalRequest = Hints &
  Pick<
    LanguageModelV4CallOptions,
    | 'prompt'
    | 'tools'
    | 'toolChoice'
    | 'responseFormat'
    | 'reasoning'
    | 'maxOutputTokens'
    | 'temperature'
    | 'seed'
    | 'stopSequences'
  >;

export interface Delta {
  type: 'text' | 'reasoning';
  text: string;
}

export interface Outcome {
  calls: { name: string; input: unknown }[];
  /** The output cap was reached. */
  truncated: boolean;
}

export interface TokenCounts {
  input: number;
  /** The part of the input that was not evaluated again. */
  cached: number;
  output: number;
}
