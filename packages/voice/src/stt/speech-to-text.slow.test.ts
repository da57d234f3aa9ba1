import { copyFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { defaultModelsDir, fetchModelFile } from '#models/files';
import { tempFolder } from '#test/folders';
import { decodeRecording } from '../audio/decode.ts';
import { joinSamples } from '../audio/samples.ts';
import { encodeWav } from '../audio/wav.ts';
import { PUBLISHER_FILES, publisherFile } from '../whisper/model-files.ts';
import { createSpeechToText, sttStatus } from './speech-to-text.ts';

const modelsDir = defaultModelsDir();
const settings = { transcriber: 'whisper', whisperModel: 'base', language: 'auto' };
const stt = createSpeechToText({ modelsDir });
beforeAll(() => stt.warm(settings));
afterAll(() => stt.close());

const TIMER = /^Set a timer for (5|five) minutes\.?$/;
const fixture = (name) => `test/fixtures/audio/${name}`;
const timer = await decodeRecording('examples/timer.wav');
const silence = (seconds) => new Float32Array(seconds * 16_000);

function saved(samples) {
  const path = join(tempFolder(), 'recording.wav');
  writeFileSync(path, encodeWav(samples, 16_000));
  return path;
}

const textOf = async (path, changes) => (await stt.transcribeFile(path, { ...settings, ...changes })).text;

test('a short request is heard once, with its language and length', async () => {
  expect(await stt.transcribeFile('examples/timer.wav', settings)).toEqual({
    text: expect.stringMatching(TIMER),
    language: 'en',
    seconds: expect.closeTo(2.7, 1),
    ms: expect.any(Number),
  });
});

test.each([
  ['capital.wav', /^What is the capital of France\?$/],
  ['milk.wav', /^Add milk to my shopping list\.?$/],
  ['thanks.wav', /^Thank you\.?$/],
  ['no.wav', /^No\W?$/],
  ['quick-no.wav', /^No\W?$/],
  ['timer.m4a', TIMER],
  ['timer.webm', TIMER],
])('%s is heard', async (name, expected) => {
  expect(await textOf(fixture(name))).toMatch(expected);
});

test('a wrong extension and shell syntax in the name change nothing', async () => {
  const path = join(tempFolder(), `it's a "memo" $(x).wav`);
  copyFileSync(fixture('timer.m4a'), path);
  expect(await textOf(path)).toMatch(TIMER);
});

const hash = (i) => ((Math.sin(i) * 43_758.5453) % 1) * 0.02;
const melody = (i) => 0.3 * Math.sin((i * 2 ** ((Math.floor(i / 4000) % 8) / 6)) / 10) * (1 - (i % 4000) / 4000);

test.each([
  ['faint noise', hash],
  ['music', melody],
])('%s is no speech', async (_, wave) => {
  expect(await textOf(saved(silence(3).map((_, i) => wave(i))))).toBe('');
});

test('a soft first syllable is kept', async () => {
  const fifteen = await decodeRecording(fixture('fifteen.wav'));
  const softened = fifteen.map((sample, i) => (i < 7200 ? sample * 0.1 : sample));
  expect(await textOf(saved(joinSamples([silence(3), softened])))).toMatch(/^(15|fifteen) minutes\.?$/i);
});

test('a recording cut at its last sound keeps the last word and gains none', async () => {
  const cut = timer.subarray(
    0,
    timer.findLastIndex((sample) => Math.abs(sample) > 0.03),
  );
  expect(await textOf(saved(cut))).toMatch(TIMER);
});

test('a long recording is heard in order, with progress', async () => {
  const capital = await decodeRecording(fixture('capital.wav'));
  const milk = await decodeRecording(fixture('milk.wav'));
  const path = saved(joinSamples([timer, silence(35), capital, silence(35), milk]));
  const progress = [];
  const { text } = await stt.transcribeFile(path, settings, { onProgress: (step) => progress.push(step) });
  expect(text).toMatch(/^Set a timer.*capital of France.*shopping list\.?$/);
  expect(progress.map(({ done, total }) => done === total)).toEqual([false, false, true]);
});

test('a cancelled recording rejects, and the next one is heard', async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(stt.transcribeFile(saved(silence(200)), settings, options)).rejects.toThrow('aborted');
  expect(await textOf('examples/timer.wav')).toMatch(TIMER);
});

test('the draft from a shorter take, or a wrong one, gives the same words', async () => {
  const plain = await stt.transcribe(timer, settings);
  const early = await stt.transcribe(timer.subarray(0, 20_000), settings);
  for (const draft of [early.tokens, plain.tokens, [1000, 2000, -1, 1e9]]) {
    expect((await stt.transcribe(timer, settings, { draft })).text).toBe(plain.text);
  }
  expect(plain.confidence.meanLogProb).toBeGreaterThan(-1);
  expect(plain.confidence.noSpeechProb).toBeLessThan(0.5);
});

test('a name in the vocabulary decides a spelling, and a thousand others change nothing', async () => {
  for (const vocabulary of ['five minutes', '5 minutes']) {
    expect(await textOf('examples/timer.wav', { vocabulary: `${vocabulary}, halloumi` })).toContain(vocabulary);
  }
  const vocabulary = Intl.supportedValuesOf('timeZone')
    .flatMap((zone) => ['', ' Lamp', ' Room'].map((kind) => zone.replace(/.*\//, '') + kind))
    .join(', ');
  expect(await textOf('examples/timer.wav', { vocabulary })).toBe(await textOf('examples/timer.wav'));
});

test.each([
  [{ language: 'klingon' }, 'is not a language'],
  [{ whisperModel: 'huge' }, 'is not a Whisper model'],
  [{ transcriber: 'openai', transcriberUrl: 'nowhere' }, 'must look like'],
])('setting %# is a usage error', async (changes, words) => {
  await expect(textOf('examples/timer.wav', changes)).rejects.toMatchObject({
    code: 'usage',
    message: expect.stringContaining(words),
  });
});

test('a model loads from a folder, whose missing files are named', async () => {
  const folder = tempFolder();
  const own = { ...settings, whisperModel: folder };
  const apart = createSpeechToText({ modelsDir: tempFolder() });
  await expect(apart.warm(own)).rejects.toThrow('has no config.json');
  for (const file of PUBLISHER_FILES) {
    symlinkSync(await fetchModelFile(publisherFile('base', file), { modelsDir }), join(folder, file));
  }
  expect((await apart.transcribe(timer, own).finally(apart.close)).text).toMatch(TIMER);
});

test('the status says what is still to be downloaded', () => {
  expect(sttStatus(settings, modelsDir)).toMatchObject({ cached: true, problems: [] });
  expect(sttStatus(settings, tempFolder())).toMatchObject({
    cached: false,
  });
});

test('closing cancels the calls in flight', async () => {
  const closing = createSpeechToText({ modelsDir });
  const outcome = closing.transcribe(timer, settings).catch((error) => error.code);
  await closing.close();
  expect(await outcome).toBe('cancelled');
});
