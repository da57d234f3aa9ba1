// Usage: npm run build && node --import tsx scripts/train-turn-model.ts DATA
// Rewrites the turn model's weights, without the speakers that the `listening` benchmark is run on. Nothing is random.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { defaultModelsDir } from '#models/files';
import { createListening } from '#voice/listening/listening';
import { createSpeechToText } from '#voice/stt/speech-to-text';
import { isSetAside } from '../bench/listening/set-aside.ts';
import { readClips } from '../bench/transcribe/clips.ts';
import { prepareClips } from '../bench/voice-to-voice/clips.ts';
import { type Example, fit, rounded } from './turn-model/fit.ts';
import { pausesIn } from './turn-model/pauses.ts';
import { trainWords } from './turn-model/words.ts';

const WEIGHTS = new URL('../packages/voice/src/listening/turn-weights.json', import.meta.url);
const CREDIT =
  'Fitted to LibriSpeech (Panayotov et al., CC BY 4.0), OHF-Voice/speech-to-phrase and Picovoice recordings ' +
  '(Apache-2.0), CLINC150 (Larson et al., CC BY 3.0) and SLURP (Bastianelli et al., CC BY 4.0).';

const data = process.argv[2];
if (!data) throw new Error('Give the folder that holds speech/ and routing/.');
const modelsDir = defaultModelsDir();
const stt = createSpeechToText({ modelsDir });
const listening = createListening({ modelsDir, stt });

const { words, openings } = await trainWords(data);
const sources = (await readClips(join(data, 'speech'))).filter((clip) => !isSetAside(clip));
const examples: Example[] = [];
for (const { samples } of await prepareClips(sources)) examples.push(...(await pausesIn(listening, samples, words)));
const turn = rounded(fit(examples, { penalty: 1, steps: 300 }));
await writeFile(WEIGHTS, `${JSON.stringify({ credit: CREDIT, turn, words, openings }, null, 2)}\n`);
await listening.close();
await stt.close();
