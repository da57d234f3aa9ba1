import { createContext, type ReactNode, use } from 'react';
import { IconButton } from './controls.tsx';
import { t } from './words.ts';

/** What the shell puts into a page. */
interface Frame {
  /** Set on a narrow screen, where the sidebar is hidden. */
  openMenu?(): void;
  /** Controls that every page shows beside its title. */
  actions?: ReactNode;
  /** It has one place in the document on every screen, because a frame that moves is reloaded. */
  dock?: ReactNode;
}

export const FrameContext = createContext<Frame>({});

interface PageProps {
  title: string;
  actions?: ReactNode;
  /** Shown beside the page. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Page({ title, actions, aside, children }: PageProps): ReactNode {
  const frame = use(FrameContext);
  return (
    <div className="page">
      <div className="page-body">
        <div className="row page-title">
          {frame.openMenu && (
            <IconButton icon="menu" label={t('Menu')} aria-haspopup="dialog" onClick={frame.openMenu} />
          )}
          <h1 tabIndex={-1}>{title}</h1>
          {frame.actions}
          {actions}
        </div>
        {frame.dock}
        {children}
      </div>
      {aside}
    </div>
  );
}

/** A page that is one scrolling column. */
export function ColumnPage({ children, ...page }: PageProps): ReactNode {
  return (
    <Page {...page}>
      <div className="scroller">
        <div className="column stack padded">{children}</div>
      </div>
    </Page>
  );
}
