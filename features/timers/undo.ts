import { Conflict, type RowChange, rowOf, type UndoHooks } from '#agent/index';
import { lock } from '#agent/tools/lock';
import { formatDuration } from '#language/formats';
import { say } from './language.ts';
import { listTimers } from './store.ts';
import { MAX_TIMERS } from './tools.ts';

export const undo: UndoHooks = {
  tables: { timers: {} },
  prepare: (wanted, { db }) => lock(db, 'timers').then(() => wanted),
  async settle(_made, { db, now }) {
    const timers = await listTimers(db, now);
    const names = timers.flatMap(({ name }) => name?.toLowerCase() ?? []);
    if (timers.length > MAX_TIMERS || new Set(names).size < names.length) throw new Conflict();
  },
  async describe(made, { db, now, language }) {
    const timers = await listTimers(db, now);
    return (made as RowChange<{ id: string; name: string | null; seconds: number }>[])
      .map(rowOf)
      .map(({ id, name, seconds }) => {
        const [attribute, length] = [
          formatDuration(language, seconds, 'attribute'),
          formatDuration(language, seconds, 'written'),
        ];
        const timer = say(language, 'undo_timer', { named: name !== null, name, attribute, length });
        const back = timers.find((one) => one.id === id);
        if (!back) return say(language, 'undo_gone', { timer });
        return say(language, 'undo_back', {
          timer,
          state: back.state,
          left: formatDuration(language, back.remainingSeconds),
        });
      });
  },
};
