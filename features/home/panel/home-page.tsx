import './home.css';
import { type ReactNode, useState } from 'react';
import {
  Button,
  type Chat,
  ColumnPage,
  formatDate,
  IconButton,
  Problem,
  phrase,
  t,
  usePanel,
  useQuery,
} from '#ui/index.ts';
import type { ShownDevice } from '../protocol.ts';
import { ConnectForm } from './connect-form.tsx';

const MAX_SHOWN = 200;
const NO_AREA = phrase('In no area');

type Press = Chat['press'];

const byArea = ({ area: a }: ShownDevice, { area: b }: ShownDevice): number =>
  a && b ? a.localeCompare(b) : Number(!a) - Number(!b);

function DeviceRow({ device: { id, name, state, isOn }, press }: { device: ShownDevice; press: Press }): ReactNode {
  const action = isOn ? 'off' : 'on';
  const label = isOn ? t('Turn off {name}', { name }) : t('Turn on {name}', { name });
  return (
    <li>
      <span dir="auto">
        {name} <small>{state}</small>
      </span>
      {isOn !== null && (
        <Button
          className="small"
          aria-label={label}
          onClick={() => press(label, { tool: 'home_control', arguments: { action, entities: [id] } })}
        >
          {isOn ? t('Turn off') : t('Turn on')}
        </Button>
      )}
    </li>
  );
}

function Areas({ devices, press }: { devices: ShownDevice[]; press: Press }): ReactNode {
  const [sought, setSought] = useState('');
  const found = devices.filter(({ name, area }) =>
    `${area ?? ''} ${name}`.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  // Home Assistant lists devices by kind, so a large home's first ones would all be sensors.
  const shown = found.toSorted(byArea).slice(0, MAX_SHOWN);
  const areas = [...new Set(shown.flatMap(({ area }) => area ?? []))].sort();
  return (
    <>
      <input
        type="search"
        aria-label={t('Find a device')}
        placeholder={t('Find a device or an area')}
        value={sought}
        onChange={({ target }) => setSought(target.value)}
      />
      {found.length === 0 && <p className="empty">{t('Nothing has that name.')}</p>}
      <div className="areas">
        {[...areas, ...(shown.some(({ area }) => !area) ? [null] : [])].map((area) => (
          <section key={area} className="card home-rows" aria-label={area ?? t(NO_AREA)}>
            <h2 dir="auto">{area ?? t(NO_AREA)}</h2>
            <ul>
              {shown.map(
                (device) => device.area === area && <DeviceRow key={device.id} device={device} press={press} />,
              )}
            </ul>
          </section>
        ))}
      </div>
      {found.length > shown.length && (
        <p className="lead">{t('Search to find the other {count, number}.', { count: found.length - shown.length })}</p>
      )}
    </>
  );
}

export function HomePage(): ReactNode {
  const { press } = usePanel().chat;
  const { data, error } = useQuery('home.status', {}, 'home');

  return (
    <ColumnPage title={t('Home')}>
      <p className="lead">
        {t('Sayso sees what Home Assistant exposes to Assist. Try “turn off the kitchen lights in ten minutes”.')}
      </p>
      <Problem>{error ?? data?.problem ?? undefined}</Problem>
      {data && data.planned.length > 0 && (
        <section className="card home-rows" aria-label={t('Planned')}>
          <h2>{t('Planned')}</h2>
          <ul>
            {data.planned.map(({ id, what, dueAt }) => (
              <li key={id}>
                <span dir="auto">
                  {what} <small>{formatDate(dueAt, { weekday: 'short', hour: 'numeric', minute: '2-digit' })}</small>
                </span>
                <IconButton
                  icon="close"
                  className="small"
                  label={t('Cancel: {what}', { what })}
                  onClick={() =>
                    press(t('Cancel: {what}', { what }), { tool: 'home_cancel', arguments: { ids: [id] } })
                  }
                />
              </li>
            ))}
          </ul>
        </section>
      )}
      {data && data.devices.length > 0 && <Areas devices={data.devices} press={press} />}
      {data?.url && !data.problem && data.devices.length === 0 && (
        <p className="empty">
          {t('Nothing is exposed yet. Choose devices in Home Assistant, under Settings and Voice assistants.')}
        </p>
      )}
      {data && <ConnectForm connectedTo={data.url} />}
    </ColumnPage>
  );
}
