import type {
  LanguageModelV4CallOptions,
  LanguageModelV4Middleware,
  LanguageModelV4StreamPart,
  LanguageModelV4Usage,
} from '@ai-sdk/provider';
import { diagnose } from '#models/language/failures';
import { estimateTokens } from '#models/tokens';

export interface Count {
  inputTokens: number;
  outputTokens: number;
  estimated: boolean;
}

const NOTHING: Count = { inputTokens: 0, outputTokens: 0, estimated: false };

/** Some servers give zero for a count that they do not keep. */
function countOf({ prompt, tools }: LanguageModelV4CallOptions, output: string, usage?: LanguageModelV4Usage): Count {
  const [input, written] = [usage?.inputTokens.total, usage?.outputTokens.total];
  return {
    inputTokens: input || estimateTokens(JSON.stringify([prompt, tools])),
    outputTokens: written || estimateTokens(output),
    estimated: !input || (!written && output !== ''),
  };
}

/** A server that could not be reached, or that turned the request down, has read none of it. */
function countOfFailure(params: LanguageModelV4CallOptions, error: unknown): Count {
  const { kind, status = 0 } = diagnose(error);
  return kind === 'unreachable' || (status >= 400 && status < 500) ? NOTHING : countOf(params, '');
}

/** Reports each call once, however it ends. `admit` throws to stop a call before it is made. */
export function counting({ admit, onCall }: { admit(): void; onCall(count: Count): void }): LanguageModelV4Middleware {
  function send<T>(params: LanguageModelV4CallOptions, call: () => PromiseLike<T>): PromiseLike<T> {
    params.abortSignal?.throwIfAborted();
    admit();
    return call().then(undefined, (error: unknown) => {
      onCall(countOfFailure(params, error));
      throw error;
    });
  }

  return {
    specificationVersion: 'v4',
    async wrapGenerate({ doGenerate, params }) {
      const result = await send(params, doGenerate);
      const output = result.content.map((part) => ('text' in part ? part.text : 'input' in part ? part.input : ''));
      onCall(countOf(params, output.join(''), result.usage));
      return result;
    },
    async wrapStream({ doStream, params }) {
      const result = await send(params, doStream);
      const reader = result.stream.getReader();
      let output = '';
      let counted = false;
      function end(usage?: LanguageModelV4Usage): void {
        params.abortSignal?.removeEventListener('abort', cutOff);
        if (!counted) onCall(countOf(params, output, usage));
        counted = true;
      }
      const cutOff = (): void => end();
      // An aborted stream may never be read again, so it is counted at the abort.
      params.abortSignal?.addEventListener('abort', cutOff);
      if (params.abortSignal?.aborted) cutOff();
      reader.closed.catch(cutOff);

      const stream = new ReadableStream<LanguageModelV4StreamPart>({
        async pull(controller) {
          const { done, value: part } = await reader.read();
          if (done) {
            cutOff();
            return controller.close();
          }
          if (part.type === 'text-delta' || part.type === 'reasoning-delta') output += part.delta;
          else if (part.type === 'tool-call') output += part.input;
          else if (part.type === 'finish') end(part.usage);
          controller.enqueue(part);
        },
        cancel(reason) {
          cutOff();
          return reader.cancel(reason);
        },
      });
      return { ...result, stream };
    },
  };
}
