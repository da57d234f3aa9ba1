import { type ReactNode, useState } from 'react';
import {
  Button,
  ColumnPage,
  capitalised,
  focusPage,
  Icon,
  notificationPermission,
  Problem,
  useLingering,
  usePanel,
  useQuery,
} from '#ui/index.ts';
import type { Reminder } from '../protocol.ts';
import { EditReminder, NewReminder } from './reminder-form.tsx';

const NONE: Reminder[] = [];

const STATES = {
  default: 'This browser can notify you of reminders and timers while a Sayso tab is open.',
  granted: 'This browser notifies you of reminders and timers while a Sayso tab is open.',
  denied: 'Notifications are blocked. Allow them in this browser’s settings for the site.',
  absent: 'Notifications need a desktop browser, on localhost or HTTPS.',
};

function NotificationSwitch(): ReactNode {
  const [permission, setPermission] = useState(notificationPermission);
  return (
    <section className="card stack tight">
      <h2>Notifications</h2>
      <p className="hint">
        <span role="status">{STATES[permission ?? 'absent']}</span> To reach a phone, set a webhook in{' '}
        <a href="#/settings">Settings</a>.
      </p>
      {permission === 'default' && (
        <div className="row">
          <Button onClick={() => Notification.requestPermission().then(setPermission).then(focusPage)}>
            <Icon name="bell" /> Turn on notifications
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
    if (await chat.press(`Cancel a ${kind}`, { tool: 'reminder_cancel', arguments: { chosen: [{ id }] } })) focusPage();
  }

  if (isEditing) return <EditReminder reminder={reminder} onClose={stopEditing} />;
  return (
    <>
      <div style={{ flex: 1 }}>
        <p>
          <strong dir="auto">{capitalised(text) || 'Alarm'}</strong>{' '}
          {kind === 'routine' && <span className="tag good">routine</span>}
        </p>
        <p className="hint">
          {capitalised(when)}
          {tools.length > 0 && ` · may use ${tools.join(', ')}`}
        </p>
      </div>
      <Button className="small" aria-label={`Edit ${text || when}`} onClick={() => setEditing(true)}>
        Edit
      </Button>
      <Button className="small" aria-label={`Cancel ${text || when}`} onClick={cancel}>
        Cancel
      </Button>
    </>
  );
}

export function RemindersPage(): ReactNode {
  const { data, error } = useQuery('reminder.list', { state: 'scheduled' }, 'reminders');
  const zone = useQuery('settings.list', {}, 'settings').data?.settings.find(({ name }) => name === 'timeZone');
  const shown = useLingering(data?.reminders ?? NONE);

  return (
    <ColumnPage title="Reminders">
      <p className="lead">
        Say or type “remind me on Friday at nine to call the bank”, or for a routine, “every weekday at seven, tell me
        the weather”.
      </p>
      {zone && (
        <p className="hint">
          Times are in {zone.value}, {zone.source === 'default' ? 'the time zone of this device' : 'as set in Settings'}
          .
        </p>
      )}
      <Problem>{error}</Problem>
      <NewReminder />
      {data && shown.length === 0 && <p className="empty">Nothing is scheduled.</p>}
      <ul className="card entries" aria-label="Scheduled">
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
