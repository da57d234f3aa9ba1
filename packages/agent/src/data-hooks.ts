import type { RawBuilder } from 'kysely';
import type { Db } from '#db/database';

/** What the user wants forgotten, as a feature looks for it in its own tables. */
export interface Sought {
  /** The transaction that erases it. */
  db: Db;
  /** A condition that holds if the row's `conversation_id` is in a session that is forgetting it. */
  inScope: RawBuilder<boolean>;
  /** A condition that narrows a scan to the rows that are worth reading. It holds for every text that mentions it. */
  mayMention(text: RawBuilder<unknown>): RawBuilder<boolean>;
  mentions(text: string): boolean;
  /** The text without the sentences that mention it. */
  redact(text: string): string;
}

export interface Thing {
  id: string;
  text: string;
  /** What a reply calls it, given its text in quotation marks. The default is `the KIND "TEXT"`. */
  name?(quoted: string, language: string): string;
}

/** Rows that matter to the user, such as list items. One that holds forgotten text goes only if the user agrees. */
export interface Things {
  /** It is stored with their ids, so it must never change. */
  kind: string;
  /** A reply names the kinds with lower ranks first. */
  rank: number;
  /**
   * Sayso may have written them itself. Otherwise a message that only repeats one is kept, and one that the user has
   * since removed is also erased from earlier backups.
   */
  areLearned?: boolean;
  /** Those that `mayMention` lets through. */
  find(sought: Sought): Promise<Thing[]>;
  /** Erases their text, and returns how many there were. */
  erase(tx: Db, ids: string[]): Promise<number>;
}

/** Rows that record what Sayso did. What they mention is erased without asking, and a reply does not name them. */
export interface Records {
  /** It is stored with their ids, so it must never change. */
  kind: string;
  /** Those that `mayMention` lets through. */
  find(sought: Sought): Promise<{ id: string; texts: unknown }[]>;
  /** Erases what they mention, and all the text of those with the ids `whole`. Returns the ids of both. */
  erase(sought: Sought, whole: string[]): Promise<string[]>;
}

/** Something that a restore did. */
export interface Tally {
  /** Its name in the output of `sayso restore --json`. */
  field: string;
  count: number;
  /** A sentence for the user, shown if the count is not zero. */
  say: string;
}

/** How other features reach a feature's data. These also run with no host, as on a backup that is being restored. */
export interface DataHooks {
  things?: Things;
  records?: Records;
  /**
   * The prefix of tools that quote what the user keeps elsewhere, such as events. If one quoted the name in a forgotten
   * fact, the user is asked about its receipt and its turn's messages.
   */
  quotesNames?: string;
  /**
   * Erases, without asking, what the feature derived from forgotten text. `messageIds` are the messages that held it,
   * and `turnIds` the turns that said, repeated or saw it. `statements` are the text itself.
   */
  forget?(erased: Sought & { messageIds: string[]; turnIds: string[]; statements: string[] }): Promise<void>;
  /** The places that still hold it and that Sayso must not change, such as a Store's data. The reply names each. */
  stillIn?(sought: Sought, language: string): Promise<string[]>;

  /** Folders in the home that are made again when they are missing. A backup leaves them out, and a restore deletes them. */
  caches?: string[];
  /** Folders at the top of the home that a backup leaves out, but that may hold work. A restore moves them aside. */
  workFolders?: string[];
  /** Files at the top of the home that a backup leaves out, and that a restore leaves as they are. */
  outlastRestore?: string[];
  /** Runs on a server's database before a backup replaces it. Other hosts may have written what the home lacks. */
  beforeRestore?(db: Db, home: string): Promise<void>;
  /** Runs on a backup that has been loaded. The home may have gone on since, so nothing may be left to happen twice. */
  afterRestore?(tx: Db, now: Date, home: string): Promise<Tally[]>;

  /** Ends whatever lets the tools `PREFIX__*` run unasked, because their owner was removed or replaced. */
  withdrawTools?(tx: Db, prefix: string): Promise<void>;
}
