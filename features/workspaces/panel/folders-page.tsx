import { type ReactNode, useState } from 'react';
import type { Result } from '#protocol/index';
import {
  type Action,
  Button,
  ColumnPage,
  Field,
  Form,
  focusPage,
  Notice,
  Outcome,
  Problem,
  RemoveButton,
  rich,
  t,
  useAction,
  usePanel,
  useQuery,
} from '#ui/index.ts';
import { AddFolder } from './add-folder.tsx';

type Folder = Result<'folder.list'>['folders'][number];

function FolderCard({ folder, action }: { folder: Folder; action: Action }): ReactNode {
  const { id, name, path, validator, problem } = folder;
  const { client } = usePanel();
  const stored = validator ?? '';
  // Until something is typed, the field follows what is stored.
  const [edit, setEdit] = useState<{ validator: string; replaces: string }>();
  const isStale = edit && edit.replaces !== stored && edit.validator.trim() !== stored;
  async function save(): Promise<string> {
    if (!edit) return t('Nothing was changed.');
    const { folder } = await client.call('folder.validator', { folder: id, ...edit });
    setEdit(undefined);
    return folder.validator
      ? t('Changes to {name} must now pass its validator.', { name })
      : t('{name} has no validator.', { name });
  }
  async function remove(): Promise<string> {
    await client.call('folder.remove', { folder: id, force: true });
    focusPage();
    return t('{name} is no longer registered.', { name });
  }
  return (
    <Form className="card stack" aria-label={name} onSubmit={() => action.run(save)}>
      <div>
        <h2>{name}</h2>
        <p className="hint whole-words">{path}</p>
      </div>
      {problem && (
        <Notice tone="warning">
          {rich(
            '<strong>Sayso cannot read it ({problem}).</strong> If it is somewhere else now, remove it here and add it again.',
            { problem },
          )}
        </Notice>
      )}
      <Field
        label={t('Validator')}
        hint={t('A command such as npm test. It runs offline, on a copy, and must pass before a change is applied.')}
        value={edit?.validator ?? stored}
        onValue={(typed) => setEdit({ validator: typed, replaces: edit?.replaces ?? stored })}
      />
      {isStale && (
        <Notice
          tone="warning"
          actions={
            <>
              <Button className="small" onClick={() => setEdit(undefined)}>
                {t('Keep that')}
              </Button>
              <Button className="small" onClick={() => setEdit({ ...edit, replaces: stored })}>
                {t('Go on with mine')}
              </Button>
            </>
          }
        >
          {stored
            ? rich('Since you began typing, the validator has become <code>{stored}</code>.', { stored })
            : t('Since you began typing, the validator has been removed.')}
        </Notice>
      )}
      <div className="row">
        <Button type="submit" className="small">
          {t('Save')}
        </Button>
        <RemoveButton
          what={name}
          loss={t('Its workspaces and proposals go, applied or not. Its files stay.')}
          onRemove={() => action.run(remove)}
        />
      </div>
    </Form>
  );
}

export function FoldersPage(): ReactNode {
  const { data, error } = useQuery('folder.list', {}, 'folders');
  const action = useAction(data?.folders.map(({ id }) => id));
  return (
    <ColumnPage title={t('Folders')}>
      <p className="lead">{t('Sayso reads these folders and proposes changes to them.')}</p>
      <Problem>{error}</Problem>
      <Outcome action={action} />
      {data?.folders.length === 0 && <p className="empty">{t('No folder is registered.')}</p>}
      {data?.folders.map((folder) => (
        <FolderCard key={folder.id} folder={folder} action={action} />
      ))}
      <AddFolder />
    </ColumnPage>
  );
}
