import { randomUUID } from 'node:crypto';
import { defineFeature } from '#agent/index';
import { quietWork } from '#agent/turns/quiet-work';
import { logFailure } from '#runtime/log';
import { untilAborted } from '#runtime/promises';
import { memoryCommands } from './commands.ts';
import { createDrawing } from './draw/drawing.ts';
import { standingPreferences } from './facts.ts';
import { createForgetting } from './forget/forgetting.ts';
import { memoryHandlers } from './handlers.ts';
import { createLearner } from './learn.ts';
import { protocol } from './protocol.ts';
import { type Recalled, type SearchOptions, search } from './search.ts';
import { memoryTools } from './tools.ts';
import { removeAbandonedSpools } from './transfer/spool.ts';
import { memoryUndo } from './undo.ts';

export { forgetAgain } from './forget/again.ts';
export { expireHistory } from './forget/expire.ts';
export {
  BOOKKEEPING_TABLES,
  countForgettings,
  FORGETTINGS_TABLE,
  type Forgetting,
  forgettingSchema,
  readForgettings,
} from './forget/forgettings.ts';
export { hasUnscrubbed, scrub } from './forget/scrub.ts';
export { protocol };

/** Only so that a reply is on its way before its messages are embedded. */
const INDEX_QUIET_MS = 50;

export interface Memory {
  /** Best first, and nothing when nothing is relevant. It only reads. */
  search(options: SearchOptions): Promise<Recalled[]>;
  /** Resolves once all that was said so far is indexed, and its plain facts are saved. */
  learn(): Promise<void>;
  /** Does now what waits until the host is idle: the model's reading of messages, and the rewriting of files. */
  catchUp(): Promise<void>;
  /** For what is kept outside the database. The listener is called once an erasure has been committed. */
  afterForgetting(listener: () => void): void;
  /** Has erased text taken out of the database's files. */
  scrubWhenQuiet(): void;
}

declare module '#agent/services' {
  interface Services {
    memory: Memory;
  }
}

export const feature = defineFeature({
  needs: [
    'db',
    'home',
    'embedder',
    'events',
    'running',
    'usage',
    'settings',
    'toolbox',
    'whenQuiet',
    'features',
    'dataHooks',
  ],
  protocol,
  create(host) {
    const { db, embedder, events, running } = host;
    const embed = createLearner({ db, embedder });
    const indexing = quietWork({
      running,
      quietMs: INDEX_QUIET_MS,
      work: (signal) => embed({ signal, whenIdle: host.whenQuiet }),
    });
    function onChanged(): void {
      events.changed('memory');
      indexing.want();
    }
    const drawing = createDrawing(host, onChanged);
    const forgetting = createForgetting(host);
    const background = [indexing, drawing, forgetting];
    const tools = memoryTools({ embedder, forget: forgetting.forget });
    let drawn: Promise<unknown> = Promise.resolve();

    const memory: Memory = {
      search: (options) => search(host, options),
      learn: () => drawn.then(indexing.now),
      catchUp: () => drawn.then(drawing.now).then(forgetting.now),
      afterForgetting: (listener) => void forgetting.listeners.push(listener),
      scrubWhenQuiet: forgetting.want,
    };

    return {
      provides: { memory },
      handlers: (settings) => memoryHandlers({ ...host, forgetting, onChanged }, settings),
      async situation(_settings, sessionId) {
        const preferences = sessionId ? await standingPreferences({ db, sessionId }) : [];
        return { preferences: preferences.map(({ text }) => text) };
      },
      warm: async () => void (await memory.search({ text: 'hello there', sessionId: randomUUID(), budgetTokens: 1 })),
      tools: () => tools,
      undo: memoryUndo(onChanged),
      // "Actually it's Anna" may follow "I'm Ann" before that is saved.
      commands: [(request, context) => drawn.then(() => memoryCommands(request, context))],
      forTurn({ turnId, sessionId, signal, settings }) {
        for (const work of background) work.interrupt();
        return {
          recall(query) {
            // Requests in flight, this one included, are stored already, but are not yet history.
            const excludeMessageIds = [...query.excludeMessageIds, turnId, ...running.keys()];
            return untilAborted(
              search(host, { ...query, excludeMessageIds, sessionId, timeZone: settings.timeZone }),
              signal,
            );
          },
        };
      },
      async start() {
        indexing.want();
        await forgetting.resume();
        await removeAbandonedSpools(host.home);
      },
      async afterTurn(turn) {
        const did = (name: string): boolean =>
          turn.result.receipts.some(({ tool, status }) => tool === name && status === 'succeeded');
        if (did('memory_forget')) forgetting.forgotten();
        if (did('memory_save')) onChanged();
        indexing.want();
        drawn = drawn.then(() => drawing.after(turn)).catch(logFailure('learning from a turn failed'));
      },
      isBusy: () => background.some((work) => work.isWanted()),
      async close() {
        await drawn;
        await Promise.all(background.map((work) => work.close()));
      },
    };
  },
});
