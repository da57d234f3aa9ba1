import type { ReactNode } from 'react';
import { Icon, t, usePanel, useStore } from '#ui/index.ts';

export function QuestionBadge(): ReactNode {
  const { length } = useStore(usePanel().questions);
  return length > 0 && <strong className="tag warning badge">{t('{length} waiting', { length })}</strong>;
}

/** For a narrow screen, where the navigation and its badge are put away. */
export function QuestionLink(): ReactNode {
  const { length } = useStore(usePanel().questions);
  if (length === 0) return null;
  return (
    <a className="button small on" href="#/approvals" aria-label={t('Approvals: {length} waiting', { length })}>
      <Icon name="shield" /> {length}
    </a>
  );
}
