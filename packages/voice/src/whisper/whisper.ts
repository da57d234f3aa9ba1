import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { usageError } from '#protocol/index';
import { SAMPLE_RATE_HZ } from '../audio/samples.ts';
import { createContexts } from '../context/context.ts';
import { isSpeech, type LoadTranscriber } from '../stt/transcriber.ts';
import { blended, primed } from './decoders.ts';
import { isDoubtful, lookInContext, plainLook, unsureWords } from './look.ts';
import { endsInRepeat, withoutLoop } from './loops.ts';
import { loadModel } from './model.ts';
import { detectLanguage, type PlainText, readWindow } from './read-window.ts';
import { createSecondModel } from './second-model.ts';
import { readTokens } from './tokens.ts';

/** Above the quickest speech in the scripts that take the most tokens. */
const MAX_TOKENS_PER_SECOND = 25;
const MIN_TOKEN_LIMIT = 32;
const MAX_PREFIX_TOKENS = 5;
/** The larger model's weight in a second look. The two err in different places, so the smaller keeps a say. */
const SECOND_SHARE = 0.6;
/** In a conversation, longer speech gets no second look, which would delay the answer too much. */
const MAX_LIVE_SECOND_LOOK_SECONDS = 4;

/** Whisper on ONNX Runtime. It blocks its thread, so import this only in a worker. */
export const loadWhisper: LoadTranscriber = async ({ whisperModel }, options) => {
  const model = await loadModel(whisperModel, options);
  const second = createSecondModel(options);
  const vocabulary = readTokens(model);
  const multilingual = vocabulary.languages.size > 0;
  const contextOf = createContexts();
  let lastHint = { text: '', tokens: [] as number[] };
  let lastLanguage = 'en';

  async function promptOf(text = ''): Promise<number[]> {
    if (text && text !== lastHint.text)
      lastHint = { text, tokens: await encodeHint(text, model.folder, vocabulary.end) };
    return text ? [vocabulary.previous, ...lastHint.tokens] : [];
  }

  /** Whisper was trained on full windows only, and these are the ways in which it fails on a shorter one. */
  const isSuspect = ({ ended, tokens }: PlainText): boolean => !ended || endsInRepeat(vocabulary.text(tokens));

  return {
    async transcribe(samples, settings, { signal, draft = [], hint, expected, partial, patience, onGuess }) {
      const auto = settings.language === 'auto';
      const language = auto ? lastLanguage : settings.language;
      if (multilingual ? !vocabulary.languages.has(language) : language !== 'en') {
        throw usageError(`The Whisper model ${whisperModel} does not know the language "${language}".`);
      }
      const seconds = samples.length / SAMPLE_RATE_HZ;
      const prompt = await promptOf(hint);
      const maxTokens = Math.min(
        MIN_TOKEN_LIMIT + Math.ceil(seconds * MAX_TOKENS_PER_SECOND),
        model.config.max_target_positions - prompt.length - MAX_PREFIX_TOKENS,
      );
      const context = contextOf(expected, settings.vocabulary);
      const leaning = auto && multilingual ? context.leaning : undefined;
      const reading = { vocabulary, language, leaning, draft, maxTokens, signal };

      async function read(positions: number, draft: readonly number[]) {
        signal?.throwIfAborted();
        const bare = await model.encode(samples, positions);
        if (prompt.length === 0) return { decoder: bare, plain: await readWindow(bare, { ...reading, draft }) };
        const decoder = primed(bare, prompt);
        const known = {
          language: leaning ? await detectLanguage(bare, vocabulary, leaning) : language,
          leaning: undefined,
        };
        return { decoder, plain: await readWindow(decoder, { ...reading, ...known, draft }) };
      }

      const fitted = model.windowFor(samples);
      let { decoder, plain } = await read(fitted, draft);
      if (fitted < model.fullWindow && isSuspect(plain)) {
        ({ decoder, plain } = await read(model.fullWindow, withoutLoop(plain.tokens)));
      }
      // The confidence stays that of Whisper's own words, so that what is expected cannot make a noise pass for speech.
      const tokens = withoutLoop(plain.tokens);
      const own = { text: vocabulary.text(tokens), language: plain.language, tokens, confidence: plain.confidence };
      lastLanguage = own.language;
      if (partial || hint || !isSpeech(own, true)) return own;

      const mayWait = patience !== undefined || seconds <= MAX_LIVE_SECOND_LOOK_SECONDS;
      const first = onGuess && plainLook(plain, reading, context);
      // Doubtful words of a short request often change, and an answer to them would be wasted.
      if (first && !(mayWait && isDoubtful(first))) onGuess({ ...own, text: first.text, unsure: unsureWords(first) });
      let look = await lookInContext(decoder, plain, reading, context);
      const larger = mayWait && isDoubtful(look) ? await second.get(settings, { signal, patience }) : undefined;
      if (larger) {
        // A pass that was overtaken by more speech learns of it only when the thread's messages are read.
        await setImmediate();
        signal?.throwIfAborted();
        const both = blended(decoder, await larger.encode(samples, fitted), SECOND_SHARE);
        const again = await readWindow(both, { ...reading, language: own.language, draft: tokens });
        if (!isSuspect(again)) look = await lookInContext(both, again, reading, context);
      }
      lastLanguage = look.language;
      return { ...own, text: look.text, language: look.language, unsure: unsureWords(look) };
    },
    async warm(settings, call) {
      const decoder = await model.encode(new Float32Array(), model.windowFor(new Float32Array()));
      await decoder.feed([{ tokens: [vocabulary.start] }]);
      await second.get(settings, call);
    },
    release: async () => void (await Promise.all([model.release(), second.release()])),
  };
};

/** The tokenizer is large and only a hint needs it, so it is not kept. */
async function encodeHint(text: string, folder: string, firstSpecial: number): Promise<number[]> {
  const { Tokenizer } = await import('@huggingface/tokenizers');
  const tokenizer = new Tokenizer(JSON.parse(await readFile(join(folder, 'tokenizer.json'), 'utf8')), {});
  const ids: number[] = tokenizer.encode(` ${text}`, { add_special_tokens: false }).ids;
  return ids.filter((token) => token < firstSpecial);
}
