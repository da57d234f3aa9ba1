import type { ReactNode } from 'react';
import { ColumnPage, Outcome, Problem, useAction, useQuery } from '#ui/index.ts';
import { RemovedEntry } from './removed-store.tsx';
import { ShippedApplication } from './shipped-application.tsx';
import { StoreCard } from './store-card.tsx';

export function StoresPage(): ReactNode {
  const { data, error } = useQuery('store.list', {}, 'stores');
  const shipped = useQuery('application.list', {}).data?.applications ?? [];
  // Installing and removing take away the card that asked, so the page tells how they went.
  const action = useAction();
  const removed = data?.removed ?? [];
  const present = [...(data?.stores ?? []), ...removed.filter(({ revision }) => revision)];
  const offered = shipped.filter(({ name }) => data && present.every((store) => store.name !== name));
  return (
    <ColumnPage title="Stores">
      <p className="lead">
        A Store is a small application with its own data, voice commands and panel. Install one here, or say what you
        need: “Make me a reading log”.
      </p>
      <Problem>{error}</Problem>
      <Outcome action={action} />
      {data?.stores.map((store) => (
        <StoreCard key={store.name} store={store} removal={action} />
      ))}
      {removed.length > 0 && (
        <section className="stack tight">
          <h2>Removed</h2>
          <ul className="card entries">
            {removed.map((store) => (
              <RemovedEntry key={store.name} store={store} action={action} />
            ))}
          </ul>
        </section>
      )}
      {offered.length > 0 && (
        <section className="stack tight">
          <h2>Ready to install</h2>
          <ul className="card entries">
            {offered.map((application) => (
              <ShippedApplication key={application.name} {...application} action={action} />
            ))}
          </ul>
        </section>
      )}
    </ColumnPage>
  );
}
