import type { Needs, Route } from '#agent/index';
import { createKeyedQueue } from '#agent/turns/keyed-queue';
import { toFailure } from '#protocol/index';
import { parseInput } from '#protocol/parse';
import { turnRequestSchema } from '#protocol/turn';
import type { Answer } from './answer.ts';
import { isHousekeeping } from './housekeeping.ts';
import { type Chat, chatSchema, split } from './messages.ts';
import { MODEL } from './models.ts';
import { plainAnswer } from './plain-answer.ts';
import { EVENT_STREAM, serverEvent, streamed } from './streams.ts';
import { type Chatting, chatsOf } from './submit.ts';
import { turnAnswer } from './turn-answer.ts';

const headOf = ({ id }: Answer, object: string): object => ({
  id: `chatcmpl-${id}`,
  object,
  created: Math.floor(Date.now() / 1000),
  model: MODEL,
});

async function usageOf(answer: Answer): Promise<object> {
  const { inputTokens = 0, outputTokens = 0 } = await answer.usage();
  return { prompt_tokens: inputTokens, completion_tokens: outputTokens, total_tokens: inputTokens + outputTokens };
}

async function whole(answer: Answer): Promise<Response> {
  let content = '';
  for await (const piece of answer.text) content += piece;
  const choice = {
    index: 0,
    message: { role: 'assistant', content, refusal: null },
    logprobs: null,
    finish_reason: 'stop',
  };
  return Response.json({ ...headOf(answer, 'chat.completion'), choices: [choice], usage: await usageOf(answer) });
}

async function* chunks(answer: Answer, { stream_options: options }: Chat): AsyncGenerator<Uint8Array> {
  const head = headOf(answer, 'chat.completion.chunk');
  let hasBegun = false;
  function chunk(delta: object, reason: string | null = null): Uint8Array {
    const opening = hasBegun ? {} : { role: 'assistant', content: '' };
    hasBegun = true;
    return serverEvent({ ...head, choices: [{ index: 0, delta: { ...opening, ...delta }, finish_reason: reason }] });
  }
  try {
    for await (const content of answer.text) yield chunk({ content });
    yield chunk({}, 'stop');
    if (options?.include_usage) yield serverEvent({ ...head, choices: [], usage: await usageOf(answer) });
  } catch (error) {
    if (!hasBegun) throw error;
    yield serverEvent({ error: { ...toFailure(error), type: 'server_error' } });
  }
  yield serverEvent('[DONE]');
}

function noSuchModel(): Response {
  const message = `The only model here is "${MODEL}".`;
  return Response.json(
    { error: { message, type: 'invalid_request_error', param: 'model', code: 'model_not_found' } },
    { status: 404 },
  );
}

export function chatRoute(host: Chatting & Needs<'usage'>): Route['answer'] {
  // A retry may arrive while its original is being accepted.
  const inOrder = createKeyedQueue();
  return async (call) => {
    const chat = parseInput(chatSchema, await call.json());
    if (chat.model !== MODEL) return noSuchModel();
    const { request } = split(chat.messages);
    if (request !== undefined) parseInput(turnRequestSchema, { text: request });
    const chats = chatsOf(host, call);
    const ofTurn = await inOrder(call.device?.id ?? '', async () =>
      isHousekeeping(chat, await chats.recent()) ? undefined : turnAnswer(host, chats, chat, call),
    );
    const answer = ofTurn ?? (await plainAnswer(host, chat.messages, call));
    return chat.stream ? streamed(chunks(answer, chat), EVENT_STREAM) : whole(answer);
  };
}
