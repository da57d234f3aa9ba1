import { randomUUID } from 'node:crypto';
import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4GenerateResult,
  LanguageModelV4StreamPart,
  LanguageModelV4ToolCall,
} from '@ai-sdk/provider';
import type { Delta, Hints, LocalRequest, Outcome, TokenCounts } from './messages.ts';

export type Answerer = (
  request: LocalRequest,
  options: { signal?: AbortSignal; onEvent(delta: Delta): void },
) => Promise<Outcome & { counts: TokenCounts }>;

type Ending = Pick<LanguageModelV4GenerateResult, 'finishReason' | 'usage'> & { calls: LanguageModelV4ToolCall[] };

/** The embedded model behind the AI SDK's interface. */
export function localLanguageModel(modelId: string, answer: Answerer): LanguageModelV4 {
  async function step(options: LanguageModelV4CallOptions, onEvent: (delta: Delta) => void): Promise<Ending> {
    const { abortSignal, providerOptions, ...settings } = options;
    const request = { ...settings, ...(providerOptions?.sayso as Hints | undefined) };
    const { calls, truncated, counts } = await answer(request, { signal: abortSignal, onEvent });
    const { input, cached, output } = counts;
    return {
      calls: calls.map(({ name, input }) => ({
        type: 'tool-call',
        toolCallId: randomUUID(),
        toolName: name,
        input: JSON.stringify(input),
      })),
      finishReason: { unified: calls.length > 0 ? 'tool-calls' : truncated ? 'length' : 'stop', raw: undefined },
      usage: {
        inputTokens: { total: input, noCache: input - cached, cacheRead: cached, cacheWrite: undefined },
        outputTokens: { total: output, text: undefined, reasoning: undefined },
      },
    };
  }

  return {
    specificationVersion: 'v4',
    provider: 'sayso.local',
    modelId,
    supportedUrls: {},

    async doGenerate(options) {
      const blocks: Delta[] = [];
      const { calls, ...ending } = await step(options, (delta) => {
        const last = blocks.at(-1);
        if (last?.type === delta.type) last.text += delta.text;
        else blocks.push(delta);
      });
      return { content: [...blocks, ...calls], ...ending, warnings: [] };
    },

    async doStream(options) {
      const reader = new AbortController();
      const abortSignal = AbortSignal.any([reader.signal, ...(options.abortSignal ? [options.abortSignal] : [])]);
      async function write(send: (part: LanguageModelV4StreamPart) => void): Promise<void> {
        let open: { type: Delta['type']; id: string } | undefined;
        const endBlock = (): void => open && send({ type: `${open.type}-end`, id: open.id });
        send({ type: 'stream-start', warnings: [] });
        const { calls, ...ending } = await step({ ...options, abortSignal }, ({ type, text }) => {
          if (open?.type !== type) {
            endBlock();
            open = { type, id: randomUUID() };
            send({ type: `${type}-start`, id: open.id });
          }
          send({ type: `${type}-delta`, id: open.id, delta: text });
        });
        endBlock();
        calls.forEach(send);
        send({ type: 'finish', ...ending });
      }
      const stream = new ReadableStream<LanguageModelV4StreamPart>({
        start(controller) {
          const send = (part: LanguageModelV4StreamPart): void => {
            if (!reader.signal.aborted) controller.enqueue(part);
          };
          write(send)
            .catch((error: unknown) => send({ type: 'error', error }))
            .then(() => reader.signal.aborted || controller.close());
        },
        cancel: () => reader.abort(),
      });
      return { stream };
    },
  };
}
