import { expect, test } from 'vitest';
import { FRAME_SAMPLES } from '../vad/frame.ts';
import { transcribeLongAudio } from './long-audio.ts';

/** Each frame's samples are its probability of speech. */
async function hear(spans, transcribe, hasConfidence = true) {
  const levels = spans.flatMap(([frames, probability]) => Array(frames).fill(probability));
  const parts = levels.map((level) => ({ samples: new Float32Array(FRAME_SAMPLES).fill(level), share: 1 }));
  const vad = async (samples) => [{ samples, probability: samples[0] }];
  const { signal } = new AbortController();
  return (await transcribeLongAudio({ parts, vad, transcribe, hasConfidence, signal })).text;
}

const said = (text, confidence) => ({
  text,
  tokens: [],
  confidence: { meanLogProb: -0.2, noSpeechProb: 0.1, endProb: 1, ...confidence },
});

test('a passage that Whisper gives up on is heard again in parts', async () => {
  const transcribe = async (samples) =>
    samples.length > 400 * FRAME_SAMPLES ? said('One.', { endProb: 0.3 }) : said(samples[0] === 1 ? 'One.' : 'Two.');
  const spans = [
    [300, 1],
    [10, 0],
    [300, 1],
  ];
  expect(await hear(spans, transcribe)).toBe('One. Two.');
});

test('a doubtful sound is a word only if Whisper is sure of it', async () => {
  const doubtful = [[5, 0.7]];
  expect(await hear(doubtful, async () => said('Next.'))).toBe('Next.');
  expect(await hear(doubtful, async () => said('Oh', { meanLogProb: -1.5 }))).toBe('');
  expect(await hear(doubtful, async () => said('you', { noSpeechProb: 0.9 }))).toBe('');
  expect(await hear(doubtful, () => Promise.reject(new Error('It was sent.')), false)).toBe('');
});
