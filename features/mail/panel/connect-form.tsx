import { type ReactNode, useState } from 'react';
import { type Action, Button, Field, Form, usePanel } from '#ui/index.ts';
import type { NewAccount } from '../protocol.ts';
import { providerOf } from '../providers.ts';

export function ConnectForm({ action, onClose }: { action: Action; onClose(): void }): ReactNode {
  const { client } = usePanel();
  const [given, setGiven] = useState<NewAccount>({ address: '', password: '' });
  const field = (name: keyof NewAccount) => ({
    value: given[name] ?? '',
    onValue: (value: string) => setGiven((before) => ({ ...before, [name]: value })),
  });
  const provider = providerOf(given.address.trim());
  const serverHint = provider ? `Leave it empty for ${provider.name}.` : 'A host, or host:port.';
  const passwordHint = provider?.onlyOAuth
    ? `${provider.name} allows only OAuth, so it cannot be connected.`
    : provider?.appPasswords
      ? `${provider.name} needs an app password. Make one at ${provider.appPasswords}.`
      : 'Use an app password if your provider has them.';

  async function connect(): Promise<string> {
    const { address } = await client.call('mail.add', given);
    onClose();
    return `Connected ${address}.`;
  }

  return (
    <Form className="stack" aria-label="Connect a mail account" onSubmit={() => action.run(connect)}>
      <div className="fields">
        <Field label="Mail address" type="email" autoFocus required {...field('address')} />
        <Field
          label="App password"
          type="password"
          autoComplete="new-password"
          required
          hint={passwordHint}
          {...field('password')}
        />
        <Field label="IMAP server" required={!provider} hint={serverHint} {...field('imap')} />
        <Field label="SMTP server" required={!provider} hint={serverHint} {...field('smtp')} />
        <Field label="Your name" hint="Recipients see it." {...field('fullName')} />
        <Field label="User name" hint="Only if it is not the address." {...field('user')} />
      </div>
      <Field
        label="Certificate"
        lines={2}
        hint="Only for a private server: the certificate of its authority, as PEM."
        {...field('authority')}
      />
      <div className="row">
        <Button type="submit" className="primary" disabled={action.busy}>
          {action.busy ? 'Testing…' : 'Test and connect'}
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Form>
  );
}
