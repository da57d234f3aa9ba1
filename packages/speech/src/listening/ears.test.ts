import { afterAll, beforeAll, expect, test } from 'vitest';
import { defaultModelsDir } from '#models/files';
import { decodeRecording } from '../audio/decode.ts';
import { joinSamples } from '../audio/samples.ts';
import { createHearing } from '../hearing.ts';
import { createEars } from './ears.ts';

const modelsDir = defaultModelsDir();
const settings = { transcriber: 'whisper', whisperModel: 'base', language: 'auto' };
const hearing = createHearing({ modelsDir });
const ears = createEars({ modelsDir, hearing });
beforeAll(() => ears.warm(settings));
afterAll(async () => {
  await ears.close();
  await hearing.close();
});

const clip = (name) => decodeRecording(`test/fixtures/audio/${name}.wav`);
const silence = (seconds) => new Float32Array(seconds * 16_000);
const isEnding = ({ type }) => type === 'utterance' || type === 'dropped';
const endings = (events) => events.filter(isEnding).map((event) => event.text ?? event.reason);

async function replay(parts, { chunk = Number.POSITIVE_INFINITY, ...options } = {}) {
  const events = [];
  const onEvent = ({ transcribeMs: _, ...event }, atMs) => events.push({ ...event, atMs });
  const listener = ears.listen({ settings, mode: 'continuous', wakeWord: 'jarvis', replay: true, onEvent, ...options });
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
    ears.listen({ settings, mode: 'continuous', wakeWord: 'jarvis', replay: false, onEvent }).hear(samples);
  });
  expect(ending.text).toMatch(/^What is the/);
});
