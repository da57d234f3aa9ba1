import './mail.css';
import { type ReactNode, useState } from 'react';
import { type Action, Button, Outcome, Problem, RemoveButton, t, useAction, usePanel, useQuery } from '#ui/index.ts';
import type { ShownAccount } from '../protocol.ts';
import { ConnectForm } from './connect-form.tsx';

function AccountRow({ account, action }: { account: ShownAccount; action: Action }): ReactNode {
  const { name, address, imap, smtp } = account;
  const { client } = usePanel();
  const test = (): Promise<string> =>
    client.call('mail.test', { name }).then(() => t('Both servers accepted the login.'));
  const remove = (): Promise<string> => client.call('mail.remove', { name }).then(() => t('Removed {name}.', { name }));
  return (
    <div className="row apart">
      <div className="mail-account">
        {name} {name !== address && <span className="tag">{address}</span>}
        <p className="hint">{t('Reads from {imap}, sends through {smtp}', { imap, smtp })}</p>
      </div>
      <div className="row">
        <Button
          className="small"
          aria-label={t('Test {name}', { name })}
          disabled={action.busy}
          onClick={() => action.run(test)}
        >
          {t('Test')}
        </Button>
        <RemoveButton
          what={name}
          loss={t('Sayso deletes its password. The mail stays on the server.')}
          onRemove={() => action.run(remove)}
        />
      </div>
    </div>
  );
}

export function MailAccounts(): ReactNode {
  const { data, error } = useQuery('mail.list', {}, 'mail');
  const [isAdding, setIsAdding] = useState(false);
  const action = useAction(data?.accounts.map(({ name }) => name));
  return (
    <section className="card stack" aria-label={t('Mail')}>
      <div>
        <h2>{t('Mail')}</h2>
        <p className="hint">
          {t('Sayso reads your mail when you ask, keeps no copy of the mailbox, and always asks before it sends.')}
        </p>
      </div>
      <Problem>{error}</Problem>
      {data?.accounts.map((account) => (
        <AccountRow key={account.name} account={account} action={action} />
      ))}
      {isAdding ? (
        <ConnectForm action={action} onClose={() => setIsAdding(false)} />
      ) : (
        <div className="row">
          <Button onClick={() => setIsAdding(true)}>{t('Connect a mail account')}</Button>
        </div>
      )}
      <Outcome action={action} />
    </section>
  );
}
