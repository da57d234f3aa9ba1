import { createOpenAI } from '@ai-sdk/openai';
import { APICallError, NoTranscriptGeneratedError, RetryError, transcribe } from 'ai';
import { messageOf, SaysoError, usageError } from '#protocol/index';
import { SAMPLE_RATE_HZ } from '../audio/samples.ts';
import { encodeWav } from '../audio/wav.ts';
import type { LoadTranscriber } from './transcriber.ts';

const DEFAULT_URL = 'https://api.openai.com/v1';
const DEFAULT_MODEL = 'whisper-1';
/** A server's Whisper reads about this much of a prompt, and some servers refuse more. */
const MAX_PROMPT_CHARACTERS = 1000;
const TIMEOUT_MS = 120_000;

/** Any server with OpenAI's `/audio/transcriptions`. Its address and key come from the settings alone. */
export const loadOpenAi: LoadTranscriber = async () => ({
  async transcribe(samples, settings, { signal }) {
    const { vocabulary, transcriberKey } = settings;
    const baseURL = settings.transcriberUrl || DEFAULT_URL;
    if (baseURL === DEFAULT_URL && !transcriberKey) {
      throw usageError("The openai transcriber needs a key, or another server's URL.");
    }
    const language = settings.language === 'auto' ? undefined : settings.language;
    const timeout = AbortSignal.timeout(TIMEOUT_MS);
    try {
      const result = await transcribe({
        // Without a key here, the SDK would send the language model's key from the environment.
        model: createOpenAI({ baseURL, apiKey: transcriberKey || 'none' }).transcription(
          settings.transcriberModel || DEFAULT_MODEL,
        ),
        audio: encodeWav(samples, SAMPLE_RATE_HZ),
        providerOptions: { openai: { language, prompt: vocabulary?.slice(0, MAX_PROMPT_CHARACTERS) || undefined } },
        maxRetries: 1,
        abortSignal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      });
      return { text: result.text.trim(), language: result.language ?? language, tokens: [] };
    } catch (error) {
      signal?.throwIfAborted();
      if (NoTranscriptGeneratedError.isInstance(error)) return { text: '', tokens: [] };
      const why = timeout.aborted ? `did not answer in ${TIMEOUT_MS / 1000} s` : explain(error);
      // Servers quote a key that they refuse.
      const safe = transcriberKey ? why.replaceAll(transcriberKey, '…') : why;
      throw new SaysoError('model', `The transcriber at ${new URL(baseURL).origin} ${safe}.`);
    }
  },
});

function explain(error: unknown): string {
  if (RetryError.isInstance(error)) return explain(error.lastError);
  const status = APICallError.isInstance(error) ? error.statusCode : undefined;
  if (status === 401 || status === 403) return `refused the key (HTTP ${status})`;
  if (status) return `gave no transcript (HTTP ${status}: ${messageOf(error)})`;
  return `cannot be reached (${messageOf(error)})`;
}
