import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { modelPath } from '#models/files';
import { convertedFolder, PUBLISHER_FILES, publisherFile, whisperRepo } from '../whisper/model-files.ts';
import { checkSettings } from './settings.ts';
import type { HearingSettings } from './transcriber.ts';
import { missingBuildTools, whisperNodeFolder } from './whisper-node-build.ts';

export interface HearingStatus {
  /** The transcriber and its model, for people. */
  name: string;
  /** Whether it can run without a download. */
  cached: boolean;
  /** Files that the first use downloads. */
  downloads: string[];
  /** What the user has to supply, a sentence each. */
  problems: string[];
}

/** Looks only at the disk: nothing is loaded, fetched or contacted. Invalid settings are a `usage` error. */
export function hearingStatus(settings: HearingSettings, modelsDir: string): HearingStatus {
  checkSettings(settings);
  const { transcriber, whisperModel, transcriberUrl, transcriberKey } = settings;
  if (transcriber === 'openai') {
    const problems = transcriberUrl || transcriberKey ? [] : ["Set the transcriber's key, or another server's URL."];
    const name = `openai at ${transcriberUrl ? new URL(transcriberUrl).origin : 'OpenAI'}`;
    return { name, cached: true, downloads: [], problems };
  }

  const repo = whisperRepo(whisperModel);
  const converted = existsSync(convertedFolder(whisperModel, transcriber === 'whisper' ? 'onnx' : 'ggml', modelsDir));
  const absent = PUBLISHER_FILES.filter(
    (file) => !converted && !existsSync(modelPath(publisherFile(whisperModel, file), modelsDir)),
  );
  const tools = transcriber === 'whisper-node' && !existsSync(whisperNodeFolder(modelsDir)) ? missingBuildTools() : [];
  const local = isAbsolute(repo);
  return {
    name: `${transcriber} with ${repo}`,
    cached: absent.length === 0,
    downloads: local ? [] : absent.map((file) => `${repo}/${file}`),
    problems: [
      ...(local ? absent.map((file) => `Put ${file} in ${repo}.`) : []),
      ...(tools.length > 0 ? [`Install ${tools.join(', ')}, which whisper-node needs to compile whisper.cpp.`] : []),
    ],
  };
}
