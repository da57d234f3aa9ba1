import { SaysoError } from '#protocol/errors';
import { checkLanguage } from '../whisper/languages.ts';
import { whisperRepo } from '../whisper/model-files.ts';
import type { HearingSettings } from './transcriber.ts';

/** Throws a `usage` error for settings that could not work on any recording. */
export function checkSettings({ transcriber, whisperModel, language, transcriberUrl }: HearingSettings): void {
  checkLanguage(language);
  if (transcriber !== 'openai') whisperRepo(whisperModel);
  else if (transcriberUrl && !(URL.canParse(transcriberUrl) && /^https?:/i.test(transcriberUrl))) {
    throw new SaysoError('usage', "The transcriber's URL must look like http://localhost:8000/v1.");
  }
}
