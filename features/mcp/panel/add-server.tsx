import { type ReactNode, useState } from 'react';
import { Button, Choice, Field, Form, Outcome, useAction, usePanel } from '#ui/index.ts';
import { entryOf, ServerFields, typedOf } from './server-fields.tsx';

const KINDS = { command: 'Command', url: 'URL' };

/** `names` are those of the servers that there are. `onFailed` gets one that is saved and could not be started. */
export function AddServer({ names, onFailed }: { names?: string[]; onFailed(name: string): void }): ReactNode {
  const { client } = usePanel();
  const [name, setName] = useState('');
  const [typed, setTyped] = useState(typedOf({}));
  const action = useAction(names);

  async function add(): Promise<string | undefined> {
    const { server } = await client.call('mcp.add', { name, ...entryOf(typed) });
    setName('');
    setTyped(typedOf({}));
    if (server.state !== 'failed') return `Added ${server.name}.`;
    onFailed(server.name);
  }

  return (
    <Form className="card stack" aria-label="Add a server" onSubmit={() => action.run(add)}>
      <div className="row apart">
        <h2>Add a server</h2>
        <Choice
          label="Kind of server"
          value={typed.kind}
          choices={KINDS}
          onValue={(kind) => setTyped({ ...typed, kind })}
        />
      </div>
      <div className="fields">
        <Field
          label="Name"
          hint="One that you would say aloud."
          required
          maxLength={64}
          value={name}
          onValue={setName}
        />
        <ServerFields typed={typed} onTyped={setTyped} />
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
