import type { Needs } from '#agent/index';
import type { Db } from '#db/database';
import { DEFAULT_LANGUAGE } from '#language/files';
import { logFailure } from '#runtime/log';
import { erase, type Unwanted } from './erase.ts';
import { type Forgotten, forget } from './forget.ts';
import { outOfReach } from './out-of-reach.ts';
import { hasUnscrubbed } from './scrub.ts';
import { createScrubbing } from './scrubbing.ts';

export type Forgetting = ReturnType<typeof createForgetting>;

export function createForgetting(
  host: Needs<'db' | 'home' | 'events' | 'running' | 'settings' | 'toolbox' | 'whenQuiet' | 'features' | 'dataHooks'>,
) {
  const { db, events, running, features, dataHooks: hooks } = host;
  const listeners: (() => void)[] = [];
  const repeats = new Set<Promise<unknown>>();
  const scrubbing = createScrubbing(host);

  function forgotten(): void {
    events.dropKept();
    for (const listener of listeners) listener();
    for (const what of ['memory', 'conversations', 'approvals'] as const) events.emit({ type: 'changed', what });
    for (const { refresh } of features) refresh?.();
    scrubbing.want();
  }

  /** A turn that is running may have the thing in view, and has yet to store its reply and its trace. */
  function repeatAfterOthers({ turnId }: Unwanted, { again }: Forgotten): void {
    const others = [...running].flatMap(([id, turn]) => (id === turnId ? [] : turn.result));
    if (others.length === 0) return;
    const repeat = Promise.all(others)
      .then(() => db.transaction().execute((tx) => erase(tx, again, hooks)))
      .then(forgotten, logFailure('forgetting failed'))
      .finally(() => repeats.delete(repeat));
    repeats.add(repeat);
  }

  return {
    ...scrubbing,
    listeners,
    /** Tells everyone, and has the database's files rewritten when the host is quiet. */
    forgotten,
    /** Erases in the caller's transaction. `forgotten` must follow its commit. */
    async forget(tx: Db, unwanted: Unwanted, language = DEFAULT_LANGUAGE) {
      const result = await forget(tx, unwanted, {
        hooks,
        language,
        outOfReach: (erased) => outOfReach(host, tx, { ...erased, language }),
      });
      if (result.facts + result.messages > 0) repeatAfterOthers(unwanted, result);
      return result;
    },
    /** Takes up the rewriting that an earlier process left undone. */
    async resume() {
      if (await hasUnscrubbed(db)) scrubbing.want();
    },
    async close() {
      await Promise.all(repeats);
      await scrubbing.close();
    },
  };
}
