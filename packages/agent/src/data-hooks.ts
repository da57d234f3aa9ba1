import type { Db } from '#db/database';

/** Runs in the erasing transaction, to erase what a feature derived from the same words. */
export type ForgetHook = (erased: {
  db: Db;
  sessionId: string | null;
  /** The turns that said, repeated or saw it. */
  turnIds: string[];
  mentions(text: string): boolean;
}) => Promise<void>;

/** How other features reach a feature's tables. These also run with no host, as on a backup that is being restored. */
export interface DataHooks {
  forget?: ForgetHook;
  /** Ends whatever lets the tools `PREFIX__*` run unasked, because their owner was removed or replaced. */
  withdrawTools?(tx: Db, prefix: string): Promise<void>;
}
