// Usage: npm run build && node --import tsx scripts/train-turn-model.ts DATA
// Rewrites the turn model's weights, and prints its figures on clips that it was not fitted to. Nothing is random.
import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { defaultModelsDir } from '#models/files';
import { createListening } from '#voice/listening/listening';
import type { Weights } from '#voice/listening/turn-features';
import { createTurnModel, type TurnModel } from '#voice/listening/turn-model';
import { createSpeechToText, type SpeechToText, type Transcript } from '#voice/stt/speech-to-text';
import { replay } from '../bench/listening/replay.ts';
import { judgeTurn, type Taken, turnFigures } from '../bench/listening/turns.ts';
import { readClips } from '../bench/transcribe/clips.ts';
import { type LiveClip, prepareClips } from '../bench/voice-to-voice/clips.ts';
import { type Example, fit, rounded } from './turn-model/fit.ts';
import { pausesIn } from './turn-model/pauses.ts';
import { trainWords } from './turn-model/words.ts';

const WEIGHTS = new URL('../packages/voice/src/listening/turn-weights.json', import.meta.url);
const FOLDS = 6;
const CREDIT =
  'Fitted to LibriSpeech (Panayotov et al., CC BY 4.0), OHF-Voice/speech-to-phrase and Picovoice recordings ' +
  '(Apache-2.0), CLINC150 (Larson et al., CC BY 3.0) and SLURP (Bastianelli et al., CC BY 4.0).';

/** Each clip is replayed several times, with mostly the same passes. */
function withCache({ transcribe, warm }: SpeechToText): Pick<SpeechToText, 'transcribe' | 'warm'> {
  const known = new Map<string, Transcript>();
  return {
    warm,
    async transcribe(samples, settings, options) {
      const key = createHash('sha256').update(samples).update(settings.language).digest('hex');
      const transcript = known.get(key) ?? (await transcribe(samples, settings, options));
      known.set(key, transcript);
      return transcript;
    },
  };
}

const data = process.argv[2];
if (!data) throw new Error('Give the folder that holds speech/ and routing/.');
const modelsDir = defaultModelsDir();
const stt = createSpeechToText({ modelsDir });
const listening = createListening({ modelsDir, stt: withCache(stt) });

const words = await trainWords(data);
const clips: { path: string; clip: LiveClip; examples: Example[]; fold: number }[] = [];
for (const source of await readClips(join(data, 'speech'))) {
  for (const clip of await prepareClips([source])) {
    clips.push({
      path: source.path,
      clip,
      examples: await pausesIn(listening, clip.samples),
      fold: clips.length % FOLDS,
    });
  }
}

function fitWithout(heldOut?: number): Weights {
  const examples = clips.flatMap(({ examples, fold }) => (fold === heldOut ? [] : examples));
  return rounded(fit(examples, { penalty: 1, steps: 300 }));
}

async function evaluate(title: string, modelFor: (fold: number) => TurnModel): Promise<void> {
  const taken: Taken[] = [];
  for (const { path, clip, fold } of clips) {
    const events = await replay(listening, clip.samples, { mode: 'continuous', turnModel: modelFor(fold) });
    taken.push(judgeTurn(path, clip, events));
  }
  console.log(title);
  for (const { name, unit, ours } of turnFigures(taken)) console.log(`  ${name}: ${ours.toFixed(2)} ${unit}`);
}

await writeFile(WEIGHTS, `${JSON.stringify({ credit: CREDIT, turn: fitWithout(), words }, null, 2)}\n`);
await evaluate('Cross-validated by clip', (fold) => createTurnModel({ turn: fitWithout(fold), words }));
await evaluate('A fixed silence, for comparison', () => () => ({ pauseMs: 200, endMs: 700 }));
await listening.close();
await stt.close();
