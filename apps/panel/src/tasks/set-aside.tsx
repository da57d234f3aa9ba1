import type { ReactNode } from 'react';
import type { SetAside } from '#protocol/index';
import { Icon, Notice, Sentence, t, useQuery } from '#ui/index.ts';

export function SetAsideNotice({
  file,
  standsIn,
  linked,
}: {
  file: SetAside;
  standsIn: boolean;
  linked: boolean;
}): ReactNode {
  const mend = linked && file.task && (
    <a className="button small" href={`#/tasks/${encodeURIComponent(file.task)}`}>
      {t('Mend {task}', { task: file.task })}
    </a>
  );
  return (
    <Notice tone="warning" actions={mend}>
      <strong>{t('Set aside.')}</strong> <Sentence text={file.problem} />
      {standsIn && ` ${t('Until then, the task that ships with Sayso runs in its place.')}`}
    </Notice>
  );
}

export function SetAsideBanner(): ReactNode {
  const count = useQuery('task.problems', {}, 'tasks').data?.setAside.length ?? 0;
  if (count === 0) return null;
  return (
    <div className="banner warning">
      <Icon name="alert" />
      <p>
        {t(
          '{count, plural, one {A task file cannot be used, and is} other {# task files cannot be used, and are}} set aside.',
          { count },
        )}
      </p>
      <a className="button small" href="#/tasks">
        {t('See why')}
      </a>
    </div>
  );
}
