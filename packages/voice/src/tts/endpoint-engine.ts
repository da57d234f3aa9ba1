import { type Engine, namedVoice } from './speech.ts';

/** An OpenAI-compatible speech service, which is taken to speak every language. */
export const endpointEngine: Engine = {
  async voiceFor(settings, language) {
    const voice = namedVoice(settings, language) ?? settings.voice;
    return {
      id: JSON.stringify([settings.speechUrl, settings.speechModel, voice]),
      async synthesise(text, { signal, onChunk }) {
        const { speakAtEndpoint } = await import('./endpoint.ts');
        for (const chunk of await speakAtEndpoint(text, { ...settings, voice }, signal)) onChunk(chunk);
      },
    };
  },
  warm: async () => void (await import('./endpoint.ts')),
  status: ({ speechUrl = '' }) =>
    URL.canParse(speechUrl)
      ? { ready: true, detail: `the speech service at ${new URL(speechUrl).host}` }
      : { ready: false, detail: 'The speech URL is not a URL.' },
};
