import './devices.css';
import { type ReactNode, useState } from 'react';
import {
  type Action,
  Button,
  Field,
  Form,
  formatWhen,
  Outcome,
  Problem,
  t,
  useAction,
  usePanel,
  useQuery,
} from '#ui/index.ts';
import type { Device } from '../protocol.ts';
import { AccessForm } from './access-form.tsx';
import { GRANT_LABELS } from './grants.tsx';
import { PairForm } from './pair-form.tsx';

function DeviceRow({ device, action }: { device: Device; action: Action }): ReactNode {
  const { id, name, room, talkOnly, grants, pairedAt, seenAt } = device;
  const { client, deviceId } = usePanel();
  const [newName, setNewName] = useState<string>();
  const [isChanging, setChanging] = useState(false);
  const isThis = id === deviceId;

  async function rename(): Promise<string> {
    await client.call('device.rename', { id, name: newName ?? name });
    setNewName(undefined);
    return t('Renamed.');
  }
  const revoke = (): Promise<string> =>
    client.call('device.revoke', { ids: [id] }).then(() => t('Revoked {name}.', { name }));

  if (isChanging) return <AccessForm device={device} action={action} onDone={() => setChanging(false)} />;
  if (newName !== undefined) {
    return (
      <Form className="inline-form" onSubmit={() => action.run(rename)}>
        <Field label={t('Device name')} autoFocus required maxLength={100} value={newName} onValue={setNewName} />
        <Button type="submit" className="primary">
          {t('Rename')}
        </Button>
        <Button onClick={() => setNewName(undefined)}>{t('Cancel')}</Button>
      </Form>
    );
  }
  return (
    <div className="row apart">
      <div className="device">
        {name} {isThis && <span className="tag">{t('This browser')}</span>}{' '}
        {talkOnly && <span className="tag">{t('Talk only')}</span>} {room && <span className="tag">{room}</span>}
        {talkOnly && grants.length > 0 && (
          <p className="hint">
            {t('Also: {grants}', { grants: grants.map((grant) => t(GRANT_LABELS[grant])).join(', ') })}
          </p>
        )}
        <p className="hint">
          {seenAt
            ? t('Paired {pairedAt}, last seen {seenAt}', { pairedAt: formatWhen(pairedAt), seenAt: formatWhen(seenAt) })
            : t('Paired {pairedAt}, never seen', { pairedAt: formatWhen(pairedAt) })}
        </p>
      </div>
      <div className="row">
        <Button aria-label={t('Rename {name}', { name })} onClick={() => setNewName(name)}>
          {t('Rename')}
        </Button>
        <Button aria-label={t('Room and access of {name}', { name })} onClick={() => setChanging(true)}>
          {t('Room and access')}
        </Button>
        {!isThis && (
          <Button aria-label={t('Revoke {name}', { name })} onClick={() => action.run(revoke)}>
            {t('Revoke')}
          </Button>
        )}
      </div>
    </div>
  );
}

export function Devices(): ReactNode {
  const { data, error } = useQuery('device.list', {}, 'devices');
  const action = useAction(data?.devices.map(({ id }) => id));
  return (
    <section className="card stack" aria-label={t('Devices')}>
      <div>
        <h2>{t('Devices')}</h2>
        <p className="hint">
          {t(
            'Revoking one disconnects it. One that may only talk makes requests, and cannot change settings or read other conversations.',
          )}
        </p>
      </div>
      <Problem>{error}</Problem>
      {data?.devices.map((device) => (
        <DeviceRow key={device.id} device={device} action={action} />
      ))}
      <Outcome action={action} />
      <PairForm />
    </section>
  );
}
