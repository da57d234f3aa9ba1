import { type ReactNode, useState } from 'react';
import { type Action, Button, Dialog, focusPage, usePanel } from '#ui/index.ts';
import type { RemovedStore } from '../protocol.ts';
import { useSwitch } from './use-switch.tsx';

export function RemovedEntry({ store, action }: { store: RemovedStore; action: Action }): ReactNode {
  const { name, title, revision } = store;
  const { client } = usePanel();
  const { ask, dialog } = useSwitch(name, action);
  const [deleting, setDeleting] = useState(false);
  function deleteAll(): void {
    setDeleting(false);
    action.run(async () => (await client.call('store.remove', { name, deleteData: true }).finally(focusPage)).say);
  }
  return (
    <li>
      <div>
        <strong>{title}</strong>
        <p className="hint">
          {revision
            ? `Revision ${revision} and its data are kept.`
            : 'Only its data is kept. Install it again to open that.'}
        </p>
      </div>
      <div className="row">
        {revision && (
          <Button aria-label={`Bring back ${title}`} aria-haspopup="dialog" onClick={() => ask({})}>
            Bring back
          </Button>
        )}
        <Button
          className="quiet"
          aria-label={`Delete ${title}`}
          aria-haspopup="dialog"
          onClick={() => setDeleting(true)}
        >
          Delete
        </Button>
      </div>
      {dialog}
      {deleting && (
        <Dialog title={`Delete ${title}?`} className="prompt" onClose={() => setDeleting(false)}>
          <div className="stack tight">
            <p>Its code and its data go for good.</p>
            <Button className="danger" onClick={deleteAll}>
              Delete it and its data
            </Button>
          </div>
        </Dialog>
      )}
    </li>
  );
}
