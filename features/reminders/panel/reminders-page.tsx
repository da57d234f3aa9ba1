import type { ReactNode } from 'react';
import {
  Button,
  ColumnPage,
  capitalised,
  focusPage,
  Outcome,
  Problem,
  useAction,
  usePanel,
  useQuery,
} from '#ui/index.ts';
import { NotificationSwitch } from './notification-switch.tsx';

export function RemindersPage(): ReactNode {
  const { client } = usePanel();
  const { data, error } = useQuery('reminder.list', { state: 'scheduled' }, 'reminders');
  const zone = useQuery('settings.list', {}, 'settings').data?.settings.find(({ name }) => name === 'timeZone');
  const action = useAction();

  async function cancel(id: string): Promise<string> {
    const { say } = await client.call('reminder.cancel', { id });
    focusPage();
    return say;
  }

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
      <Outcome action={action} />
      {data?.reminders.length === 0 && <p className="empty">Nothing is scheduled.</p>}
      <ul className="card entries" aria-label="Scheduled">
        {data?.reminders.map(({ id, kind, text, when, tools }) => (
          <li key={id}>
            <div>
              <p>
                <strong dir="auto">{capitalised(text) || 'Alarm'}</strong>{' '}
                {kind === 'routine' && <span className="tag good">routine</span>}
              </p>
              <p className="hint">
                {capitalised(when)}
                {tools.length > 0 && ` · may use ${tools.join(', ')}`}
              </p>
            </div>
            <Button
              className="small"
              aria-label={`Cancel ${text || when}`}
              onClick={() => action.run(() => cancel(id))}
            >
              Cancel
            </Button>
          </li>
        ))}
      </ul>
      <NotificationSwitch />
    </ColumnPage>
  );
}
