import type { LanguageModelV4CallOptions } from '@ai-sdk/provider';

/** What crosses between the AI SDK's model and the thread that runs llama.cpp. */
export interface EngineSettings {
  modelPath: string;
  contextTokens: number;
}

export type LocalRequest = Pick<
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

export interface ToolCall {
  name: string;
  input: unknown;
}

export interface Outcome {
  calls: ToolCall[];
  /** The output cap was reached. */
  truncated: boolean;
}

export interface TokenCounts {
  input: number;
  /** The part of the input that was not evaluated again. */
  cached: number;
  output: number;
}
