import { PassThrough } from 'node:stream';
import { readTrace } from '#agent/conversations/results';
import type { RouteCall } from '#agent/index';
import { SaysoError, type TurnResult } from '#protocol/index';
import type { Answer, Usage } from './answer.ts';
import type { Chat } from './messages.ts';
import type { Chats, Chatting } from './submit.ts';

/** A turn that was cut short has receipts, and perhaps no reply. */
function replyOf({ status, reply, error, receipts }: TurnResult): string {
  const done = receipts.filter((one) => one.effect === 'change' && one.status === 'succeeded');
  if (status === 'failed' && done.length === 0) throw new SaysoError(error?.code ?? 'internal', error?.message ?? '');
  return reply || done.map(({ say }) => say).join(' ');
}

async function usageOf({ db }: Chatting, turnId: string): Promise<Usage> {
  const calls = (await readTrace(db, turnId))?.modelCalls ?? [];
  const sum = (part: keyof Usage): number => calls.reduce((total, call) => total + (call[part] ?? 0), 0);
  return { inputTokens: sum('inputTokens'), outputTokens: sum('outputTokens') };
}

/** Makes the last message a request. Leaving a stream that has begun stops it, and any other goes on for its retry. */
export async function turnAnswer(
  host: Chatting,
  chats: Chats,
  { messages, stream }: Chat,
  { signal }: RouteCall,
): Promise<Answer> {
  const text = new PassThrough({ objectMode: true }).on('error', () => {});
  let [own, sent] = ['', ''];
  function send(piece: string): void {
    sent += piece;
    if (piece) text.write(piece);
  }
  const stopListening = host.events.onEvent((event) => {
    if (stream && event.type === 'turn.text' && event.turnId === own) send(event.delta);
  });
  const turnId = await chats
    .turnFor(messages, (id) => (own = id))
    .catch((error: unknown) => {
      stopListening();
      throw error;
    });

  async function finish(): Promise<void> {
    const result = await host.turns.wait(turnId, signal).finally(stopListening);
    const reply = replyOf(result);
    if (reply.startsWith(sent)) send(reply.slice(sent.length));
    await chats.answered(messages, { ...result, reply: sent });
    text.end();
  }
  finish().catch((error: Error) => {
    if (signal.aborted && sent) host.turns.cancel(turnId);
    text.destroy(error);
  });
  return { id: turnId, text, usage: () => usageOf(host, turnId) };
}
