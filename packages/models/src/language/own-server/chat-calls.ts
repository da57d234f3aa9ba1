import { isDeepStrictEqual } from 'node:util';
import { parseJsonEventStream } from 'ai';
import { z } from 'zod';
import { isObject, parseJson } from '../json-text.ts';

interface CallPiece {
  index?: number | null;
  id?: string | null;
  function?: { name?: string | null; arguments?: unknown } | null;
}

interface Completion {
  choices?: { delta?: { tool_calls?: CallPiece[] | null }; message?: { tool_calls?: CallPiece[] | null } }[];
}

interface Call {
  index?: number | null;
  id?: string | null;
  name: string;
  input: string;
}

function inputOf({ function: called }: CallPiece): string {
  const given = called?.arguments ?? '';
  return typeof given === 'string' ? given : JSON.stringify(given);
}

/** Servers reuse indexes and ids, and some repeat the name in every piece, so no one field says where a call begins. */
function beginsAnother(call: Call, piece: CallPiece): boolean {
  const name = piece.function?.name;
  const otherId = Boolean(piece.id && call.id && piece.id !== call.id);
  const otherName = Boolean(name && call.name && name !== call.name);
  if (otherId && (otherName || (name && !call.input))) return true;
  const another = otherId || otherName || inputOf(piece).trimStart().startsWith('{');
  return another && isObject(parseJson(call.input));
}

function addPiece(calls: Call[], piece: CallPiece): void {
  const { index, id } = piece;
  const labelled = calls.filter((call) => index == null || call.index === index);
  let call = labelled.findLast((known) => id && known.id === id) ?? labelled.at(-1);
  if (!call || beginsAnother(call, piece)) {
    const name = piece.function?.name;
    // Empty arguments with the name, and then the real ones, are one call.
    if (call?.input === '{}' && !name && (!id || id === call.id)) call.input = '';
    else {
      call = { index, name: '', input: '' };
      calls.push(call);
    }
  }
  const name = piece.function?.name ?? '';
  call.id ||= id;
  if (name !== call.name) call.name += name;
  call.input += inputOf(piece);
}

/** A call that is sent twice under one id is one call. The SDK would give the second an id of its own. */
function wholeCalls(calls: Call[]): object[] {
  const identity = ({ id, name, input }: Call): unknown => [id, name, parseJson(input) ?? input];
  return calls
    .filter((call, at) => !call.id || calls.findIndex((c) => isDeepStrictEqual(identity(c), identity(call))) === at)
    .map(({ id, name, input }, index) => ({ index, id, function: { name: name || 'unnamed', arguments: input } }));
}

function assembling(body: ReadableStream<Uint8Array>): ReadableStream<Uint8Array> {
  const calls: Call[] = [];
  const event = (chunk: unknown): Uint8Array => Buffer.from(`data: ${JSON.stringify(chunk)}\n\n`);
  return parseJsonEventStream({ stream: body, schema: z.custom<Completion | null>() }).pipeThrough(
    new TransformStream({
      transform(parsed, controller) {
        if (!parsed.success) throw parsed.error;
        const delta = parsed.value?.choices?.[0]?.delta;
        for (const piece of delta?.tool_calls ?? []) addPiece(calls, piece);
        delete delta?.tool_calls;
        controller.enqueue(event(parsed.value));
      },
      flush(controller) {
        if (calls.length > 0)
          controller.enqueue(event({ choices: [{ index: 0, delta: { tool_calls: wholeCalls(calls) } }] }));
      },
    }),
  );
}

function withTextArguments(body: string): string {
  const completion = parseJson(body) as Completion | undefined;
  const calls = completion?.choices?.[0]?.message?.tool_calls;
  if (!calls?.length) return body;
  for (const call of calls)
    Object.assign(call, { type: 'function', function: { ...call.function, arguments: inputOf(call) } });
  return JSON.stringify(completion);
}

/**
 * Rewrites the tool calls of a Chat Completions server into the one form that the SDK reads: each whole, with an
 * index, and with its arguments as text. It wraps `fetch`, because the SDK refuses other forms before a middleware runs.
 */
export function withWholeCalls(send: typeof fetch): typeof fetch {
  return async (url, init) => {
    const response = await send(url, init);
    if (!response.ok || !response.body) return response;
    const { status, headers } = response;
    const { stream } = JSON.parse(String(init?.body)) as { stream?: boolean };
    const body = stream ? assembling(response.body) : withTextArguments(await response.text());
    return new Response(body, { status, headers: [...headers] });
  };
}
