import type { Agent } from 'undici';
import { z } from 'zod';
import { defineFeature } from '#agent/index';
import { weatherSentences } from './commands.ts';
import { weatherPart } from './day.ts';
import type { Downloaded } from './download.ts';
import { createGivenAddresses } from './given-addresses.ts';
import { lookUp } from './open-meteo.ts';
import { pageTools } from './page.ts';
import { protocol } from './protocol.ts';
import { searchTool } from './search.ts';
import type { Caller } from './service.ts';
import { settings as schemas } from './settings.ts';
import { weatherTool } from './weather.ts';

export { isPublic } from './addresses.ts';

declare module '#agent/services' {
  interface Services {
    /** Makes connections that reach no private address, but for those that the `privatePages` setting lists. */
    guardedAgent(): Promise<Agent>;
    web: {
      /** Reads an address that the user configured. Its own host may be a private one, but not one that it leads on to. */
      download(url: URL, caller: Caller): Promise<Downloaded>;
      canSearch(): boolean;
    };
  }
}

/** Somebody waits at a form for the answer. */
const LOOK_UP_MS = 5000;

export const feature = defineFeature({
  needs: ['events', 'settings'],
  protocol,
  create({ events, settings: own }) {
    const unconfigured = z.object(schemas).parse({});
    const given = createGivenAddresses();
    events.onEvent((event) => {
      if (event.type === 'turn.accepted') given.noteWords(event.conversationId, event.text);
    });
    return {
      provides: {
        guardedAgent: async () => (await import('./download.ts')).guardedAgent(own().privatePages),
        web: {
          download: async (url, caller) =>
            (await import('./download.ts')).download({
              url,
              listed: `${url.host} ${own().privatePages ?? ''}`,
              ...caller,
            }),
          canSearch: () => !searchTool(own(), given).unavailable,
        },
      },
      handlers: (settings) => ({
        async 'weather.locate'({ place, language }, signal) {
          const inTime = AbortSignal.any([signal, AbortSignal.timeout(LOOK_UP_MS)]);
          const spot = await lookUp(place, settings(), { signal: inTime, language });
          return { isKnown: spot !== undefined, name: [spot?.name, spot?.region].filter(Boolean).join(', ') };
        },
      }),
      commands: [weatherSentences],
      day: weatherPart(),
      access: 'anyone',
      tools(chosen, device) {
        const settings = chosen ?? unconfigured;
        const { privatePages } = device?.talkOnly ? unconfigured : settings;
        return [weatherTool(settings), searchTool(settings, given), ...pageTools(privatePages, given)];
      },
    };
  },
});
