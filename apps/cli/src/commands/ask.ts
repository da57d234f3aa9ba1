import { answerAtTerminal } from '#terminal/answer-at-terminal';
import { conversing } from '#terminal/conversing';
import { interruptSignal, readPiped, type TurnFlags, withClient } from '#terminal/index';
import { mentionUnseen } from '../terminal/announcements.ts';

export async function askOnce(flags: TurnFlags, words: string[]): Promise<void> {
  const text = words.join(' ') === '-' ? await readPiped() : words.join(' ');
  const signal = interruptSignal();
  await withClient(flags, async (client) => {
    const say = conversing(client, flags);
    await answerAtTerminal(await say({ text }, { signal }), { say, flags, signal });
    // The request has been answered, so the command succeeds even if the host has since stopped.
    if (!signal.aborted) await mentionUnseen(client).catch(() => {});
  });
}
