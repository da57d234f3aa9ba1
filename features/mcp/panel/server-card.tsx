import { type ReactNode, useState } from 'react';
import { Button, Dialog, focusPage, Notice, Outcome, useAction, usePanel } from '#ui/index.ts';
import type { McpServer } from '../protocol.ts';
import { EditServer } from './edit-server.tsx';

const STATES: Record<McpServer['state'], { label: string; tone: string }> = {
  connecting: { label: 'Connecting', tone: 'plain' },
  connected: { label: 'Connected', tone: 'good' },
  'needs-login': { label: 'Needs a login', tone: 'warning' },
  'logging-in': { label: 'Logging in', tone: 'warning' },
  failed: { label: 'Failed', tone: 'bad' },
  disabled: { label: 'Disabled', tone: 'plain' },
};

function Tools({ server: { tools, trustReadOnly } }: { server: McpServer }): ReactNode {
  if (tools.length === 0) return null;
  return (
    <details>
      <summary>{tools.length === 1 ? '1 tool' : `${tools.length} tools`}</summary>
      <ul className="entries">
        {tools.map(({ name, description, readOnly }) => (
          <li key={name}>
            <div>
              <code>{name}</code>
              <p className="hint" dir="auto">
                {description}
              </p>
            </div>
            <span className="tag">{readOnly && trustReadOnly ? 'only reads' : 'needs approval'}</span>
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
    return url ? 'Open the login page in a browser on the host’s machine.' : 'It needs no login.';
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
          {STATES[state].label}
        </span>
      </div>
      <code className="lead">{target}</code>
      {error && <Notice tone={state === 'failed' ? 'bad' : 'warning'}>{error}</Notice>}
      <Tools server={server} />
      {(state !== 'connected' || action.error) && <Outcome action={action} />}
      {editing && <EditServer name={name} onClose={() => onEditing(false)} />}
      <div className="row">
        {!editing && <Button onClick={() => onEditing(true)}>Edit</Button>}
        {(state === 'needs-login' || state === 'logging-in') && (
          <Button onClick={() => action.run(logIn)}>Log in</Button>
        )}
        {state === 'logging-in' && loginUrl && (
          <a className="button primary" href={loginUrl} target="_blank" rel="noreferrer">
            Open the login page
          </a>
        )}
        {task && (
          <a className="button" href={`#/tasks/${encodeURIComponent(task)}`}>
            Edit its task
          </a>
        )}
        <Button aria-haspopup="dialog" onClick={() => setRemoving(true)}>
          Remove
        </Button>
      </div>
      {removing && (
        <Dialog title="Remove this server?" className="prompt" onClose={() => setRemoving(false)}>
          <div className="stack">
            <p>This removes {name}, its login, and its task unless you edited that.</p>
            <Button className="danger" onClick={() => action.run(remove)}>
              Remove the server
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
