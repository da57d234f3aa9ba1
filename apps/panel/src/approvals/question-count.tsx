import type { ReactNode } from 'react';
import { Icon, usePanel, useStore } from '#ui/index.ts';

export function QuestionBadge(): ReactNode {
  const { length } = useStore(usePanel().questions);
  return length > 0 && <strong className="tag warning badge">{length} waiting</strong>;
}

/** For a narrow screen, where the navigation and its badge are put away. */
export function QuestionLink(): ReactNode {
  const { length } = useStore(usePanel().questions);
  if (length === 0) return null;
  return (
    <a className="button small on" href="#/approvals" aria-label={`Approvals: ${length} waiting`}>
      <Icon name="shield" /> {length}
    </a>
  );
}
