import { isDeepStrictEqual } from 'node:util';
import type { LanguageModelV4Middleware, LanguageModelV4StreamPart } from '@ai-sdk/provider';

interface ChatChunk {
  choices?: { delta?: { tool_calls?: { id?: string | null; function?: { name?: string | null } }[] } }[];
}

function argumentsIn(input: string): unknown {
  try {
    return JSON.parse(input);
  } catch {
    return input;
  }
}

function dropRepeats(): TransformStream<LanguageModelV4StreamPart, LanguageModelV4StreamPart> {
  /** The server's ids for the calls that the latest chunk begins. */
  let beginning: (string | null | undefined)[] = [];
  const serverIds = new Map<string, string>();
  const seen: unknown[] = [];
  return new TransformStream({
    transform(part, controller) {
      if (part.type === 'raw') {
        const calls = (part.rawValue as ChatChunk | undefined)?.choices?.[0]?.delta?.tool_calls ?? [];
        beginning = calls.filter((call) => call.function?.name).map(({ id }) => id);
        return;
      }
      if (part.type === 'tool-input-start') serverIds.set(part.id, beginning.shift() || part.id);
      if (part.type === 'tool-call') {
        const call = [serverIds.get(part.toolCallId) ?? part.toolCallId, part.toolName, argumentsIn(part.input)];
        if (seen.some((earlier) => isDeepStrictEqual(earlier, call))) return;
        seen.push(call);
      }
      controller.enqueue(part);
    },
  });
}

/**
 * Drops a call that a Chat Completions stream sends twice under one id. The SDK gives the second a new id, after which
 * the gate would take it for a second effect.
 */
export const withoutRepeatedCalls: LanguageModelV4Middleware = {
  specificationVersion: 'v4',
  async wrapStream({ doStream, model, params }) {
    if (!params.tools?.length) return doStream();
    const result = await model.doStream({ ...params, includeRawChunks: true });
    return { ...result, stream: result.stream.pipeThrough(dropRepeats()) };
  },
};
