import type { Client } from '#client/client';
import { conversationAfter, type TurnResult } from '#protocol/index';
import { requestFrom } from '#terminal/conversing';
import { aside, print } from '#terminal/index';
import { type TurnPrinter, turnPrinter } from '#terminal/turn-output';
import type { LiveFlags } from './options.ts';

interface TranscriptOptions {
  /** The fields that come first in each line of JSON. */
  fields(): object;
  beforePrinting?(): void;
}

/** Prints the turns of a connection's live sessions. */
export function printTranscript(client: Client, flags: LiveFlags, options: TranscriptOptions) {
  const { fields, beforePrinting } = options;
  const printers = new Map<string, TurnPrinter>();
  let request = requestFrom(flags);
  let background: Promise<unknown> = Promise.resolve();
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
  function end(result: TurnResult): void {
    const printer = printers.get(result.turnId);
    if (!printer) return;
    printers.delete(result.turnId);
    beforePrinting?.();
    isMidLine = false;
    printer.end(result, fields());
    request = { ...request, session: undefined, new: undefined, conversationId: conversationAfter(result) };
  }

  client.on('event', (event) => {
    if (!('turnId' in event) || !printers.has(event.turnId)) return;
    if (event.type === 'turn.ended') end(event.result);
    else if (event.type === 'turn.text') {
      beforePrinting?.();
      isMidLine = !flags.json;
      printers.get(event.turnId)?.onText(event.delta);
    } else if (event.type === 'turn.background') {
      const result = client.call('turn.wait', { turnId: event.turnId, untilBackground: !flags.wait });
      // It fails only with the connection, which is reported elsewhere.
      background = Promise.allSettled([background, result.then(end)]);
    }
  });

  return {
    /** The parameters for `live.start`. After the first turn, they name the conversation that the user is now in. */
    request: () => request,
    /** How many turns and spoken controls have been printed or begun. */
    count: () => count,
    /** Resolves once the turns that moved to the background are printed: as they stand, or with --wait as they end. */
    settled: () => background,
    /** A reply is being written, and its line is unfinished. */
    isMidLine: () => isMidLine,
  };
}
