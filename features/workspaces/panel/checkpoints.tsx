import type { ReactNode } from 'react';
import { shortId } from '#protocol/index';
import { type Action, Button, focusPage, formatWhen, Problem, RemoveButton, usePanel, useQuery } from '#ui/index.ts';
import { countFiles } from '../wording.ts';

export function Checkpoints({ action }: { action: Action }): ReactNode {
  const { client } = usePanel();
  const { data, error } = useQuery('checkpoint.list', {}, 'workspaces');
  async function change(call: Promise<unknown>, done: string): Promise<string> {
    await call;
    focusPage();
    return done;
  }
  const unlink = (task: string) => () =>
    change(client.call('checkpoint.link', { task, checkpoint: null }), `Unlinked ${task}.`);
  const remove = (checkpoint: string) => () => change(client.call('checkpoint.remove', { checkpoint }), 'Removed.');

  return (
    <>
      <h2>Checkpoints</h2>
      <Problem>{error}</Problem>
      {data?.checkpoints.length === 0 && <p className="empty">Open a workspace to keep its files as a checkpoint.</p>}
      <ul className="card entries" aria-label="Checkpoints">
        {data?.checkpoints.map(({ digest, name, fileCount, tasks, createdAt }) => (
          <li key={digest}>
            <div>
              <p>
                <strong>{name}</strong>
              </p>
              <p className="hint">
                {countFiles(fileCount)} · {formatWhen(createdAt)} · {shortId(digest)}
              </p>
            </div>
            <div className="row">
              {tasks.map((task) => (
                <Button key={task} className="small" onClick={() => action.run(unlink(task))}>
                  Unlink from {task}
                </Button>
              ))}
              <RemoveButton
                what={name}
                loss="No later run can start with its files."
                onRemove={() => action.run(remove(digest))}
              />
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
