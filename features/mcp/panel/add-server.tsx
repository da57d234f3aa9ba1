import { type ReactNode, useState } from 'react';
import { Button, Choice, Field, Form, Outcome, useAction, usePanel } from '#ui/index.ts';
import { linesOf, pairsOf } from './lines.ts';

const KINDS = { command: 'Command', url: 'URL' };
const TRUST = { '': 'Ask before every tool', trusted: 'Run tools that it marks read-only' };
const EMPTY = { name: '', command: '', args: '', env: '', url: '', headers: '', trust: '' };

export function AddServer(): ReactNode {
  const { client } = usePanel();
  const [kind, setKind] = useState<keyof typeof KINDS>('command');
  const [entry, setEntry] = useState(EMPTY);
  const action = useAction();
  const bound = (field: keyof typeof EMPTY) => ({
    value: entry[field],
    onValue: (value: string) => setEntry({ ...entry, [field]: value }),
  });

  async function add(): Promise<string> {
    const link =
      kind === 'command'
        ? { command: entry.command.trim(), args: linesOf(entry.args), env: pairsOf(entry.env, '=') }
        : { url: entry.url.trim(), headers: pairsOf(entry.headers, ':') };
    const { server } = await client.call('mcp.add', { name: entry.name, ...link, trustReadOnly: entry.trust !== '' });
    setEntry(EMPTY);
    return `Added ${server.name}.`;
  }

  return (
    <Form className="card stack" aria-label="Add a server" onSubmit={() => action.run(add)}>
      <div className="row apart">
        <h2>Add a server</h2>
        <Choice label="Kind of server" value={kind} choices={KINDS} onValue={setKind} />
      </div>
      <div className="fields">
        <Field label="Name" hint="One that you would say aloud." required maxLength={64} {...bound('name')} />
        {kind === 'command' ? (
          <>
            <Field label="Program" hint="Such as npx. It runs on the host, as you." required {...bound('command')} />
            <Field label="Arguments" hint="One on each line, with no quotes." lines={3} {...bound('args')} />
            <Field label="Environment" hint="NAME=value on each line." lines={3} {...bound('env')} />
          </>
        ) : (
          <>
            <Field label="Address" type="url" required {...bound('url')} />
            <Field label="Headers" hint="Name: value on each line. OAuth needs none." lines={3} {...bound('headers')} />
          </>
        )}
        <Field label="Approval" hint="Sayso cannot check a server’s marks." choices={TRUST} {...bound('trust')} />
      </div>
      <Outcome action={action} />
      <div className="row">
        <Button type="submit" className="primary">
          {action.busy ? 'Connecting…' : 'Add server'}
        </Button>
      </div>
    </Form>
  );
}
