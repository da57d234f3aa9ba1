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
import type { CalendarAccount } from '../protocol.ts';

const EMPTY = { name: '', url: '', user: '', password: '' };

function AccountRow({ account, action }: { account: CalendarAccount; action: Action }): ReactNode {
  const { name, host, syncedAt, problem, calendars, contacts, unreadable } = account;
  const { client } = usePanel();
  const remove = (): Promise<string> => client.call('calendar.remove', { name }).then(() => `Disconnected ${name}.`);
  const facts = [
    calendars.map((one) => `${one.name}${one.writable ? '' : ' (read-only)'}`).join(', ') || 'No calendars',
    contacts > 0 && `Contacts: ${contacts}`,
    unreadable > 0 && `Events that cannot be read: ${unreadable}`,
    syncedAt ? `Read ${formatWhen(syncedAt)}` : 'Never read',
  ];
  return (
    <div className="row apart">
      <div>
        {name} <span className="tag">{host}</span>
        <p className="hint">{facts.filter(Boolean).join('. ')}.</p>
        <Problem>{problem ?? undefined}</Problem>
      </div>
      <Button aria-label={`Disconnect ${name}`} onClick={() => action.run(remove)}>
        Disconnect
      </Button>
    </div>
  );
}

export function Calendars(): ReactNode {
  const { client } = usePanel();
  const { data, error } = useQuery('calendar.list', {}, 'calendar');
  const [entry, setEntry] = useState(EMPTY);
  const action = useAction(data?.accounts.map(({ name }) => name));
  const bound = (field: keyof typeof EMPTY) => ({
    value: entry[field],
    onValue: (value: string) => setEntry({ ...entry, [field]: value }),
  });

  async function connect(): Promise<string> {
    const { account } = await client.call('calendar.add', entry);
    setEntry(EMPTY);
    return `Connected ${account.name}.`;
  }

  return (
    <Form className="card stack" aria-label="Calendars" onSubmit={() => action.run(connect)}>
      <div>
        <h2>Calendars</h2>
        <p className="hint">
          Connect a CalDAV account, such as iCloud, Nextcloud or Fastmail, with its contacts. For Google, Outlook or a
          school, give the calendar’s .ics address, which Sayso can only read.
        </p>
      </div>
      <Problem>{error}</Problem>
      {data?.accounts.map((account) => (
        <AccountRow key={account.name} account={account} action={action} />
      ))}
      <div className="fields">
        <Field label="Calendar name" hint="One that you would say aloud." required maxLength={64} {...bound('name')} />
        <Field
          label="Calendar address"
          hint="Such as https://caldav.icloud.com"
          required
          autoComplete="off"
          {...bound('url')}
        />
        <Field label="Calendar user" hint="An .ics address needs none." autoComplete="off" {...bound('user')} />
        <Field
          label="Calendar password"
          hint="Most providers need an app password."
          type="password"
          autoComplete="new-password"
          {...bound('password')}
        />
      </div>
      <Outcome action={action} />
      <div className="row">
        <Button type="submit" className="primary">
          {action.busy ? 'Connecting…' : 'Connect calendar'}
        </Button>
      </div>
    </Form>
  );
}
