import { text as readAll } from 'node:stream/consumers';
import { conversing } from '../conversing.ts';
import type { TurnFlags } from '../options.ts';
import { interruptSignal } from '../terminal/interrupt.ts';
import { withClient } from '../with-client.ts';

export async function askOnce(flags: TurnFlags, words: string[]): Promise<void> {
  const text = words.join(' ') === '-' ? await readAll(process.stdin) : words.join(' ');
  const signal = interruptSignal();
  await withClient(flags, (client) => conversing(client, flags)({ text }, { signal }));
}
