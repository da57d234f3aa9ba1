import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { usageError } from '#protocol/index';
import { SAMPLE_RATE_HZ } from '../audio/samples.ts';
import type { LoadTranscriber, SttSettings } from '../stt/transcriber.ts';
import { fetchConverted } from './convert.ts';
import { POSITION_SAMPLES } from './encoder.ts';
import { endsInRepeat } from './loops.ts';
import { loadNetwork } from './network.ts';
import { readWindow, type WindowTranscript } from './read-window.ts';
import { readTokens } from './tokens.ts';

/** The window is padded, because the encoder is inexact near its end, and a very short window makes Whisper say a single word twice. */
const SPARE_POSITIONS = 75;
const MIN_POSITIONS = 300;
/** Above the quickest speech in the scripts that take the most tokens. */
const MAX_TOKENS_PER_SECOND = 25;
const MIN_TOKEN_LIMIT = 32;
const MAX_HINT_TOKENS = 200;
const MAX_PREFIX_TOKENS = 5;

/** Whisper on ONNX Runtime. It blocks its thread, so import this only in a worker. */
export const loadWhisper: LoadTranscriber = async ({ whisperModel }, options) => {
  const folder = await fetchConverted(whisperModel, 'onnx', options);
  const network = await loadNetwork(folder, options.threads);
  const { max_source_positions: fullWindow, max_target_positions: maxLength } = network.config;
  const vocabulary = readTokens(network);
  const multilingual = vocabulary.languages.size > 0;
  let lastHint = { text: '', tokens: [] as number[] };
  let lastLanguage = 'en';

  async function hintTokens(settings: SttSettings): Promise<number[]> {
    const text = settings.vocabulary?.trim() ?? '';
    if (text !== lastHint.text) lastHint = { text, tokens: text ? await encodeHint(text, folder, vocabulary.end) : [] };
    return lastHint.tokens;
  }

  return {
    async transcribe(samples, settings, { signal, draft = [] }) {
      const auto = settings.language === 'auto';
      const language = auto ? lastLanguage : settings.language;
      if (multilingual ? !vocabulary.languages.has(language) : language !== 'en') {
        throw usageError(`The Whisper model ${whisperModel} does not know the language "${language}".`);
      }
      const hint = await hintTokens(settings);
      const maxTokens = Math.min(
        MIN_TOKEN_LIMIT + Math.ceil((samples.length / SAMPLE_RATE_HZ) * MAX_TOKENS_PER_SECOND),
        maxLength - hint.length - MAX_PREFIX_TOKENS,
      );
      const reading = { vocabulary, hint, language, detect: auto && multilingual, maxTokens, signal };
      const read = async (positions: number, draft: readonly number[]): Promise<WindowTranscript> => {
        signal?.throwIfAborted();
        const decoder = await network.encode(samples, positions);
        return readWindow(decoder, { ...reading, draft });
      };

      const spoken = Math.ceil(samples.length / POSITION_SAMPLES);
      const fitted = Math.min(fullWindow, Math.max(MIN_POSITIONS, spoken + SPARE_POSITIONS));
      let result = await read(fitted, draft);
      if (fitted < fullWindow && isSuspect(result)) result = await read(fullWindow, result.tokens);
      const { ended: _, ...transcript } = result;
      lastLanguage = transcript.language;
      return transcript;
    },
    async warm(settings) {
      await hintTokens(settings);
      const decoder = await network.encode(new Float32Array(), MIN_POSITIONS);
      await decoder.feed({ kept: 0, tokens: [vocabulary.start], rows: [0] });
    },
    release: network.release,
  };
};

/** Whisper was trained on full windows only, and these are the ways in which it fails on a shorter one. */
function isSuspect({ ended, text }: WindowTranscript): boolean {
  return !ended || endsInRepeat(text);
}

/** The tokenizer is large and only a hint needs it, so it is not kept. */
async function encodeHint(text: string, folder: string, firstSpecial: number): Promise<number[]> {
  const { Tokenizer } = await import('@huggingface/tokenizers');
  const tokenizer = new Tokenizer(JSON.parse(await readFile(join(folder, 'tokenizer.json'), 'utf8')), {});
  const ids: number[] = tokenizer.encode(` ${text}`, { add_special_tokens: false }).ids;
  if (ids.length > MAX_HINT_TOKENS) {
    throw usageError(`The vocabulary hint is over ${MAX_HINT_TOKENS} tokens. Keep it to about 60 words.`);
  }
  return ids.filter((token) => token < firstSpecial);
}
