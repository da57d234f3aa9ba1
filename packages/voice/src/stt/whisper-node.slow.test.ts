import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { defaultModelsDir } from '#models/files';
import { tempFolder } from '#test/folders';
import { createSpeechToText, sttStatus } from './speech-to-text.ts';
import { buildWhisperNode, missingBuildTools } from './whisper-node-build.ts';

const settings = { transcriber: 'whisper-node', whisperModel: 'base', language: 'en' };

afterEach(() => vi.unstubAllEnvs());

test.skipIf(missingBuildTools().length > 0)(
  'whisper-node keeps its first line, under a models folder with quotes and $(x) in its name',
  { timeout: 600_000 },
  async () => {
    await buildWhisperNode({ modelsDir: defaultModelsDir() });
    const modelsDir = join(tempFolder(), `my "models" $(x)`);
    symlinkSync(defaultModelsDir(), modelsDir);
    const stt = createSpeechToText({ modelsDir, threads: 1 });
    const { text } = await stt.transcribeFile('examples/timer.wav', settings).finally(stt.close);
    expect(text).toMatch(/^Set a timer for (5|five) minutes/);
  },
);

test('without a compiler, it says what to install', async () => {
  vi.stubEnv('PATH', tempFolder());
  await expect(buildWhisperNode({ modelsDir: tempFolder() })).rejects.toThrow('needs make, cc, g++');
  expect(sttStatus(settings, tempFolder()).problems).toEqual([expect.stringContaining('Install make')]);
});
