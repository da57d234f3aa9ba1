import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Host } from '#host/host';
import { SAMPLE_RATE_HZ } from '#voice/audio/samples';
import { encodeWav } from '#voice/audio/wav';
import type { SttSettings } from '#voice/stt/speech-to-text';

/** The text of a recording's path, or of samples at 16 kHz or another rate. */
export type Hear = (
  audio: string | { samples: Float32Array; rate?: number },
  changes?: Partial<SttSettings>,
) => Promise<string>;

/** Hears as `sayso transcribe` does in a new home, with the default settings. */
export async function hearingIn(host: Host): Promise<Hear> {
  const settings = host.settings();
  const expected = await host.expect(settings);
  await host.stt.warm(settings, { wholly: true });
  return async (audio, changes) => {
    const path = typeof audio === 'string' ? audio : join(host.home, 'clip.wav');
    if (typeof audio !== 'string') await writeFile(path, encodeWav(audio.samples, audio.rate ?? SAMPLE_RATE_HZ));
    return (await host.stt.transcribeFile(path, { ...settings, ...changes }, { expected })).text;
  };
}
