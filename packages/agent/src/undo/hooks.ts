import type { Db } from '#db/database';
import type { Scope } from '../tools/tool.ts';

/** A row as JSON, with the names that its columns have in SQL. */
export type Row = Record<string, unknown>;

/** `before` is null for a row that was inserted, and `after` for one that was deleted. */
export interface RowChange<Image = Row> {
  table: string;
  before: Image | null;
  after: Image | null;
}

export interface TableRules {
  /** The columns that background work changes, such as a delivery mark. A difference in them is no later change. */
  bookkeeping?: string[] | ((row: Row) => string[]);
  /** A row holds others, as a list does. Undoing the change that made it leaves it, if it has come to hold more. */
  staysWhileUsed?: boolean;
}

/** The undo that is under way, with its transaction. */
export type UndoContext = Scope & { db: Db };

/**
 * How a feature takes part in undo. Only `tables` is needed. Each hook is given the changes that the undo itself makes,
 * to this feature's tables alone.
 */
export interface UndoHooks {
  /** By their names in SQL. Each needs a primary key. */
  tables: Record<string, TableRules>;
  /** Takes the feature's locks, and returns the changes to make. It throws `Conflict` if they no longer fit. */
  prepare?(wanted: RowChange[], context: UndoContext): Promise<RowChange[]>;
  /** Brings what derives from the rows up to date, in the same transaction. It may throw `Conflict` too. */
  settle?(made: RowChange[], context: UndoContext): Promise<void>;
  /** Sentences that say what was put back. Without any, the reply quotes the receipt that is undone. */
  describe?(made: RowChange[], context: UndoContext): Promise<string[]>;
  /** Runs once the turn has ended, in place of the feature's `refresh`. */
  announce?(made: RowChange[]): void;
  /** A sentence that says why a call of one of the feature's tools is final. */
  whyFinal?(tool: string, context: UndoContext): string | undefined;
}

/** Putting the rows back would overwrite a later change, or break a limit. */
export class Conflict extends Error {}

/** The row that a change leaves, or else the one that it deletes. */
export const rowOf = <Image>({ before, after }: RowChange<Image>): Image => (after ?? before) as Image;

/** The changes to one table, as the rows that came, went or were altered. */
export function changesTo<Image = Row>(
  table: string,
  changes: RowChange[],
): { inserted: Image[]; deleted: Image[]; updated: Image[] } {
  const own = changes.filter((change) => change.table === table) as RowChange<Image>[];
  return {
    inserted: own.filter(({ before }) => !before).map(rowOf),
    deleted: own.filter(({ after }) => !after).map(rowOf),
    updated: own.filter(({ before, after }) => before && after).map(rowOf),
  };
}
