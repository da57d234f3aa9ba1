import { Conflict, changesTo, type Needs, type UndoHooks } from '#agent/index';

/** Only discarding a proposal is a matter of rows. Undoing one that was applied writes to the folder, and asks. */
export const workspaceUndo = (events: Needs<'events'>['events']): UndoHooks => ({
  tables: { proposals: {}, workspaces: { bookkeeping: ['used_at', 'saved', 'host_id'] } },
  async prepare(wanted) {
    // The user gave up on a write, and may have mended the folder by hand since.
    if (changesTo('proposals', wanted).updated.some(({ operation }) => operation)) throw new Conflict();
    return wanted;
  },
  announce() {
    for (const what of ['proposals', 'workspaces'] as const) events.changed(what);
  },
});
