import type { Client } from '#client/client';
import { conversationAfter } from '#protocol/follow';
import type { Params } from '#protocol/methods';
import { requestFrom } from '../conversing.ts';
import { aside, print } from '../terminal/output.ts';
import { type TurnPrinter, turnPrinter } from '../terminal/turn-output.ts';
import type { LiveFlags } from './options.ts';

export interface Transcript {
  /** For `live.start`. After the first turn, it continues where the last one left the user. */
  request(): Params<'live.start'>;
  /** How many turns and spoken controls have been printed or begun. */
  count(): number;
  /** A reply is being written, and its line is unfinished. */
  isMidLine(): boolean;
}

export interface TranscriptOptions {
  /** They come first in each line of JSON. */
  fields(): object;
  beforePrinting?(): void;
}

/** Prints the turns of a connection's live sessions. */
export function printTranscript(client: Client, flags: LiveFlags, options: TranscriptOptions): Transcript {
  const { fields, beforePrinting } = options;
  const printers = new Map<string, TurnPrinter>();
  let request = requestFrom(flags);
  let [count, isMidLine] = [0, false];

  function showWords(text: string): void {
    count++;
    beforePrinting?.();
    if (!flags.json) aside(`${isMidLine ? '\n' : ''}> ${text}`);
  }

  client.on('live', (event) => {
    if (event.type === 'live.turn') {
      showWords(event.text);
      printers.set(event.turnId, turnPrinter(flags));
    } else if (event.type === 'live.control') {
      const { text, reply, action } = event;
      showWords(text);
      const nothing = { task: null, modelCalls: 0, receipts: [], timings: {} };
      const line = { ...fields(), transcript: text, status: 'no-action', control: action, reply, ...nothing };
      if (flags.json || reply) print(flags, line, reply);
    }
  });
  client.on('event', (event) => {
    if (event.type !== 'turn.text' && event.type !== 'turn.ended') return;
    const printer = printers.get(event.turnId);
    if (!printer) return;
    beforePrinting?.();
    isMidLine = event.type === 'turn.text' && !flags.json;
    if (event.type === 'turn.text') return printer.onText(event.delta);
    printers.delete(event.turnId);
    printer.end(event.result, fields());
    request = { ...request, session: undefined, new: undefined, conversationId: conversationAfter(event.result) };
  });

  return { request: () => request, count: () => count, isMidLine: () => isMidLine };
}
