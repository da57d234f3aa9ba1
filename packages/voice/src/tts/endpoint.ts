import { createOpenAI } from '@ai-sdk/openai';
import { generateSpeech } from 'ai';
import decode from 'audio-decode';
import { messageOf, SaysoError } from '#protocol/errors';
import { withNaturalPauses } from './pauses.ts';
import { DEFAULT_VOICE, type Speech, type TtsSettings, toPcm } from './speech.ts';

const DEFAULT_MODEL = 'tts-1';
const TIMEOUT_MS = 30_000;

/** Speech from an OpenAI-compatible `/audio/speech`. */
export async function speakAtEndpoint(
  text: string,
  { voice, speechUrl, speechModel = DEFAULT_MODEL, speechKey }: TtsSettings,
  signal: AbortSignal,
): Promise<Speech[]> {
  // Given no key, the SDK would send this server whatever OPENAI_API_KEY holds.
  const provider = createOpenAI({ baseURL: speechUrl, apiKey: speechKey || 'none' });
  try {
    const { audio } = await generateSpeech({
      model: provider.speech(speechModel),
      text,
      voice: voice === DEFAULT_VOICE ? undefined : voice,
      outputFormat: 'wav',
      maxRetries: 0,
      abortSignal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    });
    const { channelData, sampleRate } = await decode(audio.uint8Array);
    const chunks: Speech[] = [];
    for await (const samples of withNaturalPauses(channelData.slice(0, 1).map(toPcm), { text, sampleRate })) {
      chunks.push({ samples, sampleRate });
    }
    return chunks;
  } catch (error) {
    signal.throwIfAborted();
    // Some servers quote a key that they refuse.
    const cause = speechKey ? messageOf(error).replaceAll(speechKey, '…') : messageOf(error);
    throw new SaysoError('model', `The speech service gave no sound (${cause}). Check its URL, model, voice and key.`);
  }
}
