import type { LanguageModelV4, LanguageModelV4Middleware } from '@ai-sdk/provider';
import { extractReasoningMiddleware, wrapLanguageModel } from 'ai';
import { USUAL_CONTEXT_TOKENS } from '../context-tokens.ts';
import { failingBrokenStreams } from './broken-streams.ts';
import { connect, type Endpoint } from './endpoint.ts';
import { withWholeCalls } from './own-server/chat-calls.ts';
import { withOpeningTag } from './own-server/opening-tag.ts';
import { withPlainSchemas } from './own-server/plain-schemas.ts';
import { withSamplingDefaults } from './own-server/sampling.ts';
import { toolsInPrompt } from './own-server/tools-in-prompt.ts';
import { watchTraits } from './own-server/traits.ts';
import { withPromptCache } from './prompt-cache.ts';
import { withWrittenCalls } from './written-calls/middleware.ts';

/** It lasts as long as the host, and keeps what has been learned about its server. */
export interface ServedModel {
  model: LanguageModelV4;
  contextTokens(): Promise<number>;
  takesTools(): Promise<boolean>;
}

/** A request passes through the middleware from first to last, and its answer from last to first. */
function wrapped(model: LanguageModelV4, own: LanguageModelV4Middleware[]): LanguageModelV4 {
  const middleware = [failingBrokenStreams, withWrittenCalls, extractReasoningMiddleware({ tagName: 'think' }), ...own];
  return wrapLanguageModel({ model, middleware });
}

export async function openServedModel(endpoint: Endpoint, send: typeof fetch): Promise<ServedModel> {
  const { api, ownServer } = endpoint;
  if (!ownServer) {
    const model = wrapped(await connect(endpoint, send), api === 'anthropic' ? [withPromptCache] : []);
    return { model, contextTokens: async () => USUAL_CONTEXT_TOKENS.hosted, takesTools: async () => true };
  }
  const traits = watchTraits(endpoint, send);
  const model = await connect(endpoint, withSamplingDefaults(api === 'chat' ? withWholeCalls(send) : send));
  const { middleware, takesTools } = toolsInPrompt(async () => (await traits()).takesTools);
  return {
    model: wrapped(model, [withOpeningTag(), withPlainSchemas, middleware]),
    takesTools,
    contextTokens: async () => (await traits()).contextTokens ?? USUAL_CONTEXT_TOKENS.ownServer,
  };
}
