import type { ReactNode } from 'react';
import { Icon, type PageEntry } from '#ui/index.ts';
import { NAVIGATION, type PageGroup } from './pages.ts';

/** One group is unfolded at a time. A folded one shows its pages' badges, so that nothing which waits is hidden. */
export function PageLinks({ shown, onNavigate }: { shown: PageEntry; onNavigate(): void }): ReactNode {
  const link = ({ path, label, icon, Badge }: PageEntry): ReactNode => (
    <a
      key={path}
      href={`#/${path}`}
      className="nav-item"
      aria-current={path === shown.path && 'page'}
      onClick={onNavigate}
    >
      <Icon name={icon} /> {label} {Badge && <Badge />}
    </a>
  );
  const group = ({ label, icon, pages }: PageGroup): ReactNode => (
    <details key={label} className="nav-group" name="pages" open={pages.includes(shown)}>
      <summary className="nav-item">
        <Icon name={icon} /> <span>{label}</span>
        {pages.map(({ path, Badge }) => Badge && <Badge key={path} />)}
        <Icon name="forward" />
      </summary>
      <div>{pages.map(link)}</div>
    </details>
  );
  return <nav aria-label="Pages">{NAVIGATION.map((entry) => ('pages' in entry ? group(entry) : link(entry)))}</nav>;
}
