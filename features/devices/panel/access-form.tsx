import { type ReactNode, useState } from 'react';
import { type Action, Button, Choice, Field, Form, phrase, t, translated, usePanel } from '#ui/index.ts';
import type { Device } from '../protocol.ts';
import { Grants } from './grants.tsx';

export const KINDS = { talk: phrase('Talk only'), all: phrase('Everything') };

export function AccessForm({ device, action, onDone }: { device: Device; action: Action; onDone(): void }): ReactNode {
  const { client } = usePanel();
  const [room, setRoom] = useState(device.room ?? '');
  const [kind, setKind] = useState<keyof typeof KINDS>(device.talkOnly ? 'talk' : 'all');
  const [grants, setGrants] = useState(device.grants);

  async function save(): Promise<string> {
    const limits = kind === 'talk' ? { talkOnly: true as const, grants } : {};
    await client.call('device.update', { id: device.id, room: room.trim() || null, ...limits });
    onDone();
    return t('Changed {name}.', { name: device.name });
  }
  return (
    <Form className="stack" aria-label={device.name} onSubmit={() => action.run(save)}>
      <h3 className="device">{device.name}</h3>
      <Field label={t('Room')} autoFocus maxLength={100} value={room} onValue={setRoom} />
      {!device.talkOnly && <Choice label={t('Access')} value={kind} choices={translated(KINDS)} onValue={setKind} />}
      {!device.talkOnly && kind === 'talk' && (
        <p className="hint">{t('To get everything back, it has to be paired again.')}</p>
      )}
      {kind === 'talk' && <Grants value={grants} onValue={setGrants} />}
      <div className="row">
        <Button type="submit" className="primary">
          {t('Save')}
        </Button>
        <Button onClick={onDone}>{t('Cancel')}</Button>
      </div>
    </Form>
  );
}
