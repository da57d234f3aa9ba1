import { answerAtTerminal } from '../answer-at-terminal.ts';
import { conversing } from '../conversing.ts';
import type { TurnFlags } from '../options.ts';
import { mentionUnseen } from '../terminal/announcements.ts';
import { interruptSignal } from '../terminal/interrupt.ts';
import { readPiped } from '../terminal/piped.ts';
import { withClient } from '../with-client.ts';

export async function askOnce(flags: TurnFlags, words: string[]): Promise<void> {
  const text = words.join(' ') === '-' ? await readPiped() : words.join(' ');
  const signal = interruptSignal();
  await withClient(flags, async (client) => {
    const say = conversing(client, flags);
    await answerAtTerminal(await say({ text }, { signal }), { say, flags, signal });
    // The request is answered, so a host that has since stopped is no failure of it.
    if (!signal.aborted) await mentionUnseen(client).catch(() => {});
  });
}
