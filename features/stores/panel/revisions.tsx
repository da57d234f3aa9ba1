import type { ReactNode } from 'react';
import { shortId } from '#protocol/index';
import { Button, formatWhen, Problem, useQuery } from '#ui/index.ts';
import type { StoreSummary } from '../protocol.ts';

export function Revisions({ store, activate }: { store: StoreSummary; activate(revision: number): void }): ReactNode {
  const { data, error } = useQuery('store.revision.list', { name: store.name }, 'stores');
  return (
    <div>
      <p className="hint">Revisions:</p>
      <Problem>{error}</Problem>
      <ul className="entries">
        {data?.revisions.map(({ revision, digest, at }) => (
          <li key={revision}>
            <p>
              Revision {revision}{' '}
              <small>
                <time dateTime={at}>{formatWhen(at)}</time> · <code>{shortId(digest)}</code>
              </small>
            </p>
            {store.state === 'live' && store.revision === revision ? (
              <span className="tag good">Live</span>
            ) : (
              <Button className="small" aria-label={`Activate revision ${revision}`} onClick={() => activate(revision)}>
                Activate
              </Button>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
