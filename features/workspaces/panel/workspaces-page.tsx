import { type ReactNode, useState } from 'react';
import { shortId } from '#protocol/index';
import {
  Button,
  ColumnPage,
  Field,
  Form,
  focusPage,
  formatWhen,
  Outcome,
  Problem,
  RemoveButton,
  t,
  useAction,
  usePanel,
  useQuery,
} from '#ui/index.ts';
import type { WorkspaceRecord } from '../protocol.ts';

import { Checkpoints } from './checkpoints.tsx';
import { DiffView } from './diff-view.tsx';

const titleOf = ({ task, folder }: WorkspaceRecord): string =>
  folder ? t('{task} in {folder}', { task, folder }) : task;

function OneWorkspace({ id }: { id: string }): ReactNode {
  const { client } = usePanel();
  const { data, error } = useQuery('workspace.show', { id });
  const action = useAction();
  const [paths, setPaths] = useState('');
  const [linked, setLinked] = useState('');
  if (!data) return <Problem>{error}</Problem>;
  const { workspace, diff } = data;

  async function keep(): Promise<string> {
    const chosen = paths
      .split('\n')
      .map((path) => path.trim())
      .filter(Boolean);
    const { checkpoint } = await client.call('checkpoint.create', {
      workspaceId: id,
      paths: chosen,
      task: linked || undefined,
    });
    return t('Kept {count, plural, one {# file} other {# files}} as checkpoint {id}.', {
      count: checkpoint.fileCount,
      id: shortId(checkpoint.digest),
    });
  }

  return (
    <>
      <div>
        <h2>{titleOf(workspace)}</h2>
        <p className="hint whole-words">{workspace.dir}</p>
      </div>
      {diff.length === 0 && <p className="empty">{t('Nothing in it has changed.')}</p>}
      <DiffView diff={diff} />
      <Form className="card stack" onSubmit={() => action.run(keep)}>
        <h2>{t('Keep a checkpoint')}</h2>
        <Field
          label={t('Paths')}
          hint={t('One a line. With none, all of its files are kept.')}
          lines={2}
          value={paths}
          onValue={setPaths}
        />
        <Field
          label={t('Later runs')}
          choices={{
            '': t('Start without it'),
            [workspace.task]: t('Start {task} with its files', { task: workspace.task }),
          }}
          value={linked}
          onValue={setLinked}
        />
        <div className="row">
          <Button type="submit">{t('checkpoint|Keep')}</Button>
        </div>
        <Outcome action={action} />
      </Form>
    </>
  );
}

function AllWorkspaces(): ReactNode {
  const { client } = usePanel();
  const { data, error } = useQuery('workspace.list', {}, 'workspaces');
  const action = useAction();
  async function remove({ id, unapplied }: WorkspaceRecord): Promise<string> {
    await client.call('workspace.remove', { id, force: unapplied });
    focusPage();
    return t('Removed.');
  }
  return (
    <>
      <p className="lead">
        {t('Tasks work in these private copies. Old ones are removed, unless they hold unapplied work.')}
      </p>
      <Problem>{error}</Problem>
      <Outcome action={action} />
      {data?.workspaces.length === 0 && <p className="empty">{t('There are no workspaces.')}</p>}
      <ul className="card entries" aria-label={t('Workspaces')}>
        {data?.workspaces.map((workspace) => {
          const { id, unapplied, usedAt } = workspace;
          return (
            <li key={id}>
              <div>
                <p>
                  <a href={`#/workspaces/${id}`}>{titleOf(workspace)}</a>{' '}
                  {unapplied && <span className="tag warning">{t('unapplied work')}</span>}
                </p>
                <p className="hint">
                  {formatWhen(usedAt)} · {shortId(id)}
                </p>
              </div>
              <RemoveButton
                what={t('workspace {id}', { id: shortId(id) })}
                loss={
                  unapplied
                    ? t('Its work is lost, unless a proposal or a checkpoint has it.')
                    : t('It has no unapplied work.')
                }
                onRemove={() => action.run(() => remove(workspace))}
              />
            </li>
          );
        })}
      </ul>
      <Checkpoints action={action} />
    </>
  );
}

export function WorkspacesPage({ item }: { item?: string }): ReactNode {
  return (
    <ColumnPage title={item ? t('Workspace {item}', { item: shortId(item) }) : t('Workspaces')}>
      {item ? <OneWorkspace key={item} id={item} /> : <AllWorkspaces />}
    </ColumnPage>
  );
}
