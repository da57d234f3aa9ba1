import { once } from 'node:events';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { defaultModelsDir, modelPath } from '#models/files';
import { tempFolder } from '#test/folders';
import { joinPcm } from '../audio/samples.ts';
import { encodeWav } from '../audio/wav.ts';
import { voiceFiles } from './piper-files.ts';
import { createTextToSpeech, DEFAULT_VOICE, ttsStatus } from './text-to-speech.ts';

const modelsDir = defaultModelsDir();
const model = modelPath(voiceFiles(DEFAULT_VOICE).model, modelsDir);
const settings = { voice: DEFAULT_VOICE };
const tts = createTextToSpeech({ modelsDir });
beforeAll(() => tts.warm(settings));
afterAll(() => tts.close());
afterEach(() => vi.unstubAllEnvs());

async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

function emptyVoice() {
  const fresh = createTextToSpeech({ modelsDir: tempFolder() });
  onTestFinished(() => fresh.close());
  return fresh;
}

const isLoud = (sample) => Math.abs(sample) > 250;
const pauseMs = ({ samples, sampleRate }) => ((samples.length - samples.findLastIndex(isLoud)) / sampleRate) * 1000;

describe('Piper', () => {
  it('streams chunks that make up the whole, starting with sound', async () => {
    const chunks = [];
    const speech = await tts.speak('The weather is cold today.', settings, {
      onChunk: (chunk) => chunks.push(chunk.samples),
    });
    expect(chunks.length).toBeGreaterThan(2);
    expect(joinPcm(chunks)).toEqual(speech.samples);
    expect(speech.samples.length / speech.sampleRate).toBeGreaterThan(1);
    expect(speech.samples.findIndex(isLoud) / speech.sampleRate).toBeLessThan(0.02);
  });

  it('pauses longest after a sentence and least in the middle of one', async () => {
    const pauses = await Promise.all(
      ['', ',', '.'].map(async (mark) => pauseMs(await tts.speak(`It is late${mark}`, settings))),
    );
    expect(pauses[0]).toBeLessThan(pauses[1]);
    expect(pauses[1]).toBeLessThan(pauses[2]);
  });

  it('repeats a phrase from its cache, also to onChunk', async () => {
    const first = await tts.speak('Timer set.', settings);
    const onChunk = vi.fn();
    expect(await tts.speak('Timer set.', settings, { onChunk, language: 'en-GB' })).toBe(first);
    expect(onChunk.mock.calls).toEqual([[first]]);
  });

  it('stops when cancelled, and keeps nothing of the half-made phrase', async () => {
    const text = 'This sentence is stopped after its very first chunk.';
    const stop = new AbortController();
    const onChunk = vi.fn(() => stop.abort());
    await expect(tts.speak(text, settings, { signal: stop.signal, onChunk })).rejects.toThrow('aborted');
    const { samples, sampleRate } = await tts.speak(text, settings);
    expect(samples.length / sampleRate).toBeGreaterThan(2);
    expect(onChunk).toHaveBeenCalledOnce();
  });

  it.each(['', ' ... ', '\0'])('is silent for %j', async (text) => {
    expect((await tts.speak(text, settings)).samples).toHaveLength(0);
  });

  it('names a voice that it cannot use', async () => {
    await expect(tts.speak('Hi', { voice: '../alloy' })).rejects.toThrow('"../alloy" is not a voice');
    const broken = join(tempFolder(), 'broken.onnx');
    await expect(tts.speak('Hi', { voice: broken })).rejects.toThrow('has no broken.onnx.json');
    writeFileSync(broken, 'not a model');
    symlinkSync(`${model}.json`, `${broken}.json`);
    await expect(tts.speak('Hi', { voice: broken })).rejects.toThrow('not a usable Piper voice');
  });

  it('tells doctor whether a download is needed', () => {
    expect(ttsStatus(settings, modelsDir).ready).toBe(true);
    expect(ttsStatus(settings, tempFolder())).toEqual({
      ready: false,
      detail: expect.stringContaining('downloaded'),
    });
  });
});

describe('another language', () => {
  it('uses the voice that the settings name for it', async () => {
    const speech = await tts.speak('Konnichiwa', { ...settings, voices: `ja=${model}` }, { language: 'ja' });
    expect(speech.samples.some(isLoud)).toBe(true);
  });

  it('fetches a stock voice', async () => {
    const config = { ...JSON.parse(readFileSync(`${model}.json`, 'utf8')), espeak: { voice: 'fr' } };
    const paths = new Set();
    const hub = await serve((request, response) => {
      paths.add(request.url);
      response.end(request.url.endsWith('.json') ? JSON.stringify(config) : readFileSync(model));
    });
    vi.stubEnv('HF_ENDPOINT', hub);
    const speech = await emptyVoice().speak('Il est 15 heures.', { voice: model }, { language: 'fr' });
    expect(speech.samples.some(isLoud)).toBe(true);
    expect([...paths].join(' ')).toMatch(
      /piper-voices\/resolve\/[0-9a-f]{40}\/fr\/fr_FR\/siwis\/medium\/fr_FR-siwis-medium\.onnx/,
    );
  });

  it('says why a stock voice cannot be had, and asks the hub only once', async () => {
    const hub = vi.fn((_request, response) => response.writeHead(404).end());
    vi.stubEnv('HF_ENDPOINT', await serve(hub));
    const fresh = emptyVoice();
    for (const language of ['de', 'de']) {
      await expect(fresh.speak('Hallo', { voice: model }, { language })).rejects.toThrow(/de_DE-thorsten.*404/);
    }
    expect(await fresh.speak('Hallo', { voice: model }, { language: 'ja' })).toBeUndefined();
    expect(hub).toHaveBeenCalledOnce();
  });
});

describe('a speech endpoint', () => {
  it('gets the model and the voice, and never a key from the environment', async () => {
    const seen = [];
    const wav = encodeWav(new Float32Array(2400).fill(0.3), 24_000);
    const url = await serve(async (request, response) => {
      seen.push({ url: request.url, key: request.headers.authorization, ...(await json(request)) });
      response.end(wav);
    });
    vi.stubEnv('OPENAI_API_KEY', 'stray');
    const remote = { ...settings, voices: 'de=thorsten, FR = siwis', speechUrl: `${url}/v1`, speechModel: 'kokoro' };
    const speech = await tts.speak('Bonjour.', remote, { language: 'fr' });
    expect(speech.sampleRate).toBe(24_000);
    expect(speech.samples.filter(isLoud)).toHaveLength(2400);
    expect(seen).toMatchObject([
      { url: '/v1/audio/speech', key: 'Bearer none', model: 'kokoro', voice: 'siwis', input: 'Bonjour.' },
    ]);
  });

  it('reports a refusal without the key', async () => {
    const speechUrl = await serve((_request, response) =>
      response.writeHead(401).end('{"error":{"message":"Bad key s3cret"}}'),
    );
    await expect(tts.speak('Hi', { ...settings, speechUrl, speechKey: 's3cret' })).rejects.toThrow('(Bad key …)');
  });
});
