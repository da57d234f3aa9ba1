import { prompt } from '#runtime/prompt';
import { endShort } from './endings.ts';
import { handedTo } from './hand-off.ts';
import { previousExchange } from './history.ts';
import { chooseAgain, type Resumption } from './select-again.ts';
import type { Interrupted, Outcome, Turn } from './turn.ts';

const REASON = 'It was running when Sayso stopped.';

/** Takes up a turn that a crash interrupted, after its last stored call. */
export async function recover(turn: Turn, { task, direct }: Interrupted): Promise<Outcome | Resumption> {
  const receipts = await turn.receipts();
  const selection = chooseAgain(turn, handedTo(receipts.slice(-1)) ?? task, REASON);
  if (receipts.some(({ status }) => status === 'awaiting-approval')) return { status: 'needs-approval' };
  if (receipts.some(({ status }) => status === 'uncertain')) return endShort(turn, {});
  if (!direct) return { selection, retry: { advice: prompt('interrupted'), receipts } };

  // What its calls changed may have changed what its words mean, so it goes on only if they mean the same.
  const command = (await turn.catalog.understand(turn.request, previousExchange(turn)))?.command;
  const calls = command && 'calls' in command ? command.calls : [];
  if (!receipts.every(({ tool, status }, index) => tool === calls[index]?.tool && status === 'succeeded')) {
    return endShort(turn, { undone: 'Sayso stopped partway' });
  }
  turn.reply.say(receipts.map(({ say }) => say).join(' '));
  const rest = calls.slice(receipts.length);
  return rest.length > 0 ? { selection: { ...selection, command: { calls: rest } } } : { status: 'completed' };
}
