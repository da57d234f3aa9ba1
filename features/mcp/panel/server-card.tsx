import { type ReactNode, useState } from 'react';
import { Button, Dialog, focusPage, Notice, Outcome, phrase, t, useAction, usePanel } from '#ui/index.ts';
import type { McpServer } from '../protocol.ts';
import { EditServer } from './edit-server.tsx';

const STATES: Record<McpServer['state'], { label: string; tone: string }> = {
  connecting: { label: phrase('Connecting'), tone: 'plain' },
  connected: { label: phrase('Connected'), tone: 'good' },
  'needs-login': { label: phrase('Needs a login'), tone: 'warning' },
  'logging-in': { label: phrase('Logging in'), tone: 'warning' },
  failed: { label: phrase('Failed'), tone: 'bad' },
  disabled: { label: phrase('Disabled'), tone: 'plain' },
};

function Tools({ server: { tools, trustReadOnly } }: { server: McpServer }): ReactNode {
  if (tools.length === 0) return null;
  return (
    <details>
      <summary>{t('{count, plural, one {# tool} other {# tools}}', { count: tools.length })}</summary>
      <ul className="entries">
        {tools.map(({ name, description, readOnly }) => (
          <li key={name}>
            <div>
              <code>{name}</code>
              <p className="hint" dir="auto">
                {description}
              </p>
            </div>
            <span className="tag">{readOnly && trustReadOnly ? t('only reads') : t('needs approval')}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}

interface ServerCardProps {
  server: McpServer;
  editing: boolean;
  onEditing(editing: boolean): void;
}

export function ServerCard({ server, editing, onEditing }: ServerCardProps): ReactNode {
  const { client } = usePanel();
  const { name, target, state, error, task } = server;
  const [removing, setRemoving] = useState(false);
  const [loginUrl, setLoginUrl] = useState<string | null>(null);
  const action = useAction();

  async function logIn(): Promise<string> {
    const { url } = await client.call('mcp.login', { name });
    setLoginUrl(url);
    return url ? t('Open the login page in a browser on the host’s machine.') : t('It needs no login.');
  }
  async function remove(): Promise<undefined> {
    setRemoving(false);
    await client.call('mcp.remove', { name });
    onEditing(false);
    focusPage();
  }

  return (
    <section className="card stack tight" aria-label={name}>
      <div className="row apart">
        <h2>{name}</h2>
        <span role="status" className={`tag ${STATES[state].tone}`}>
          {t(STATES[state].label)}
        </span>
      </div>
      <code className="lead">{target}</code>
      {error && <Notice tone={state === 'failed' ? 'bad' : 'warning'}>{error}</Notice>}
      <Tools server={server} />
      {(state !== 'connected' || action.error) && <Outcome action={action} />}
      {editing && <EditServer name={name} onClose={() => onEditing(false)} />}
      <div className="row">
        {!editing && <Button onClick={() => onEditing(true)}>{t('Edit')}</Button>}
        {(state === 'needs-login' || state === 'logging-in') && (
          <Button onClick={() => action.run(logIn)}>{t('Log in')}</Button>
        )}
        {state === 'logging-in' && loginUrl && (
          <a className="button primary" href={loginUrl} target="_blank" rel="noreferrer">
            {t('Open the login page')}
          </a>
        )}
        {task && (
          <a className="button" href={`#/tasks/${encodeURIComponent(task)}`}>
            {t('Edit its task')}
          </a>
        )}
        <Button aria-haspopup="dialog" onClick={() => setRemoving(true)}>
          {t('Remove')}
        </Button>
      </div>
      {removing && (
        <Dialog title={t('Remove this server?')} className="prompt" onClose={() => setRemoving(false)}>
          <div className="stack">
            <p>{t('This removes {name}, its login, and its task unless you edited that.', { name })}</p>
            <Button className="danger" onClick={() => action.run(remove)}>
              {t('Remove the server')}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
