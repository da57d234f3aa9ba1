import type { ReactNode } from 'react';
import { shortId } from '#protocol/index';
import { type Action, Button, focusPage, formatWhen, Problem, RemoveButton, t, usePanel, useQuery } from '#ui/index.ts';

export function Checkpoints({ action }: { action: Action }): ReactNode {
  const { client } = usePanel();
  const { data, error } = useQuery('checkpoint.list', {}, 'workspaces');
  async function change(call: Promise<unknown>, done: string): Promise<string> {
    await call;
    focusPage();
    return done;
  }
  const unlink = (task: string) => () =>
    change(client.call('checkpoint.link', { task, checkpoint: null }), t('Unlinked {task}.', { task }));
  const remove = (checkpoint: string) => () => change(client.call('checkpoint.remove', { checkpoint }), t('Removed.'));

  return (
    <>
      <h2>{t('Checkpoints')}</h2>
      <Problem>{error}</Problem>
      {data?.checkpoints.length === 0 && (
        <p className="empty">{t('Open a workspace to keep its files as a checkpoint.')}</p>
      )}
      <ul className="card entries" aria-label={t('Checkpoints')}>
        {data?.checkpoints.map(({ digest, name, fileCount, tasks, createdAt }) => (
          <li key={digest}>
            <div>
              <p>
                <strong>{name}</strong>
              </p>
              <p className="hint">
                {t('{fileCount, plural, one {# file} other {# files}}', { fileCount })} · {formatWhen(createdAt)} ·{' '}
                {shortId(digest)}
              </p>
            </div>
            <div className="row">
              {tasks.map((task) => (
                <Button key={task} className="small" onClick={() => action.run(unlink(task))}>
                  {t('Unlink from {task}', { task })}
                </Button>
              ))}
              <RemoveButton
                what={name}
                loss={t('No later run can start with its files.')}
                onRemove={() => action.run(remove(digest))}
              />
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
