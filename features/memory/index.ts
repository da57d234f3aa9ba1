import type { Feature, FeatureHost, TurnScope } from '#agent/feature';
import type { Remembering, Situation } from '#agent/loop/remembering';
import { quietWork } from '#agent/turns/quiet-work';
import type { EffectiveSettings } from '#host/settings/settings';
import { logFailure } from '#runtime/log';
import { untilAborted } from '#runtime/promises';
import { memoryCommands } from './commands.ts';
import { createDrawing } from './draw/drawing.ts';
import { standingPreferences } from './facts.ts';
import type { ForgetHook } from './forget/erase.ts';
import { createForgetting } from './forget/forgetting.ts';
import { type MemoryMethod, memoryHandlers } from './handlers.ts';
import { createLearner } from './learn.ts';
import { type Recalled, type SearchOptions, search } from './search.ts';
import { memoryTools } from './tools.ts';
import { removeAbandonedSpools } from './transfer/spool.ts';

/** Only so that a reply is on its way before its messages are embedded. */
const INDEX_QUIET_MS = 50;

export interface MemoryFeature extends Feature<MemoryMethod> {
  forTurn(scope: TurnScope): Remembering;
  /** Best first, and nothing when nothing is relevant. It only reads. */
  search(options: SearchOptions): Promise<Recalled[]>;
  /** Resolves once all that was said so far is indexed, and its plain facts are saved. */
  learn(): Promise<void>;
  /** Does now what waits for a quiet spell: the model's reading of messages, and the rewriting of files. */
  catchUp(): Promise<void>;
  onForget(hook: ForgetHook): void;
  /** For what is kept outside the database. It is called once an erasure has been committed. */
  afterForgetting(listener: () => void): void;
  situation(settings: EffectiveSettings, sessionId?: string): Promise<Situation>;
  /** Has erased text taken out of the database's files. */
  scrubWhenQuiet(): void;
}

export async function createMemoryFeature(host: FeatureHost): Promise<MemoryFeature> {
  const { db, embedder, events, running, timers } = host;
  const embed = createLearner({ db, embedder });
  const indexing = quietWork({
    running,
    quietMs: INDEX_QUIET_MS,
    work: (signal) => embed({ signal, whenIdle: host.ears.whenQuiet }),
  });
  function onChanged(): void {
    events.emit({ type: 'changed', what: 'memory' });
    indexing.want();
  }
  const drawing = createDrawing(host, onChanged);
  const forgetting = createForgetting(host);
  const background = [indexing, drawing, forgetting];
  const tools = memoryTools({ embedder, forget: forgetting.forget });
  let drawn: Promise<unknown> = Promise.resolve();

  async function situation({ place }: EffectiveSettings, sessionId?: string, turnId?: string): Promise<Situation> {
    const preferences = sessionId ? await standingPreferences({ db, sessionId }) : [];
    return {
      preferences: preferences.map(({ text }) => text),
      place,
      timers: timers.known(),
      backgroundTurns: [...running].filter(([id, turn]) => turn.inBackground && id !== turnId).length,
    };
  }

  return {
    situation,
    afterForgetting: (listener) => void forgetting.listeners.push(listener),
    handlers: (settings) => memoryHandlers({ ...host, forgetting, onChanged }, settings),
    search: (options) => search(host, options),
    learn: () => drawn.then(indexing.now),
    catchUp: () => drawn.then(drawing.now).then(forgetting.now),
    onForget: (hook) => void forgetting.hooks.push(hook),
    scrubWhenQuiet: forgetting.want,
    tools: () => tools,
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
        situation: () => situation(settings, sessionId, turnId),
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
}
