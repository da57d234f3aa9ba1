import { type ReactNode, useState } from 'react';
import type { Folder } from '#protocol/workspaces';
import { usePanel } from '../host/panel.ts';
import { useQuery } from '../host/use-query.ts';
import { focusPage } from '../shell/focus-page.ts';
import { ColumnPage } from '../shell/page.tsx';
import { Button, Field, Form, Outcome, Problem } from '../ui/controls.tsx';
import { type Action, useAction } from '../ui/use-action.ts';
import { RemoveButton } from './remove-button.tsx';

function FolderCard({ folder: { id, name, path, validator }, action }: { folder: Folder; action: Action }): ReactNode {
  const { client } = usePanel();
  const [command, setCommand] = useState(validator ?? '');
  async function save(): Promise<string> {
    const { folder } = await client.call('folder.validator', { folder: id, validator: command });
    return folder.validator ? `Changes to ${name} must now pass its validator.` : `${name} has no validator.`;
  }
  async function remove(): Promise<string> {
    await client.call('folder.remove', { folder: id, force: true });
    focusPage();
    return `${name} is no longer registered.`;
  }
  return (
    <Form className="card stack" aria-label={name} onSubmit={() => action.run(save)}>
      <div>
        <h2>{name}</h2>
        <p className="hint whole-words">{path}</p>
      </div>
      <Field
        label="Validator"
        hint="A command such as npm test. It runs offline, on a copy, and must pass before a change is applied."
        value={command}
        onValue={setCommand}
      />
      <div className="row">
        <Button type="submit" className="small">
          Save
        </Button>
        <RemoveButton
          what={name}
          loss="Its workspaces and proposals go, applied or not. Its files stay."
          onRemove={() => action.run(remove)}
        />
      </div>
    </Form>
  );
}

export function FoldersPage(): ReactNode {
  const { data, error } = useQuery('folder.list', {}, 'folders');
  const action = useAction();
  return (
    <ColumnPage title="Folders">
      <p className="lead">
        Sayso reads these folders and proposes changes to them. To add one, run <code>sayso folders add PATH</code> on
        its machine.
      </p>
      <Problem>{error}</Problem>
      <Outcome action={action} />
      {data?.folders.length === 0 && <p className="empty">No folder is registered.</p>}
      {data?.folders.map((folder) => (
        <FolderCard key={folder.id} folder={folder} action={action} />
      ))}
    </ColumnPage>
  );
}
