import { Conflict, type Row, rowOf, type UndoHooks } from '#agent/index';
import { index, MAX_PREFERENCES, standingPreferences } from './facts.ts';
import { say } from './replies.ts';

export const memoryUndo = (onChanged: () => void): UndoHooks => ({
  tables: {
    facts: { bookkeeping: ['topic', 'kind', 'may_be_wish', 'unsettled', 'newer_than'] },
    entities: { staysWhileUsed: true },
    memory_links: {},
  },
  /** Only a fact that holds can be recalled. */
  async settle(made, context) {
    const { db } = context;
    const ids = made.filter(({ table }) => table === 'facts').map((change) => String(rowOf(change).id));
    if (ids.length === 0) return;
    await db.deleteFrom('memoryNodes').where('id', 'in', ids).execute();
    const holding = db.selectFrom('facts').selectAll().where('id', 'in', ids).where('endedAt', 'is', null);
    for (const fact of await holding.execute()) await index(db, fact);
    if ((await standingPreferences(context)).length > MAX_PREFERENCES) throw new Conflict();
  },
  async describe(made, { language }) {
    const holds = (row: Row | null): boolean => row !== null && row.ended_at === null;
    const facts = made.filter(({ table, before, after }) => table === 'facts' && holds(before) !== holds(after));
    return facts.map((fact) =>
      say(language, holds(fact.after) ? 'undo_back' : 'undo_gone', { text: String(rowOf(fact).text) }),
    );
  },
  whyFinal: (tool, { language }) => (tool === 'memory_forget' ? say(language, 'undo_final') : undefined),
  announce: onChanged,
});
