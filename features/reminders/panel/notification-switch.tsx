import { type ReactNode, useState } from 'react';
import { Button, focusPage, Icon, notificationPermission } from '#ui/index.ts';

const STATES = {
  default: 'This browser can notify you of reminders and timers while a Sayso tab is open.',
  granted: 'This browser notifies you of reminders and timers while a Sayso tab is open.',
  denied: 'Notifications are blocked. Allow them in this browser’s settings for the site.',
  absent: 'Notifications need a desktop browser, on localhost or HTTPS.',
};

export function NotificationSwitch(): ReactNode {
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
