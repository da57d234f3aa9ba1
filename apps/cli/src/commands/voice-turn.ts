import { resolve } from 'node:path';
import { SaysoError } from '#protocol/errors';
import { conversing } from '../conversing.ts';
import type { TurnFlags } from '../options.ts';
import { reportFailure } from '../terminal/failure.ts';
import { interruptSignal } from '../terminal/interrupt.ts';
import { aside } from '../terminal/output.ts';
import { printNoTurn } from '../terminal/turn-output.ts';
import { withClient } from '../with-client.ts';

/** Each file is one request. A bad file does not stop the others. */
function answerRecordings(flags: TurnFlags, files: string[]): Promise<void> {
  const signal = interruptSignal();
  return withClient(flags, async (client) => {
    const say = conversing(client, flags);
    for (const file of files) {
      let transcript = '';
      try {
        const { text, ms: transcribeMs } = await client.call('local.transcribe', { path: resolve(file) }, signal);
        transcript = text;
        if (!text) printNoTurn(flags, { file, status: 'no-speech', timings: { transcribeMs } });
        else {
          if (!flags.json) aside(`> ${text}`);
          await say({ text, transcribeMs }, { signal, fields: { file } });
        }
      } catch (error) {
        const { code, message } = reportFailure(error);
        const status = code === 'cancelled' ? code : 'failed';
        printNoTurn(flags, { file, transcript, status, error: message, errorCode: code });
      }
      if (signal.aborted) return;
    }
  });
}

export async function voiceTurn(flags: TurnFlags, files: string[]): Promise<void> {
  if (files.length === 0) throw new SaysoError('usage', 'Name a recording.');
  return answerRecordings(flags, files);
}
