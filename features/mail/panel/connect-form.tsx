import { type ReactNode, useState } from 'react';
import { type Action, Button, Field, Form, t, usePanel } from '#ui/index.ts';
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
  const serverHint = provider ? t('Leave it empty for {name}.', { name: provider.name }) : t('A host, or host:port.');
  const passwordHint = provider?.onlyOAuth
    ? t('{name} allows only OAuth, so it cannot be connected.', { name: provider.name })
    : provider?.appPasswords
      ? t('{name} needs an app password. Make one at {appPasswords}.', {
          name: provider.name,
          appPasswords: provider.appPasswords,
        })
      : t('Use an app password if your provider has them.');

  async function connect(): Promise<string> {
    const { address } = await client.call('mail.add', given);
    onClose();
    return t('Connected {address}.', { address });
  }

  return (
    <Form className="stack" aria-label={t('Connect a mail account')} onSubmit={() => action.run(connect)}>
      <div className="fields">
        <Field label={t('Mail address')} type="email" autoFocus required {...field('address')} />
        <Field
          label={t('App password')}
          type="password"
          autoComplete="new-password"
          required
          hint={passwordHint}
          {...field('password')}
        />
        <Field label={t('IMAP server')} required={!provider} hint={serverHint} {...field('imap')} />
        <Field label={t('SMTP server')} required={!provider} hint={serverHint} {...field('smtp')} />
        <Field label={t('Your name')} hint={t('Recipients see it.')} {...field('fullName')} />
        <Field label={t('User name')} hint={t('Only if it is not the address.')} {...field('user')} />
      </div>
      <Field
        label={t('Certificate')}
        lines={2}
        hint={t('Only for a private server: the certificate of its authority, as PEM.')}
        {...field('authority')}
      />
      <div className="row">
        <Button type="submit" className="primary" disabled={action.busy}>
          {action.busy ? t('Testing…') : t('Test and connect')}
        </Button>
        <Button onClick={onClose}>{t('Cancel')}</Button>
      </div>
    </Form>
  );
}
