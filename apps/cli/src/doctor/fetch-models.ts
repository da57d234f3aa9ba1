import { createEmbedder } from '#models/embedding/create';
import { createLanguageModels } from '#models/language/models';
import type { Environment } from '#terminal/environment';
import { showProgress as onProgress } from '#terminal/progress';
import { createHearing } from '#voice/hearing';
import { createVoice } from '#voice/voice/voice';

/** Fetches every model that the settings name, so that Sayso then works offline. */
export async function fetchModels({ modelsDir, settings }: Environment): Promise<void> {
  const embedder = createEmbedder({ modelsDir, model: settings.embeddingModel, onProgress });
  await embedder.embed([]).finally(embedder.close);
  const hearing = createHearing({ modelsDir, onProgress });
  await hearing.warm(settings).finally(hearing.close);
  const voice = createVoice({ modelsDir });
  await voice.warm(settings, { onProgress }).finally(voice.close);
  const languageModels = createLanguageModels({ modelsDir });
  await languageModels.resolve(settings, { onProgress }).finally(languageModels.close);
}
