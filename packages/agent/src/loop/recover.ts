import { prompt } from '#runtime/prompt';
import { endIfWaiting } from '../approvals/ask.ts';
import { endShort } from './endings.ts';
import { previousExchange } from './history.ts';
import { type Resumption, selectAgain } from './select.ts';
import type { Interrupted, Outcome, Turn } from './turn.ts';

const REASON = 'It was running when Sayso stopped.';

/** Takes up a turn that a crash interrupted, after its last stored call. */
export async function recover(turn: Turn, { task, direct }: Interrupted): Promise<Outcome | Resumption> {
  const receipts = await turn.receipts();
  const selection = selectAgain(turn, { task, receipts, reason: REASON });
  const waiting = await endIfWaiting(turn, receipts);
  if (waiting) return waiting;
  if (!direct) return { selection, retry: { advice: prompt('interrupted'), receipts } };

  // The calls that it made may have changed how its words are parsed, so it goes on only if they give the same calls.
  const command = (await turn.catalog.understand(turn.request, previousExchange(turn)))?.command;
  const calls = command && 'calls' in command ? command.calls : [];
  if (!receipts.every(({ tool, status }, index) => tool === calls[index]?.tool && status === 'succeeded')) {
    return endShort(turn, { undone: 'Sayso stopped partway' });
  }
  turn.reply.say(receipts.map(({ say }) => say).join(' '));
  const rest = calls.slice(receipts.length);
  return rest.length > 0 ? { selection: { ...selection, command: { calls: rest } } } : { status: 'completed' };
}
