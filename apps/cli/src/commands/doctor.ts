import { createEmbedder } from '#models/embedding/create';
import { createLanguageModels } from '#models/language/models';
import { raiseExitCode, reportFailure } from '#terminal/failure';
import {
  type Environment,
  type GlobalFlags,
  showProgress as onProgress,
  print,
  readEnvironment,
} from '#terminal/index';
import { createSpeechToText } from '#voice/stt/speech-to-text';
import { createTextToSpeech } from '#voice/tts/text-to-speech';
import { checks } from '../doctor/checks.ts';

const MARKS = { ok: '✓', missing: '○', problem: '✗' };

/** Fetches every model that the settings name, so that Sayso then works offline. */
async function fetchModels({ modelsDir, settings }: Environment): Promise<void> {
  const embedder = createEmbedder({ modelsDir, model: settings.embeddingModel, onProgress });
  await Promise.all([embedder.embed([]), embedder.read({ request: '' })]).finally(embedder.close);
  const stt = createSpeechToText({ modelsDir, onProgress });
  await stt.warm(settings, { wholly: true }).finally(stt.close);
  const tts = createTextToSpeech({ modelsDir });
  await tts.warm(settings, { onProgress }).finally(tts.close);
  const languageModels = createLanguageModels({ modelsDir });
  await languageModels.resolve(settings, { onProgress }).finally(languageModels.close);
}

/** Exits 1 if something is wrong. A model that the first use would download is not wrong. */
export async function doctor(flags: GlobalFlags & { fetch?: boolean }): Promise<void> {
  if (flags.fetch) await fetchModels(readEnvironment(flags)).catch(reportFailure);
  for await (const check of checks(flags)) {
    print(
      flags,
      { ...check, ok: check.status === 'ok' },
      `${MARKS[check.status]} ${check.name.padEnd(15)} ${check.detail}`,
    );
    if (check.status === 'problem') raiseExitCode(1);
  }
}
