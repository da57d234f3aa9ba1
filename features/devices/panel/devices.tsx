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
  useAction,
  usePanel,
  useQuery,
} from '#ui/index.ts';
import type { Device } from '../protocol.ts';

function DeviceRow({ device, action }: { device: Device; action: Action }): ReactNode {
  const { id, name, pairedAt, seenAt } = device;
  const { client, deviceId } = usePanel();
  const [newName, setNewName] = useState<string>();
  const isThis = id === deviceId;

  async function rename(): Promise<string> {
    await client.call('device.rename', { id, name: newName ?? name });
    setNewName(undefined);
    return 'Renamed.';
  }
  const revoke = (): Promise<string> => client.call('device.revoke', { ids: [id] }).then(() => `Revoked ${name}.`);

  if (newName !== undefined) {
    return (
      <Form className="inline-form" onSubmit={() => action.run(rename)}>
        <Field label="Device name" autoFocus required maxLength={100} value={newName} onValue={setNewName} />
        <Button type="submit" className="primary">
          Rename
        </Button>
        <Button onClick={() => setNewName(undefined)}>Cancel</Button>
      </Form>
    );
  }
  return (
    <div className="row apart">
      <div className="device">
        {name} {isThis && <span className="tag">This browser</span>}
        <p className="hint">
          Paired {formatWhen(pairedAt)}, {seenAt ? `last seen ${formatWhen(seenAt)}` : 'never seen'}
        </p>
      </div>
      <div className="row">
        <Button aria-label={`Rename ${name}`} onClick={() => setNewName(name)}>
          Rename
        </Button>
        {!isThis && (
          <Button aria-label={`Revoke ${name}`} onClick={() => action.run(revoke)}>
            Revoke
          </Button>
        )}
      </div>
    </div>
  );
}

export function Devices(): ReactNode {
  const { data, error } = useQuery('device.list', {}, 'devices');
  const action = useAction();
  return (
    <section className="card stack" aria-label="Devices">
      <div>
        <h2>Devices</h2>
        <p className="hint">
          Each has a token of its own, and revoking one disconnects it. <code>sayso link</code> pairs another.
        </p>
      </div>
      <Problem>{error}</Problem>
      {data?.devices.map((device) => (
        <DeviceRow key={device.id} device={device} action={action} />
      ))}
      <Outcome action={action} />
    </section>
  );
}
