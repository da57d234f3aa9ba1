import { defineFeature } from '#agent/index';
import { logFailure } from '#runtime/log';
import { createQueue } from '#runtime/promises';
import { data } from './data-hooks.ts';
import { guidanceHandlers } from './handlers.ts';
import { bearsOnLessons, learnFrom } from './learn.ts';
import { createLessons } from './lessons.ts';
import { protocol } from './protocol.ts';

const LESSONS_A_DECISION = 4;

export const feature = defineFeature({
  needs: ['db', 'events', 'embedder', 'routing', 'catalogs', 'usage', 'closing'],
  protocol,
  data,
  async create(host) {
    const { events } = host;
    const lessons = createLessons(host);
    const inTurn = createQueue();
    let pending = 0;

    function changing<T>(work: () => Promise<T>): Promise<T> {
      pending++;
      return inTurn(async () => {
        try {
          return await work();
        } finally {
          pending--;
          await lessons.reload();
          events.changed('guidance');
        }
      });
    }

    const reload = (): Promise<void> => lessons.reload().catch(logFailure('reading the lessons failed'));
    // Without them selection still works, and the next change reads them again.
    await reload();
    events.onEvent((event, { relayed }) => {
      const what = event.type === 'changed' && event.what;
      // Forgetting a request forgets what it taught.
      if ((what === 'guidance' && relayed) || what === 'memory') reload();
    });

    const handlers = guidanceHandlers(host, lessons, changing);
    return {
      handlers: () => handlers,
      forTurn: () => ({
        lessonsFor: (layer, request) =>
          lessons.relevant(
            lessons.of(layer).filter(({ state }) => state === 'active'),
            { request, limit: LESSONS_A_DECISION },
          ),
      }),
      async afterTurn(turn) {
        if (!bearsOnLessons(lessons, turn)) return;
        await changing(() => learnFrom({ ...host, lessons }, turn)).catch((error: unknown) => {
          if (!host.closing.aborted) throw error;
        });
      },
      isBusy: () => pending > 0,
      close: () => inTurn(async () => {}),
    };
  },
});
