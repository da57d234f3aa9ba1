import type { LanguageModelV4, SharedV4ProviderOptions } from '@ai-sdk/provider';
import type { SaysoError } from '#protocol/errors';
import type { Reasoning } from '#protocol/task';

export interface ModelSettings {
  /** A served model. Without one, or with `local`, the embedded model answers, whatever keys are set. */
  model?: string;
  /** An OpenAI-compatible server. It and `apiKey` play no part for Anthropic and Google. */
  baseUrl?: string;
  apiKey?: string;
  anthropicKey?: string;
  googleKey?: string;
  api?: 'responses' | 'chat';
  reasoning?: Reasoning;
  localModel: string;
  contextTokens?: number;
}

export interface ResolvedModel {
  name: string;
  local: boolean;
  /**
   * The embedded model, or one that its server gives no tools. Such a model acts well only when it chooses the task first,
   * sees solved examples, and leaves the reply to the tools.
   */
  small: boolean;
  contextTokens: number;
  /** Spread into `streamText` or `generateText`. It never retries: the caller decides, with `isTransient`. */
  call: {
    model: LanguageModelV4;
    providerOptions?: SharedV4ProviderOptions;
    reasoning?: Reasoning;
    maxRetries: number;
  };
  /** Set when `call.model` is a wrapper made for one use: the lasting model inside it. */
  unwrapped?: LanguageModelV4;
  /** What to tell the user about a failed call. It never holds a key. */
  explain(error: unknown): SaysoError;
}
