import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type {
  JSONSchema7,
  LanguageModelV4CallOptions,
  LanguageModelV4FinishReason,
  LanguageModelV4FunctionTool,
  LanguageModelV4Middleware,
  LanguageModelV4StreamPart,
  LanguageModelV4ToolCall,
} from '@ai-sdk/provider';
import { TransientError } from '../failures.ts';
import { isObject, parseJson } from '../json-text.ts';
import type { WrittenCall } from './payloads.ts';
import { type CallSplitter, createCallSplitter } from './splitter.ts';

function takesText(schema: unknown): boolean {
  if (!isObject(schema)) return false;
  const { type, anyOf = [] } = schema as JSONSchema7;
  return [type].flat().includes('string') || anyOf.some(takesText);
}

function inputOf({ input, untyped }: WrittenCall, tool?: LanguageModelV4FunctionTool): string {
  // As a JSON string, what could not be read fits no tool's schema, and the model is told so.
  if (!untyped || typeof input === 'string') return JSON.stringify(input);
  const typed = Object.entries(input).map(([key, text]) => [
    key,
    takesText(tool?.inputSchema.properties?.[key]) ? text : (parseJson(String(text)) ?? text),
  ]);
  return JSON.stringify(Object.fromEntries(typed));
}

interface Reader {
  splitter: CallSplitter;
  /** The written calls that are not among those that the server made itself. Throws if one was meant and none is left. */
  calls(made: LanguageModelV4ToolCall[]): LanguageModelV4ToolCall[];
}

function readerFor({ tools: given = [], toolChoice, prompt }: LanguageModelV4CallOptions): Reader {
  const tools = toolChoice?.type === 'none' ? [] : given.filter((tool) => tool.type === 'function');
  const asked = prompt.findLast((message) => message.role === 'user')?.content ?? [];
  const request = asked.map((part) => (part.type === 'text' ? part.text : '')).join('\n');
  const splitter = createCallSplitter({ tools: tools.map(({ name }) => name), request });
  const toCall = (call: WrittenCall): LanguageModelV4ToolCall => ({
    type: 'tool-call',
    // Mistral's templates take only nine letters or digits.
    toolCallId: randomBytes(5).toString('hex').slice(1),
    toolName: call.name,
    input: inputOf(
      call,
      tools.find(({ name }) => name === call.name),
    ),
  });
  const isSame = (a: LanguageModelV4ToolCall, b: LanguageModelV4ToolCall): boolean =>
    a.toolName === b.toolName && isDeepStrictEqual(parseJson(a.input || '{}'), parseJson(b.input));
  return {
    splitter,
    calls(made) {
      if (tools.length === 0) return [];
      if (splitter.unreadable && splitter.calls.length + made.length === 0)
        throw new TransientError('model', 'The model wrote a tool call that could not be read.');
      return splitter.calls.map(toCall).filter((call) => !made.some((other) => isSame(other, call)));
    },
  };
}

function reasonWith(calls: unknown[], reason: LanguageModelV4FinishReason): LanguageModelV4FinishReason {
  return calls.length > 0 && reason.unified === 'stop' ? { ...reason, unified: 'tool-calls' } : reason;
}

function sifting({ splitter, calls }: Reader): TransformStream<LanguageModelV4StreamPart, LanguageModelV4StreamPart> {
  const made: LanguageModelV4ToolCall[] = [];
  return new TransformStream({
    transform(part, controller) {
      if (part.type === 'text-delta' || part.type === 'text-end') {
        const delta = part.type === 'text-delta' ? splitter.push(part.delta) : splitter.end();
        if (delta) controller.enqueue({ ...part, type: 'text-delta', delta });
        if (part.type === 'text-delta') return;
      }
      if (part.type === 'tool-call') made.push(part);
      if (part.type !== 'finish') return controller.enqueue(part);
      try {
        const written = calls(made);
        for (const call of written) controller.enqueue(call);
        controller.enqueue({ ...part, finishReason: reasonWith(written, part.finishReason) });
      } catch (error) {
        controller.enqueue({ type: 'error', error });
        controller.enqueue(part);
      }
    },
  });
}

/**
 * Turns a tool call that comes back as text into a real one, and keeps its syntax out of the text. A call of an unknown
 * tool, or with broken arguments, is passed on too, so that it is refused and the model is told why.
 */
export const withWrittenCalls: LanguageModelV4Middleware = {
  specificationVersion: 'v4',
  async wrapStream({ doStream, params }) {
    const result = await doStream();
    if (params.responseFormat?.type === 'json') return result;
    return { ...result, stream: result.stream.pipeThrough(sifting(readerFor(params))) };
  },
  async wrapGenerate({ doGenerate, params }) {
    const result = await doGenerate();
    if (params.responseFormat?.type === 'json') return result;
    const { splitter, calls } = readerFor(params);
    const content = result.content.map((part) =>
      part.type === 'text' ? { ...part, text: splitter.push(part.text) + splitter.end() } : part,
    );
    const written = calls(content.filter((part) => part.type === 'tool-call'));
    return { ...result, content: [...content, ...written], finishReason: reasonWith(written, result.finishReason) };
  },
};
