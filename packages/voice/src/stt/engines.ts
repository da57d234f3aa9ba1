import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { modelPath } from '#models/files';
import { usageError } from '#protocol/index';
import { checkLanguage } from '../whisper/languages.ts';
import { convertedFolder, type Format, PUBLISHER_FILES, publisherFile, whisperRepo } from '../whisper/model-files.ts';
import type { LoadTranscriber, SttSettings } from './transcriber.ts';
import { CAPABILITIES, type TranscriberName } from './transcriber.ts';
import { missingBuildTools, whisperNodeFolder } from './whisper-node-build.ts';

interface SttStatus {
  /** The transcriber and its model, as shown to the user. */
  name: string;
  /** Whether it can run without a download. */
  cached: boolean;
  /** What the user has to supply, in one sentence each. */
  problems: string[];
}

interface Engine {
  /** Imported on first use, since each brings heavy libraries. */
  loader(): Promise<LoadTranscriber>;
  status(settings: SttSettings, modelsDir: string): SttStatus;
}

export const ENGINES: Record<TranscriberName, Engine> = {
  whisper: {
    loader: async () => (await import('../whisper/whisper.ts')).loadWhisper,
    status: (settings, modelsDir) => modelStatus(settings, 'onnx', modelsDir),
  },
  'whisper-node': {
    loader: async () => (await import('./whisper-node.ts')).loadWhisperNode,
    status(settings, modelsDir) {
      const status = modelStatus(settings, 'ggml', modelsDir);
      const tools = existsSync(whisperNodeFolder(modelsDir)) ? '' : missingBuildTools().join(', ');
      if (tools) status.problems.push(`Install ${tools}, which whisper-node needs to compile whisper.cpp.`);
      return status;
    },
  },
  openai: {
    loader: async () => (await import('./openai.ts')).loadOpenAi,
    status: ({ transcriberUrl, transcriberKey }) => ({
      name: `openai at ${transcriberUrl ? new URL(transcriberUrl).origin : 'OpenAI'}`,
      cached: true,
      problems: transcriberUrl || transcriberKey ? [] : ["Set the transcriber's key, or another server's URL."],
    }),
  },
};

function modelStatus({ transcriber, whisperModel }: SttSettings, format: Format, modelsDir: string): SttStatus {
  const repo = whisperRepo(whisperModel);
  const converted = existsSync(convertedFolder(whisperModel, format, modelsDir));
  const absent = PUBLISHER_FILES.filter(
    (file) => !converted && !existsSync(modelPath(publisherFile(whisperModel, file), modelsDir)),
  );
  return {
    name: `${transcriber} with ${repo}`,
    cached: absent.length === 0,
    problems: isAbsolute(repo) ? absent.map((file) => `Put ${file} in ${repo}.`) : [],
  };
}

/** Throws a `usage` error for settings that could not work on any recording. */
export function checkSettings({ transcriber, whisperModel, language, transcriberUrl }: SttSettings): void {
  checkLanguage(language);
  if (CAPABILITIES[transcriber].local) whisperRepo(whisperModel);
  else if (transcriberUrl && !(URL.canParse(transcriberUrl) && /^https?:/i.test(transcriberUrl))) {
    throw usageError("The transcriber's URL must look like http://localhost:8000/v1.");
  }
}

/** Looks only at the disk: nothing is loaded, fetched or contacted. Invalid settings are a `usage` error. */
export function sttStatus(settings: SttSettings, modelsDir: string): SttStatus {
  checkSettings(settings);
  return ENGINES[settings.transcriber].status(settings, modelsDir);
}
