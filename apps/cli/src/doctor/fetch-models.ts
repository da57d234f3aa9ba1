import { createEmbedder } from '#models/embedding/create';
import { createLanguageModels } from '#models/language/models';
import { type Environment, showProgress as onProgress } from '#terminal/index';
import { createSpeechToText } from '#voice/stt/speech-to-text';
import { createTextToSpeech } from '#voice/tts/text-to-speech';

/** Fetches every model that the settings name, so that Sayso then works offline. */
export async function fetchModels({ modelsDir, settings }: Environment): Promise<void> {
  const embedder = createEmbedder({ modelsDir, model: settings.embeddingModel, onProgress });
  await embedder.embed([]).finally(embedder.close);
  const stt = createSpeechToText({ modelsDir, onProgress });
  await stt.warm(settings).finally(stt.close);
  const tts = createTextToSpeech({ modelsDir });
  await tts.warm(settings, { onProgress }).finally(tts.close);
  const languageModels = createLanguageModels({ modelsDir });
  await languageModels.resolve(settings, { onProgress }).finally(languageModels.close);
}
