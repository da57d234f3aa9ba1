import { type ReactNode, useEffect, useState } from 'react';
import type { Result, TaskSummary } from '#protocol/index';
import {
  Button,
  createStore,
  Dialog,
  Field,
  Form,
  keptInTab,
  Notice,
  Outcome,
  Problem,
  t,
  useAction,
  usePanel,
  useQuery,
  useStore,
} from '#ui/index.ts';
import { navigate } from '#ui/route.ts';
import NEW_TASK from './new-task.txt?raw';

/** Text, and the revision that it was made from. A new task has none. */
interface Edit {
  text: string;
  revision: number | null;
  /** What the host finds doubtful in the saved text. */
  warning?: string;
}

/** A task of the catalog, or a file that is set aside. */
type Edited = Pick<TaskSummary, 'name' | 'source'>;

/** A new task's first save moves to the task's own address, where another editor has to say that it is saved. */
const justCreated = createStore<string | undefined>(undefined);

const toldOf = ({ warning }: Pick<Edit, 'warning'>): string | undefined =>
  warning ? undefined : t('Saved. The next request uses it.');

function ConfirmRemoval(props: { task: Edited; onConfirm(): void; onClose(): void }): ReactNode {
  const own = props.task.source === 'own';
  return (
    <Dialog
      title={own ? t('Delete “{name}”?', { name: props.task.name }) : t('Revert “{name}”?', { name: props.task.name })}
      className="prompt"
      onClose={props.onClose}
    >
      <div className="stack">
        <p>
          {own ? t('Its file is removed.') : t('Your file is removed, and the task that ships with Sayso comes back.')}
        </p>
        <Button className="danger" onClick={props.onConfirm}>
          {own ? t('Delete the task') : t('Revert the task')}
        </Button>
      </div>
    </Dialog>
  );
}

function Editor({ task, saved, onSaved }: { task?: Edited; saved: Edit; onSaved?(edit: Edit): void }): ReactNode {
  const { client } = usePanel();
  const unsaved = keptInTab<Edit | null>(`task.${task?.name ?? ''}`, null);
  const edit = useStore(unsaved);
  const newName = keptInTab('new-task-name', '');
  const typedName = useStore(newName);
  const name = task?.name ?? typedName;
  const [confirming, setConfirming] = useState(false);
  const action = useAction(saved.revision);
  const { text, revision } = edit ?? saved;
  const isOfStore = task?.source === 'store';

  useEffect(() => {
    if (!task || justCreated.get() !== task.name) return;
    justCreated.set(undefined);
    action.run(async () => toldOf(saved));
  });

  async function save(): Promise<string | undefined> {
    const result = await client.call('task.save', { name, text, replaces: revision });
    onSaved?.({ text, ...result });
    const now = unsaved.get();
    unsaved.set(task && now && now.text !== text ? { ...now, revision: result.revision } : null);
    if (!task) {
      newName.set('');
      const stored = name.normalize().toLowerCase();
      justCreated.set(stored);
      navigate(`tasks/${encodeURIComponent(stored)}`);
    }
    return toldOf(result);
  }

  async function remove({ source }: Edited): Promise<string> {
    setConfirming(false);
    await client.call('task.remove', { name, replaces: saved.revision ?? 0 });
    unsaved.set(null);
    if (source === 'own') navigate('tasks');
    return t('Reverted.');
  }

  function change(next: Edit | null): void {
    unsaved.set(next);
    action.reset();
  }

  return (
    <Form className="stack tight" onSubmit={() => action.run(save)}>
      {!task && (
        <Field label={t('Name')} hint={t('Letters, digits, - and _.')} required value={name} onValue={newName.set} />
      )}
      <label className="field">
        <span>{t('Task file')}</span>
        <textarea
          className="task-file"
          readOnly={isOfStore}
          spellCheck={false}
          autoCapitalize="none"
          value={text}
          onChange={(event) => change({ text: event.target.value, revision })}
        />
      </label>
      {revision !== saved.revision && !action.busy && (
        <Notice tone="warning">
          {t('This task has changed since you began editing. Copy what you want to keep, then discard your changes.')}
        </Notice>
      )}
      {saved.warning && (
        <Notice tone="warning" role="alert">
          {t('It is saved, but cannot work as written.')} {saved.warning}
        </Notice>
      )}
      <Outcome action={action} />
      {isOfStore && <p className="hint">{t('This task belongs to a Store, and changes with it.')}</p>}
      <div className="row">
        <Button type="submit" className="primary" disabled={isOfStore}>
          {t('Save')}
        </Button>
        {edit && <Button onClick={() => change(null)}>{t('Discard changes')}</Button>}
        {task && task.source !== 'shipped' && !isOfStore && (
          <Button className="quiet" aria-haspopup="dialog" onClick={() => setConfirming(true)}>
            {task.source === 'own' ? t('Delete') : t('Revert to the shipped task')}
          </Button>
        )}
      </div>
      {task && confirming && (
        <ConfirmRemoval
          task={task}
          onClose={() => setConfirming(false)}
          onConfirm={() => action.run(() => remove(task))}
        />
      )}
    </Form>
  );
}

export const NewTaskEditor = (): ReactNode => <Editor saved={{ text: NEW_TASK, revision: null }} />;

export function TaskEditor({ task }: { task: Edited }): ReactNode {
  const { data, error } = useQuery('task.read', { name: task.name }, 'tasks');
  const [saved, setSaved] = useState<Edit>();
  useEffect(() => setSaved(data), [data]);
  return saved ? <Editor task={task} saved={saved} onSaved={setSaved} /> : <Problem>{error}</Problem>;
}

export function ToolReference({ tools }: Pick<Result<'task.list'>, 'tools'>): ReactNode {
  return (
    <details className="card">
      <summary>{t('Tools that a task can name')}</summary>
      {tools.map(({ name, description }) => (
        <p key={name} className="tool">
          <code>{name}</code> <span className="hint">{description}</span>
        </p>
      ))}
    </details>
  );
}
