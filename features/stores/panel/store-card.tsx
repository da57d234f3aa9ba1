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

const STATES = {
  live: { label: 'Live', tone: 'good' },
  published: { label: 'Not active', tone: 'plain' },
  'set-aside': { label: 'Set aside', tone: 'bad' },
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
        <span className={`tag ${STATES[state].tone}`}>{STATES[state].label}</span>
        <small>
          Revision {revision}
          {!startsUp && ' · does not start with Sayso'}
        </small>
      </div>
      <p>{store.description}</p>
      <Problem>{store.cause}</Problem>
      <Sentences lead="It may:" items={store.grants} />
      {store.grants.length === 0 && <p className="hint">It can reach nothing but its own data.</p>}
      <div className="row">
        {state === 'live' && store.hasPanel && (
          <Button className="primary" onClick={() => action.run(open)}>
            Open panel
          </Button>
        )}
        {previous !== null && (
          <Button aria-haspopup="dialog" onClick={() => ask({ isRollback: true })}>
            Roll back to {previous}
          </Button>
        )}
        <Button className="quiet" aria-expanded={detailed} onClick={() => setDetailed(!detailed)}>
          Details
        </Button>
        <Button className="quiet" aria-haspopup="dialog" onClick={() => setRemoving(true)}>
          Remove
        </Button>
      </div>
      <Outcome action={action} />
      {detailed && (
        <>
          <Sentences lead="Functions:" items={store.functions.map((one) => `${one.name}: ${one.description}`)} />
          <Revisions store={store} activate={(to) => ask({ revision: to })} />
          <div className="row">
            <Button onClick={() => tell(() => client.call('store.join', { name, joins: !startsUp }))}>
              {startsUp ? 'Stop starting with Sayso' : 'Start with Sayso'}
            </Button>
          </div>
        </>
      )}
      {dialog}
      {removing && (
        <Dialog title={`Remove ${title}?`} className="prompt" onClose={() => setRemoving(false)}>
          <div className="stack tight">
            <p>
              Its tasks and grants go with it. If you keep its data, its code is kept too, and you can bring it back
              from this page.
            </p>
            <Button onClick={() => remove(false)}>Remove and keep its data</Button>
            <Button className="danger" onClick={() => remove(true)}>
              Remove and delete its data
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
