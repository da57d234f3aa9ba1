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
import type { CalendarAccount } from '../protocol.ts';

const EMPTY = { name: '', url: '', user: '', password: '' };

function AccountRow({ account, action }: { account: CalendarAccount; action: Action }): ReactNode {
  const { name, host, syncedAt, problem, calendars, contacts, unreadable } = account;
  const { client } = usePanel();
  const remove = (): Promise<string> =>
    client.call('calendar.remove', { name }).then(() => t('Disconnected {name}.', { name }));
  const facts = [
    calendars.map((one) => (one.writable ? one.name : t('{name} (read-only)', { name: one.name }))).join(', ') ||
      t('No calendars'),
    contacts > 0 && t('Contacts: {contacts}', { contacts }),
    unreadable > 0 && t('Events that cannot be read: {unreadable}', { unreadable }),
    syncedAt ? t('Read {syncedAt}', { syncedAt: formatWhen(syncedAt) }) : t('Never read'),
  ];
  return (
    <div className="row apart">
      <div>
        {name} <span className="tag">{host}</span>
        <p className="hint">{facts.filter(Boolean).join('. ')}.</p>
        <Problem>{problem ?? undefined}</Problem>
      </div>
      <Button aria-label={t('Disconnect {name}', { name })} onClick={() => action.run(remove)}>
        {t('Disconnect')}
      </Button>
    </div>
  );
}

export function Calendars(): ReactNode {
  const { client } = usePanel();
  const { data, error } = useQuery('calendar.list', {}, 'calendar');
  const [entry, setEntry] = useState(EMPTY);
  const action = useAction(data?.accounts.map(({ name }) => name));
  const isTaken = data?.accounts.some(({ name }) => name.toLowerCase() === entry.name.trim().toLowerCase());
  const bound = (field: keyof typeof EMPTY) => ({
    value: entry[field],
    onValue: (value: string) => setEntry({ ...entry, [field]: value }),
  });

  async function connect(): Promise<string> {
    const { account } = await client.call('calendar.add', entry);
    setEntry(EMPTY);
    return t('Connected {name}.', { name: account.name });
  }

  return (
    <Form className="card stack" aria-label={t('Calendars')} onSubmit={() => action.run(connect)}>
      <div>
        <h2>{t('Calendars')}</h2>
        <p className="hint">
          {t(
            'Connect a CalDAV account, such as iCloud, Nextcloud or Fastmail, with its contacts. For Google, Outlook or a school, give the calendar’s .ics address, which Sayso can only read.',
          )}
        </p>
      </div>
      <Problem>{error}</Problem>
      {data?.accounts.map((account) => (
        <AccountRow key={account.name} account={account} action={action} />
      ))}
      <div className="fields">
        <Field
          label={t('Calendar name')}
          hint={isTaken ? t('This replaces the calendar that has that name.') : t('One that you would say aloud.')}
          required
          maxLength={64}
          {...bound('name')}
        />
        <Field
          label={t('Calendar address')}
          hint={t('Such as https://caldav.icloud.com')}
          required
          autoComplete="off"
          {...bound('url')}
        />
        <Field
          label={t('Calendar user')}
          hint={t('An .ics address needs none.')}
          autoComplete="off"
          {...bound('user')}
        />
        <Field
          label={t('Calendar password')}
          hint={t('Most providers need an app password.')}
          type="password"
          autoComplete="new-password"
          {...bound('password')}
        />
      </div>
      <Outcome action={action} />
      <div className="row">
        <Button type="submit" className="primary">
          {action.busy ? t('Connecting…') : t('Connect calendar')}
        </Button>
      </div>
    </Form>
  );
}
