import type { LanguageModelV4 } from '@ai-sdk/provider';
import { SaysoError } from '#protocol/errors';
import type { FetchOptions } from '../files.ts';

export interface LocalModels {
  open(
    settings: { localModel: string; contextTokens?: number },
    options?: Omit<FetchOptions, 'modelsDir'>,
  ): Promise<{ model: LanguageModelV4; contextTokens: number }>;
  close(): Promise<void>;
}

export function createLocalModels(_modelsDir: string): LocalModels {
  return {
    open: () => Promise.reject(new SaysoError('model', 'This build has no embedded model yet: set SAYSO_MODEL.')),
    close: async () => {},
  };
}
