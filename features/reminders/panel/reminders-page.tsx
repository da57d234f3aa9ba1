import { type ReactNode, useState } from 'react';
import {
  Button,
  ColumnPage,
  capitalised,
  focusPage,
  Icon,
  linkTo,
  notificationPermission,
  Problem,
  phrase,
  rich,
  t,
  toolInWords,
  useLingering,
  usePanel,
  useQuery,
} from '#ui/index.ts';
import type { Reminder } from '../protocol.ts';
import { EditReminder, NewReminder } from './reminder-form.tsx';

const NONE: Reminder[] = [];

const STATES = {
  default: phrase('This browser can notify you of reminders and timers while a Sayso tab is open.'),
  granted: phrase('This browser notifies you of reminders and timers while a Sayso tab is open.'),
  denied: phrase('Notifications are blocked. Allow them in this browser’s settings for the site.'),
  absent: phrase('Notifications need a desktop browser, on localhost or HTTPS.'),
};

function NotificationSwitch(): ReactNode {
  const [permission, setPermission] = useState(notificationPermission);
  return (
    <section className="card stack tight">
      <h2>{t('Notifications')}</h2>
      <p className="hint">
        <span role="status">{t(STATES[permission ?? 'absent'])}</span>{' '}
        {rich('To reach a phone, set a webhook in <a>Settings</a>.', { a: linkTo('#/settings') })}
      </p>
      {permission === 'default' && (
        <div className="row">
          <Button onClick={() => Notification.requestPermission().then(setPermission).then(focusPage)}>
            <Icon name="bell" /> {t('Turn on notifications')}
          </Button>
        </div>
      )}
    </section>
  );
}

function ReminderRow({ reminder }: { reminder: Reminder }): ReactNode {
  const { chat } = usePanel();
  const { id, kind, text, when, tools } = reminder;
  const [isEditing, setEditing] = useState(false);
  function stopEditing(): void {
    setEditing(false);
    focusPage();
  }
  async function cancel(): Promise<void> {
    if (
      await chat.press(kind === 'routine' ? t('Cancel a routine') : t('Cancel a reminder'), {
        tool: 'reminder_cancel',
        arguments: { chosen: [{ id }] },
      })
    )
      focusPage();
  }

  if (isEditing) return <EditReminder reminder={reminder} onClose={stopEditing} />;
  return (
    <>
      <div style={{ flex: 1 }}>
        <p>
          <strong dir="auto">{capitalised(text) || t('Alarm')}</strong>{' '}
          {kind === 'routine' && <span className="tag good">{t('routine')}</span>}
        </p>
        <p className="hint">
          {capitalised(when)}
          {tools.length > 0 &&
            ` · ${t('Allowed: {tools}', { tools: [...new Set(tools.map(toolInWords))].join(', ') })}`}
        </p>
      </div>
      <Button className="small" aria-label={t('Edit {name}', { name: text || when })} onClick={() => setEditing(true)}>
        {t('Edit')}
      </Button>
      <Button className="small" aria-label={t('Cancel {name}', { name: text || when })} onClick={cancel}>
        {t('scheduled|Cancel')}
      </Button>
    </>
  );
}

export function RemindersPage(): ReactNode {
  const { data, error } = useQuery('reminder.list', { state: 'scheduled' }, 'reminders');
  const zone = useQuery('settings.list', {}, 'settings').data?.settings.find(({ name }) => name === 'timeZone');
  const shown = useLingering(data?.reminders ?? NONE);

  return (
    <ColumnPage title={t('Reminders')}>
      <p className="lead">
        {t(
          'Say or type “remind me on Friday at nine to call the bank”, or for a routine, “every weekday at seven, tell me the weather”.',
        )}
      </p>
      {zone && (
        <p className="hint">
          {zone.source === 'default'
            ? t('Times are in {zone}, the time zone of this device.', { zone: String(zone.value) })
            : t('Times are in {zone}, as set in Settings.', { zone: String(zone.value) })}
        </p>
      )}
      <Problem>{error}</Problem>
      <NewReminder />
      {data && shown.length === 0 && <p className="empty">{t('Nothing is scheduled.')}</p>}
      <ul className="card entries" aria-label={t('Scheduled')}>
        {shown.map(({ row, attributes }) => (
          <li key={row.id} {...attributes}>
            <ReminderRow reminder={row} />
          </li>
        ))}
      </ul>
      <NotificationSwitch />
    </ColumnPage>
  );
}
