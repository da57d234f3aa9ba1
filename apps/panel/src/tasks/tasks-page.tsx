import './tasks.css';
import type { ReactNode } from 'react';
import type { TaskSummary } from '#protocol/index';
import { ColumnPage, Icon, Problem, phrase, t, useQuery } from '#ui/index.ts';
import { RouteTrial } from './route-trial.tsx';
import { SetAsideNotice } from './set-aside.tsx';
import { NewTaskEditor, TaskEditor, ToolReference } from './task-editor.tsx';

/** Marks a new task in the address. No task's name can start with it. */
const NEW = '+';
const SOURCES = { shipped: '', edited: phrase('edited'), own: phrase('yours'), store: phrase('from a Store') };

function Catalog({ tasks }: { tasks: TaskSummary[] }): ReactNode {
  return (
    <ul className="card catalog">
      {tasks.map(({ name, description, source }) => (
        <li key={name}>
          <a href={`#/tasks/${encodeURIComponent(name)}`}>
            <span>
              <strong>{name}</strong> {SOURCES[source] && <span className="tag good">{t(SOURCES[source])}</span>}
            </span>
            <span className="hint">{description}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

export function TasksPage({ item }: { item?: string }): ReactNode {
  const { data, error } = useQuery('task.list', {}, 'tasks');
  const inCatalog = (wanted?: string | null) => data?.tasks.find(({ name }) => name === wanted);
  const setAside = data?.setAside.filter((file) => !item || file.task === item) ?? [];
  const isSetAside = item && setAside.length > 0;
  const task = isSetAside ? ({ name: item, source: inCatalog(item) ? 'edited' : 'own' } as const) : inCatalog(item);
  const action = (
    <a className="button small" href={item ? '#/tasks' : `#/tasks/${NEW}`}>
      <Icon name={item ? 'back' : 'plus'} /> {item ? t('All tasks') : t('New task')}
    </a>
  );
  return (
    <ColumnPage
      key={item}
      title={item === NEW ? t('New task') : item ? t('Task: {item}', { item }) : t('Tasks')}
      actions={action}
    >
      <p className="lead">
        {item
          ? t('The header says when the task is chosen and which tools it may call. The text below it is its prompt.')
          : t('Each request goes to the task whose examples are closest to it. A task has its own prompt and tools.')}
      </p>
      <Problem>{error}</Problem>
      {setAside.map((file) => (
        <SetAsideNotice
          key={file.path}
          file={file}
          standsIn={inCatalog(file.task)?.source === 'shipped'}
          linked={!item}
        />
      ))}
      {item === NEW && <NewTaskEditor />}
      {task && <TaskEditor task={task} />}
      {data && item && item !== NEW && !task && <p className="empty">{t('There is no task of that name.')}</p>}
      <RouteTrial />
      {data && (item ? <ToolReference tools={data.tools} /> : <Catalog tasks={data.tasks} />)}
    </ColumnPage>
  );
}
