import { type ReactNode, useState } from 'react';
import { renderSVG } from 'uqr';
import type { Grant } from '#protocol/index';
import {
  Button,
  Choice,
  CopyButton,
  Field,
  Form,
  Problem,
  rich,
  t,
  translated,
  useAction,
  usePanel,
} from '#ui/index.ts';
import { KINDS } from './access-form.tsx';
import { Grants } from './grants.tsx';

function Invitation({ link }: { link: string }): ReactNode {
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return (
    <div className="stack tight invitation">
      <p>{t('Open this link on the device within 15 minutes. It works once.')}</p>
      <p className="row">
        <code className="device">{link}</code> <CopyButton text={link} label={t('Copy the link')} />
      </p>
      {isLocal ? (
        <p className="hint">
          {rich(
            'This address reaches only this machine. For another device, start Sayso with <code>sayso serve --lan</code>, and pair from the address that it prints.',
          )}
        </p>
      ) : (
        <img
          alt={t('The link as a QR code')}
          src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 2 }))}`}
        />
      )}
    </div>
  );
}

export function PairForm(): ReactNode {
  const { client } = usePanel();
  const action = useAction();
  const [isOpen, setOpen] = useState(false);
  const [kind, setKind] = useState<keyof typeof KINDS>('talk');
  const [room, setRoom] = useState('');
  const [grants, setGrants] = useState<Grant[]>([]);
  const [link, setLink] = useState<string>();

  async function invite(): Promise<undefined> {
    const { code } = await client.call('device.invite', { room: room.trim() || null, grants });
    setLink(`${location.origin}/#login=${code}`);
    setOpen(false);
  }
  if (!isOpen) {
    return (
      <>
        <div role="status">{link && <Invitation link={link} />}</div>
        <div className="row">
          <Button onClick={() => setOpen(true)}>{t('Pair a device')}</Button>
        </div>
      </>
    );
  }
  return (
    <Form className="stack" aria-label={t('Pair a device')} onSubmit={() => action.run(invite)}>
      <h3>{t('Pair a device')}</h3>
      <Choice label={t('Access')} value={kind} choices={translated(KINDS)} onValue={setKind} />
      {kind === 'talk' ? (
        <>
          <Field
            label={t('Room')}
            hint={t('Where “the lights” are.')}
            autoFocus
            maxLength={100}
            value={room}
            onValue={setRoom}
          />
          <Grants value={grants} onValue={setGrants} />
        </>
      ) : (
        <p>
          {rich(
            'Such a device can run programs on the host, so its link comes only from there: run <code>sayso link</code>.',
          )}
        </p>
      )}
      <Problem>{action.error}</Problem>
      <div className="row">
        {kind === 'talk' && (
          <Button type="submit" className="primary">
            {t('Make a link')}
          </Button>
        )}
        <Button onClick={() => setOpen(false)}>{t('Cancel')}</Button>
      </div>
    </Form>
  );
}
