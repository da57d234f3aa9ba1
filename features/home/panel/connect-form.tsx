import { type ReactNode, useState } from 'react';
import { Button, Field, Form, Outcome, pastedToken, t, useAction, usePanel } from '#ui/index.ts';

/** Nothing is stored unless Home Assistant answers. */
export function ConnectForm({ connectedTo }: { connectedTo: string | null }): ReactNode {
  const { client } = usePanel();
  const [url, setUrl] = useState(connectedTo ?? '');
  const [token, setToken] = useState('');
  const action = useAction();
  const save = (homeAssistantUrl: string | null, homeAssistantToken: string | null): Promise<unknown> =>
    client.call('settings.save', { changes: { homeAssistantUrl, homeAssistantToken } });

  function connect(): void {
    action.run(async () => {
      const { say } = await client.call('home.test', { url: url.trim(), token: pastedToken(token) });
      await save(new URL(url).origin, pastedToken(token));
      setToken('');
      return say;
    });
  }

  return (
    <Form className="card stack" aria-label={t('Connection')} onSubmit={connect}>
      <h2>{connectedTo ? t('Connection') : t('Connect Home Assistant')}</h2>
      <Field
        label={t('Address')}
        type="url"
        required
        placeholder="http://homeassistant.local:8123"
        value={url}
        onValue={setUrl}
      />
      <Field
        label={t('Token')}
        type="password"
        autoComplete="off"
        required
        hint={t(
          "In Home Assistant, open an administrator's profile, and make a long-lived access token under Security.",
        )}
        value={token}
        onValue={setToken}
      />
      <Outcome action={action} />
      <div className="row">
        <Button type="submit" className="primary" aria-busy={action.busy}>
          {action.busy ? t('Testing…') : t('Test and connect')}
        </Button>
        {connectedTo && (
          <Button
            onClick={() => action.run(() => save(null, null).then(() => t('Disconnected, and the token is deleted.')))}
          >
            {t('Disconnect')}
          </Button>
        )}
      </div>
    </Form>
  );
}
