import { randomUUID } from 'node:crypto';
import { defineFeature } from '#agent/index';
import { quietWork } from '#agent/turns/quiet-work';
import type { EffectiveSettings } from '#protocol/index';
import { logFailure } from '#runtime/log';
import { createQueue, untilAborted } from '#runtime/promises';
import { memorySentences } from './commands.ts';
import { entityNames } from './entities.ts';
import { createForgetting } from './forget/forgetting.ts';
import { memoryHandlers } from './handlers.ts';
import { recallHolding } from './holding.ts';
import { leaningOf } from './leaning.ts';
import { createLearner } from './learn.ts';
import { standingLines } from './profile/profile.ts';
import { createSorting } from './profile/sorting.ts';
import { protocol } from './protocol.ts';
import { createReflection } from './reflection.ts';
import type { Recalled, SearchOptions } from './search.ts';
import { markSeen } from './settle/notices.ts';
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
  /** Best first, and nothing when nothing is relevant. It only reads, and gives no password, code or identity number. */
  search(options: SearchOptions): Promise<Recalled[]>;
  /** Resolves once all that was said so far is indexed, and its plain facts are saved. */
  learn(): Promise<void>;
  /** Does now what a model would do once the host is quiet: it reads messages, and settles what replaces what. */
  reflect(): Promise<void>;
  /** That, and the rewriting of files. */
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
    'hostId',
    'modelsDir',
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
    const sortSome = createSorting(host);
    const indexing = quietWork({
      running,
      quietMs: INDEX_QUIET_MS,
      async work(signal) {
        await embed({ signal, whenIdle: host.whenQuiet });
        // An import or an upgrade leaves more facts than one step takes.
        let sorted = false;
        while (await step(() => sortSome(signal))) sorted = true;
        if (sorted) events.changed('memory');
      },
    });
    /** The quick work that follows a change, in order. What reads the facts waits for it. */
    const step = createQueue();
    const stepsDone = (): Promise<void> => step(async () => {});
    async function changed(): Promise<void> {
      indexing.want();
      await sortSome().finally(() => events.changed('memory'));
    }
    const reflection = createReflection(host, () => step(changed));
    function learnFrom(settings: EffectiveSettings, hasChanged: () => Promise<boolean>): void {
      step(async () => {
        if (await hasChanged()) await changed();
        await reflection.wantIfDue(settings);
      }).catch(logFailure('learning failed'));
    }
    const forgetting = createForgetting(host);
    const background = [indexing, reflection, forgetting];
    const tools = memoryTools({ embedder, features: host.features, forget: forgetting.forget });

    const memory: Memory = {
      search: (options) => recallHolding(host, { ...options, withPast: false, asked: [] }),
      learn: () => stepsDone().then(indexing.now),
      reflect: () => memory.learn().then(reflection.now).then(memory.learn),
      catchUp: () => memory.reflect().then(forgetting.now),
      afterForgetting: (listener) => void forgetting.listeners.push(listener),
      scrubWhenQuiet: forgetting.want,
    };

    return {
      provides: { memory },
      access: 'memories',
      handlers: (settings) =>
        memoryHandlers(
          { ...host, forgetting, onChanged: () => learnFrom(settings(), async () => true), sorted: stepsDone },
          settings,
        ),
      async situation(_settings, sessionId) {
        if (!sessionId) return {};
        await stepsDone();
        return standingLines({ db, sessionId });
      },
      warm: async () => void (await memory.search({ text: 'hello there', sessionId: randomUUID(), budgetTokens: 1 })),
      tools: () => tools,
      undo: memoryUndo(() => void step(changed).catch(logFailure('learning failed'))),
      commands: [memorySentences(stepsDone)],
      names: entityNames,
      forTurn({ turnId, sessionId, signal, settings }) {
        for (const work of background) work.interrupt();
        return {
          leanings: ({ request }) =>
            untilAborted(
              stepsDone().then(() => leaningOf(host, { text: request, sessionId })),
              signal,
            ),
          recall(query) {
            // Requests in flight, this one included, are stored already, but are not yet history.
            const excludeMessageIds = [...query.excludeMessageIds, turnId, ...running.keys()];
            const options = {
              ...query,
              excludeMessageIds,
              shownIds: query.excludeMessageIds,
              sessionId,
              timeZone: settings.timeZone,
            };
            return untilAborted(
              stepsDone().then(() => recallHolding(host, options)),
              signal,
            );
          },
        };
      },
      async heard({ id, kind }) {
        if (kind === 'memory') await markSeen(db, [id]).then(() => events.changed('memory'));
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
        indexing.want();
        learnFrom(turn.settings, async () => (await reflection.read(turn)) || did('memory_save'));
      },
      isBusy: () => background.some((work) => work.isWanted()),
      async close() {
        await stepsDone();
        await Promise.all(background.map((work) => work.close()));
      },
    };
  },
});
