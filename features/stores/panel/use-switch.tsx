import { type ReactNode, useState } from 'react';
import { type Action, Button, capitalised, Dialog, t, usePanel } from '#ui/index.ts';
import type { Preference, StoreClash, StoreOffer } from '../protocol.ts';
import { Sentences } from './sentences.tsx';

interface Wanted {
  revision?: number;
  isRollback?: boolean;
}

function ClashingValues({ say, count, values }: StoreClash): ReactNode {
  return (
    <div className="stack tight">
      <p>
        {say} {t('Choose which values to keep. The others are lost.')}
      </p>
      <table className="clash">
        <thead>
          <tr>
            <th>{t('Key')}</th>
            <th>{t('Shelved')}</th>
            <th>{t('Current')}</th>
          </tr>
        </thead>
        <tbody>
          {values.map(({ key, shelved, current }) => (
            <tr key={`${key} ${shelved}`}>
              <td>{key}</td>
              <td>{shelved ?? <em>{t('none')}</em>}</td>
              <td>{current ?? <em>{t('none')}</em>}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {count > values.length && (
        <p className="hint">{t('And {count, number} more.', { count: count - values.length })}</p>
      )}
    </div>
  );
}

/** Activating or rolling back a Store: `ask` fetches the host's question, and `dialog` puts it to the user. */
export function useSwitch(name: string, action: Action): { ask(wanted: Wanted): void; dialog: ReactNode } {
  const { client } = usePanel();
  const [offer, setOffer] = useState<StoreOffer & Wanted>();
  const close = (): void => setOffer(undefined);
  const ask = (wanted: Wanted): void =>
    action.run(async () => void setOffer({ ...wanted, ...(await client.call('store.offer', { name, ...wanted })) }));
  if (!offer) return { ask, dialog: null };

  const { question, plan, clash, revision, pin, isRollback } = offer;
  function agree(prefer?: Preference): void {
    close();
    action.run(async () => {
      const switched = isRollback
        ? client.call('store.rollback', { name, pin, prefer })
        : client.call('store.activate', { name, revision, pin, prefer });
      return (await switched).say;
    });
  }
  const [plainly, allowing] = isRollback
    ? [t('Roll back'), t('Allow and roll back')]
    : [t('Activate'), t('Allow and activate')];
  const dialog = (
    <Dialog title={`${capitalised(question)}?`} className="prompt" onClose={close}>
      <div className="stack">
        <Sentences lead={t('It may:')} items={plan.newGrants} />
        <Sentences lead={t('It:')} items={plan.edits} />
        {plan.newGrants.length + plan.edits.length === 0 && (
          <p>{t('It gets no new grant, and its data stays as it is.')}</p>
        )}
        {clash && <ClashingValues {...clash} />}
        <div className="row">
          {clash ? (
            <>
              <Button onClick={() => agree('shelved')}>{t('Keep the shelved values')}</Button>
              <Button onClick={() => agree('current')}>{t('Keep the current values')}</Button>
            </>
          ) : (
            <Button className="primary" onClick={() => agree()}>
              {plan.newGrants.length > 0 ? allowing : plainly}
            </Button>
          )}
          <Button className="quiet" onClick={close}>
            {t('Cancel')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
  return { ask, dialog };
}
