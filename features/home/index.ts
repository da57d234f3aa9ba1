import { callService } from 'home-assistant-js-websocket';
import { ownerOf } from '#agent/gate/owned-tools';
import { defineFeature, type Tool } from '#agent/index';
import { DEFAULT_LANGUAGE } from '#language/files';
import { duePart } from './day.ts';
import { homeHandlers } from './handlers.ts';
import { data, undo } from './later/plans.ts';
import { watchPlans } from './later/watch.ts';
import { createHouse } from './link/house.ts';
import { toolsFor } from './offer.ts';
import { protocol } from './protocol.ts';
import { homeSentences } from './sentences/commands.ts';
import { homeTools } from './tools.ts';

/** A home's sensors report many times a second, and each notice is a kept event. */
const NOTICE_MS = 1000;

declare module '#agent/services' {
  interface Services {
    house: {
      /** A satellite or another device of Home Assistant's, whether or not it is exposed to Assist. */
      speaker(ids: { deviceId?: string; satelliteId?: string }): Promise<{ name: string; room?: string } | undefined>;
      /** It rejects if Home Assistant is not connected, or the satellite fails. */
      announce(satelliteId: string, message: string): Promise<void>;
    };
  }
}

export const feature = defineFeature({
  needs: ['db', 'events', 'hostId', 'settings', 'turns', 'toolbox', 'lists', 'mcp'],
  protocol,
  data,
  create(host) {
    const { db, events, settings, toolbox, lists, mcp } = host;
    let notice: NodeJS.Timeout | undefined;
    /** A page that shows the home asks again after each notice, so none is sent until somebody has asked. */
    let isWatched = false;
    function onChange(): void {
      if (!isWatched) return;
      isWatched = false;
      notice = setTimeout(() => events.changed('home'), NOTICE_MS).unref();
    }
    const house = createHouse({ settings, onChange });
    const hasOtherTools = (): boolean =>
      mcp.current().servers.length > 0 || toolbox.all().some(({ name }) => ownerOf(name));
    const sentences = homeSentences({ house, lists, hasOtherTools });
    const plans = watchPlans(host, house);
    function refresh(): void {
      plans.check();
      events.changed('home');
    }
    const tools = homeTools({ db, house, grammar: sentences.grammar, onPlanned: refresh });
    const handlers = homeHandlers(host, house);
    const stopListening = events.onEvent((event) => {
      if (event.type === 'changed' && event.what === 'settings') void house.refresh();
    });
    house.configure();

    return {
      access: 'anyone',
      provides: {
        house: {
          async speaker({ deviceId = '', satelliteId = '' }) {
            await house.refresh();
            const { speakerWithId } = house.known()?.layout ?? {};
            return speakerWithId?.(satelliteId) ?? speakerWithId?.(deviceId);
          },
          async announce(satelliteId, message) {
            const { connection } = await house.live(DEFAULT_LANGUAGE);
            await callService(connection, 'assist_satellite', 'announce', { message }, { entity_id: satelliteId });
          },
        },
      },
      handlers: () => ({
        ...handlers,
        'home.status': (...given) => handlers['home.status'](...given).finally(() => (isWatched = true)),
      }),
      commands: [sentences],
      day: duePart(house),
      tools: () => Object.values(tools) as Tool[],
      toolsFor: (wanted) => toolsFor({ db, house, sentences, tools }, wanted),
      dormantTasks: () => (house.isConfigured() ? [] : ['home']),
      undo,
      ready: house.ready,
      refresh,
      async start() {
        plans.check();
        await house.refresh();
      },
      isBusy: plans.isBusy,
      async close() {
        stopListening();
        await plans.close();
        house.close();
        clearTimeout(notice);
      },
    };
  },
});
