import { interruptSignal } from '#terminal/interrupt';
import type { TurnFlags } from '#terminal/options';
import { readPiped } from '#terminal/piped';
import { withClient } from '#terminal/with-client';
import { answerAtTerminal } from '../answer-at-terminal.ts';
import { conversing } from '../conversing.ts';
import { mentionUnseen } from '../terminal/announcements.ts';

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
