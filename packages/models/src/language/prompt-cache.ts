import type { LanguageModelV4Middleware } from '@ai-sdk/provider';

const CACHED = { cacheControl: { type: 'ephemeral' } };

/**
 * Claude caches a prompt only up to a breakpoint. Those go where a later call will repeat this one: after the
 * instructions, after the earlier turns and, where a tool's result may follow, at the end.
 */
export const withPromptCache: LanguageModelV4Middleware = {
  specificationVersion: 'v4',
  async transformParams({ params }) {
    const { prompt, tools } = params;
    const marks = [
      prompt.findLastIndex(({ role }) => role === 'system'),
      prompt.findLastIndex(({ role }) => role === 'user') - 1,
      tools?.length ? prompt.length - 1 : -1,
    ];
    const marked = prompt.map((message, at) => {
      if (!marks.includes(at)) return message;
      const { providerOptions: options } = message;
      return { ...message, providerOptions: { ...options, anthropic: { ...options?.anthropic, ...CACHED } } };
    });
    return { ...params, prompt: marked };
  },
};
