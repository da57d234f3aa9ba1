import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { defaultModelsDir } from '#models/files';
import { decodeRecording } from '../audio/decode.ts';
import { joinSamples } from '../audio/samples.ts';
import { createSpeechToText } from '../stt/speech-to-text.ts';
import { createListening } from './listening.ts';

const modelsDir = defaultModelsDir();
const settings = { transcriber: 'whisper', whisperModel: 'base', language: 'auto' };
const stt = createSpeechToText({ modelsDir });
const listening = createListening({ modelsDir, stt });
beforeAll(() => listening.warm(settings));
afterAll(async () => {
  await listening.close();
  await stt.close();
});

const clip = (name) => decodeRecording(`test/fixtures/audio/${name}.wav`);
const silence = (seconds) => new Float32Array(seconds * 16_000);
const isEnding = ({ type }) => type === 'utterance' || type === 'dropped';
const endings = (events) => events.filter(isEnding).map((event) => event.text ?? event.reason);

async function replay(parts, { chunk = Number.POSITIVE_INFINITY, listening: own = listening, ...options } = {}) {
  const events = [];
  const onEvent = ({ transcribeMs: _, ...event }, atMs) => events.push({ ...event, atMs });
  const listener = own.listen({ settings, mode: 'continuous', wakeWord: 'jarvis', replay: true, onEvent, ...options });
  const samples = joinSamples(parts);
  for (let start = 0; start < samples.length; start += chunk)
    await listener.hear(samples.subarray(start, start + chunk));
  await listener.finish();
  listener.close();
  return events;
}

test('two requests are two turns, and the same however the recording is fed', async () => {
  const parts = [await clip('capital'), silence(2), await clip('thanks')];
  const events = await replay(parts);
  expect(endings(events)).toEqual(['What is the capital of France?', expect.stringMatching(/^Thank you/)]);
  expect(await replay(parts, { chunk: 317 })).toEqual(events);
});

test('when frames stop mid-sentence, the turn ends by itself', async () => {
  const samples = (await clip('capital')).subarray(0, 20_000);
  const ending = await new Promise((resolve) => {
    const onEvent = (event) => isEnding(event) && resolve(event);
    listening.listen({ settings, mode: 'continuous', wakeWord: 'jarvis', replay: false, onEvent }).hear(samples);
  });
  expect(ending.text).toMatch(/^What is the/);
});

/** Seeded, so that a failure repeats. */
function sound(seconds, shape) {
  let state = 1;
  return silence(seconds).map((_, index) => {
    state = (state * 48_271) % 2_147_483_647;
    return shape(index / 16_000, state / 2 ** 30 - 1);
  });
}
const tone = (hz, time) => Math.sin(2 * Math.PI * hz * time);

test.each([
  ['faint noise', (_, noise) => noise * 0.01],
  [
    'music',
    (time) => 0.1 * [262, 330, 392].reduce((sum, hz) => sum + tone(hz * (1 + (Math.floor(time * 2) % 3) / 4), time), 0),
  ],
  [
    'barking',
    (time, noise) => Math.exp(-18 * (time % 0.6)) * (0.4 * tone(480, time) + 0.2 * tone(960, time) + 0.2 * noise),
  ],
  ['samples that are not numbers', () => Number.NaN],
])('%s is no turn, and a "thank you" after it is one', async (_, shape) => {
  const events = await replay([sound(3, shape), silence(0.5), await clip('thanks')]);
  expect(endings(events).filter((ending) => ending !== 'noise')).toEqual([expect.stringMatching(/^Thank you\W?$/)]);
});

const firstSound = (samples) => samples.findIndex((sample) => Math.abs(sample) > 0.02);
const lastSound = (samples) => samples.findLastIndex((sample) => Math.abs(sample) > 0.02);

test('a soft first syllable is kept', async () => {
  const samples = await clip('fifteen');
  const softEnd = firstSound(samples) + 3200;
  const events = await replay([silence(1), samples.map((sample, index) => (index < softEnd ? sample / 10 : sample))]);
  expect(endings(events)).toEqual([expect.stringMatching(/^(15|Fifteen) minutes\W?$/)]);
});

test('a recording cut at its last sound keeps its last word', async () => {
  const samples = await clip('milk');
  const events = await replay([samples.subarray(0, lastSound(samples))]);
  expect(endings(events)).toEqual([expect.stringMatching(/^Add milk to my shopping list\W?$/)]);
});

test('a 150 ms "no" is noticed at once, and heard without a long wait', async () => {
  const samples = joinSamples([silence(1), await clip('quick-no'), silence(3)]);
  const events = await replay([samples]);
  expect(endings(events)).toEqual([expect.stringMatching(/^No\W?$/i)]);
  expect(events[0].atMs - firstSound(samples) / 16).toBeLessThanOrEqual(150);
  expect(events.at(-1).atMs - lastSound(samples) / 16).toBeLessThan(700);
});

test('any phrase wakes, and is left out of the request', async () => {
  const parts = [await clip('milk'), silence(2), await clip('thanks'), await clip('capital')];
  const events = await replay(parts, { mode: 'wake', wakeWord: 'thank you' });
  expect(endings(events).filter((ending) => ending !== 'wake-only')).toEqual([
    'asleep',
    'What is the capital of France?',
  ]);
});

test('a remote transcriber is sent nothing until local Whisper has heard the wake word', async () => {
  const transcribe = vi.fn(async () => ({ text: 'From the server.', tokens: [] }));
  const remote = createListening({ modelsDir, stt: { transcribe, warm: async () => {} } });
  onTestFinished(() => remote.close());
  const options = {
    listening: remote,
    settings: { ...settings, transcriber: 'openai' },
    mode: 'wake',
    wakeWord: 'thank you',
  };
  expect(endings(await replay([await clip('milk')], options))).toEqual(['asleep']);
  expect(transcribe).not.toHaveBeenCalled();
  const events = await replay([await clip('thanks'), silence(1), await clip('capital')], options);
  expect(endings(events)).toEqual(['wake-only', 'From the server.']);
  expect(transcribe).toHaveBeenCalledOnce();
});

test('live, speech is detected while a pass is still running', async () => {
  const stuck = createListening({ modelsDir, stt: { transcribe: () => new Promise(() => {}), warm: async () => {} } });
  onTestFinished(() => stuck.close());
  const listen = (samples) =>
    new Promise((onEvent) => {
      const listener = stuck.listen({ settings, mode: 'continuous', wakeWord: 'jarvis', replay: false, onEvent });
      for (let start = 0; start < samples.length; start += 320) listener.hear(samples.subarray(start, start + 320));
    });
  expect(await listen(await clip('capital'))).toEqual({ type: 'voice' });
  expect(await listen(joinSamples([silence(2), await clip('no')]))).toEqual({ type: 'voice' });
});
