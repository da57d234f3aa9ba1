import { resolve } from 'node:path';
import { reportFailure } from '#terminal/failure';
import { type GlobalFlags, interruptSignal, print, withClient } from '#terminal/index';

export function transcribe(flags: GlobalFlags, files: string[]): Promise<void> {
  const signal = interruptSignal();
  return withClient(flags, async (client) => {
    for (const file of files) {
      try {
        const heard = await client.call('local.transcribe', { path: resolve(file) }, signal);
        print(flags, { file, ...heard }, files.length > 1 ? `${file}: ${heard.text}` : heard.text);
      } catch (error) {
        const { code, message } = reportFailure(error);
        if (flags.json) print(flags, { file, status: code === 'cancelled' ? code : 'failed', error: message }, '');
        if (code !== 'audio') return;
      }
    }
  });
}
