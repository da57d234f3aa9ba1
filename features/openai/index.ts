import { defineFeature, type Route } from '#agent/index';
import { onceItWorks } from '#runtime/promises';
import { listModels, MODEL, readModel } from './models.ts';

/** OpenAI's routes, for chat apps and voice frameworks. */
export const feature = defineFeature({
  needs: ['db', 'events', 'expect', 'features', 'privateTexts', 'stt', 'toolbox', 'tts', 'turns', 'usage'],
  create(host) {
    const post = (load: () => Promise<Route['answer']>): Route => {
      const loaded = onceItWorks(load);
      return { method: 'POST', answer: async (call) => (await loaded())(call) };
    };
    return {
      routes: {
        '/v1/models': { method: 'GET', answer: listModels },
        [`/v1/models/${MODEL}`]: { method: 'GET', answer: readModel },
        '/v1/chat/completions': post(async () => (await import('./chat.ts')).chatRoute(host)),
        '/v1/audio/transcriptions': post(async () => (await import('./transcriptions.ts')).transcriptionRoute(host)),
        '/v1/audio/speech': post(async () => (await import('./speech.ts')).speechRoute(host)),
      },
    };
  },
});
