import { defineFeature } from '#agent/index';
import { deferred } from '#runtime/promises';

/** Sayso as the ears, the voice and the mind of Home Assistant's speakers. */
export const feature = defineFeature({
  needs: [
    'closing',
    'db',
    'devices',
    'events',
    'expect',
    'features',
    'house',
    'isServing',
    'listening',
    'microphones',
    'privateTexts',
    'settings',
    'timers',
    'tts',
    'turns',
  ],
  async create(host) {
    const address = host.isServing && host.settings().wyoming;
    if (!address) return {};
    const [{ listen }, { soundInRooms }] = await Promise.all([import('./server.ts'), import('./sounding.ts')]);
    const started = deferred();
    const { close } = await listen(host, address, started.promise);
    soundInRooms(host);
    return {
      start: async () => started.resolve(),
      async warm() {
        await Promise.all([host.listening.warm(host.settings()), host.tts.warm(host.settings())]);
      },
      close,
    };
  },
});
