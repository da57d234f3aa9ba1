import { expect, it } from 'vitest';
import { defaultModelsDir } from '#models/files';
import '#runtime/worker';
import { joinPcm } from '../audio/samples.ts';
import { loadPhonemiser } from './phonemes.ts';
import { fetchVoice } from './piper-files.ts';
import { DEFAULT_VOICE, inParts, toPcm } from './speech.ts';

// Imported after the worker module, which switches ONNX Runtime's telemetry off.
const { ort } = await import('#models/onnx');
const { loadPiper } = await import('./piper.ts');
const phonemise = await loadPhonemiser();

it('keeps punctuation among the phonemes, and drops the marks around borrowed words', () => {
  expect(phonemise('Yes, it is. "Is it?"', 'en')).toMatch(/^jˈɛs, \S+ \S+\. \S+ \S+\?$/);
  expect(phonemise('le football', 'fr')).not.toMatch(/[()]/);
});

it('streams the very sound that the unsplit model makes', async () => {
  const { path, config } = await fetchVoice(DEFAULT_VOICE, { modelsDir: defaultModelsDir() });
  const phonemes = phonemise('The museum opens at nine.', 'en');
  const piper = await loadPiper(
    { path, config: { ...config, inference: { noise_scale: 0, length_scale: 1, noise_w: 0 } } },
    { threads: 1, modelsDir: defaultModelsDir() },
  );
  const chunks = [];
  for await (const chunk of piper.synthesise(phonemes)) chunks.push(chunk);

  const ids = [...`^${phonemes}`].flatMap((symbol) => [config.phoneme_id_map[symbol][0], 0]).concat(2);
  const session = await ort.InferenceSession.create(path, { intraOpNumThreads: 1 });
  const { output } = await session.run({
    input: new ort.Tensor('int64', ids, [1, ids.length]),
    input_lengths: new ort.Tensor('int64', [ids.length]),
    scales: new ort.Tensor('float32', [0, 1, 0]),
  });
  const [streamed, whole] = [joinPcm(chunks), toPcm(output.data)];
  expect(chunks.length).toBeGreaterThan(2);
  expect(streamed).toHaveLength(whole.length);
  expect(whole.filter((sample, index) => Math.abs(sample - streamed[index]) > 2)).toHaveLength(0);
});

it('cuts long text into short parts and loses nothing', () => {
  const text = `${'One more sentence. '.repeat(50)}${'word '.repeat(200)}${'x'.repeat(900)}`;
  expect(Math.max(...inParts(text).map((part) => part.length))).toBeLessThanOrEqual(400);
  expect(inParts(text).join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
});
