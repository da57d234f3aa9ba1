import { copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createOnce, defaultModelsDir } from '#models/files';
import { fetchVoice } from '#voice/tts/piper-files';
import { DEFAULT_VOICE } from '#voice/tts/speech';

/** The default voice without its random variation, so that a phrase sounds the same in every run. `length` stretches it. */
export async function steadyVoice(length = 1): Promise<string> {
  const modelsDir = defaultModelsDir();
  const { path, config } = await fetchVoice(DEFAULT_VOICE, { modelsDir });
  const steady = join(modelsDir, 'converted', `steady-${DEFAULT_VOICE}-${length}.onnx`);
  return createOnce(steady, async () => {
    const inference = { length_scale: length, noise_scale: 0, noise_w: 0 };
    await writeFile(`${steady}.json`, JSON.stringify({ ...config, inference }));
    await copyFile(path, `${steady}.part`);
    return `${steady}.part`;
  });
}
