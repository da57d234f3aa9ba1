import { type ReactNode, useState } from 'react';
import { shortId } from '#protocol/index';
import {
  type Action,
  Button,
  Dialog,
  focusPage,
  formatWhen,
  Outcome,
  Problem,
  phrase,
  t,
  useAction,
  usePanel,
  useQuery,
} from '#ui/index.ts';
import { navigate } from '#ui/route.ts';
import type { StoreSummary } from '../protocol.ts';
import { Sentences } from './sentences.tsx';
import { useSwitch } from './use-switch.tsx';

function Revisions({ store, activate }: { store: StoreSummary; activate(revision: number): void }): ReactNode {
  const { data, error } = useQuery('store.revision.list', { name: store.name }, 'stores');
  return (
    <div>
      <p className="hint">{t('Revisions:')}</p>
      <Problem>{error}</Problem>
      <ul className="entries">
        {data?.revisions.map(({ revision, digest, at }) => (
          <li key={revision}>
            <p>
              {t('Revision {revision}', { revision })}{' '}
              <small>
                <time dateTime={at}>{formatWhen(at)}</time> · <code>{shortId(digest)}</code>
              </small>
            </p>
            {store.state === 'live' && store.revision === revision ? (
              <span className="tag good">{t('Live')}</span>
            ) : (
              <Button
                className="small"
                aria-label={t('Activate revision {revision}', { revision })}
                onClick={() => activate(revision)}
              >
                {t('Activate')}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

const STATES = {
  live: { label: phrase('Live'), tone: 'good' },
  published: { label: phrase('Not active'), tone: 'plain' },
  'set-aside': { label: phrase('Set aside'), tone: 'bad' },
};

export function StoreCard({ store, removal }: { store: StoreSummary; removal: Action }): ReactNode {
  const { client } = usePanel();
  const action = useAction([store.revision, store.startsUp]);
  const [detailed, setDetailed] = useState(false);
  const [removing, setRemoving] = useState(false);
  const { name, title, state, revision, previous, startsUp } = store;
  const { ask, dialog } = useSwitch(name, action);
  const tell = (work: () => Promise<{ say: string }>): void => action.run(async () => (await work()).say);

  async function open(): Promise<undefined> {
    await client.call('panel.open', { store: name });
    navigate('');
  }
  function remove(deleteData: boolean): void {
    setRemoving(false);
    removal.run(async () => (await client.call('store.remove', { name, deleteData }).finally(focusPage)).say);
  }
  return (
    <section className="card stack tight" aria-label={title}>
      <div className="row">
        <h2>{title}</h2>
        <span className={`tag ${STATES[state].tone}`}>{t(STATES[state].label)}</span>
        <small>
          {t('Revision {revision}', { revision })}
          {!startsUp && ` · ${t('does not start with Sayso')}`}
        </small>
      </div>
      <p>{store.description}</p>
      <Problem>{store.cause}</Problem>
      <Sentences lead={t('It may:')} items={store.grants} />
      {store.grants.length === 0 && <p className="hint">{t('It can reach nothing but its own data.')}</p>}
      <div className="row">
        {state === 'live' && store.hasPanel && (
          <Button className="primary" onClick={() => action.run(open)}>
            {t('Open panel')}
          </Button>
        )}
        {previous !== null && (
          <Button aria-haspopup="dialog" onClick={() => ask({ isRollback: true })}>
            {t('Roll back to {previous}', { previous })}
          </Button>
        )}
        <Button className="quiet" aria-expanded={detailed} onClick={() => setDetailed(!detailed)}>
          {t('Details')}
        </Button>
        <Button className="quiet" aria-haspopup="dialog" onClick={() => setRemoving(true)}>
          {t('Remove')}
        </Button>
      </div>
      <Outcome action={action} />
      {detailed && (
        <>
          <Sentences lead={t('Functions:')} items={store.functions.map((one) => `${one.name}: ${one.description}`)} />
          <Revisions store={store} activate={(to) => ask({ revision: to })} />
          <div className="row">
            <Button onClick={() => tell(() => client.call('store.join', { name, joins: !startsUp }))}>
              {startsUp ? t('Stop starting with Sayso') : t('Start with Sayso')}
            </Button>
          </div>
        </>
      )}
      {dialog}
      {removing && (
        <Dialog title={t('Remove {title}?', { title })} className="prompt" onClose={() => setRemoving(false)}>
          <div className="stack tight">
            <p>
              {t(
                'Its tasks and grants go with it. If you keep its data, its code is kept too, and you can bring it back from this page.',
              )}
            </p>
            <Button onClick={() => remove(false)}>{t('Remove and keep its data')}</Button>
            <Button className="danger" onClick={() => remove(true)}>
              {t('Remove and delete its data')}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
