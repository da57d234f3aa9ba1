import { type ReactNode, useState } from 'react';
import {
  type Action,
  Button,
  ColumnPage,
  Dialog,
  focusPage,
  Outcome,
  Problem,
  t,
  useAction,
  usePanel,
  useQuery,
} from '#ui/index.ts';
import type { RemovedStore } from '../protocol.ts';
import { ShippedApplication } from './shipped-application.tsx';
import { StoreCard } from './store-card.tsx';
import { useSwitch } from './use-switch.tsx';

function RemovedEntry({ store, action }: { store: RemovedStore; action: Action }): ReactNode {
  const { name, title, revision } = store;
  const { client } = usePanel();
  const { ask, dialog } = useSwitch(name, action);
  const [deleting, setDeleting] = useState(false);
  function deleteAll(): void {
    setDeleting(false);
    action.run(async () => (await client.call('store.remove', { name, deleteData: true }).finally(focusPage)).say);
  }
  return (
    <li>
      <div>
        <strong>{title}</strong>
        <p className="hint">
          {revision
            ? t('Revision {revision} and its data are kept.', { revision })
            : t('Only its data is kept. Install it again to open that.')}
        </p>
      </div>
      <div className="row">
        {revision && (
          <Button aria-label={t('Bring back {title}', { title })} aria-haspopup="dialog" onClick={() => ask({})}>
            {t('Bring back')}
          </Button>
        )}
        <Button
          className="quiet"
          aria-label={t('Delete {title}', { title })}
          aria-haspopup="dialog"
          onClick={() => setDeleting(true)}
        >
          {t('Delete')}
        </Button>
      </div>
      {dialog}
      {deleting && (
        <Dialog title={t('Delete {title}?', { title })} className="prompt" onClose={() => setDeleting(false)}>
          <div className="stack tight">
            <p>{t('Its code and its data go for good.')}</p>
            <Button className="danger" onClick={deleteAll}>
              {t('Delete it and its data')}
            </Button>
          </div>
        </Dialog>
      )}
    </li>
  );
}

export function StoresPage(): ReactNode {
  const { data, error } = useQuery('store.list', {}, 'stores');
  const shipped = useQuery('application.list', {}).data?.applications ?? [];
  // Installing and removing take away the card that asked, so the page tells how they went.
  const action = useAction(data?.stores.map(({ name }) => name));
  const removed = data?.removed ?? [];
  const present = [...(data?.stores ?? []), ...removed.filter(({ revision }) => revision)];
  const offered = shipped.filter(({ name }) => data && present.every((store) => store.name !== name));
  return (
    <ColumnPage title={t('Stores')}>
      <p className="lead">
        {t(
          'A Store is a small application with its own data, voice commands and panel. Install one here, or say what you need: “Make me a reading log”.',
        )}
      </p>
      <Problem>{error}</Problem>
      <Outcome action={action} />
      {data?.stores.map((store) => (
        <StoreCard key={store.name} store={store} removal={action} />
      ))}
      {removed.length > 0 && (
        <section className="stack tight">
          <h2>{t('Removed')}</h2>
          <ul className="card entries">
            {removed.map((store) => (
              <RemovedEntry key={store.name} store={store} action={action} />
            ))}
          </ul>
        </section>
      )}
      {offered.length > 0 && (
        <section className="stack tight">
          <h2>{t('Ready to install')}</h2>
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
