import { type ReactNode, useState } from 'react';
import { Button, Choice, Field, Form, Outcome, phrase, t, translated, useAction, usePanel } from '#ui/index.ts';
import { entryOf, ServerFields, typedOf } from './server-fields.tsx';

const KINDS = { command: phrase('Command'), url: 'URL' };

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
    if (server.state !== 'failed') return t('Added {name}.', { name: server.name });
    onFailed(server.name);
  }

  return (
    <Form className="card stack" aria-label={t('Add a server')} onSubmit={() => action.run(add)}>
      <div className="row apart">
        <h2>{t('Add a server')}</h2>
        <Choice
          label={t('Kind of server')}
          value={typed.kind}
          choices={translated(KINDS)}
          onValue={(kind) => setTyped({ ...typed, kind })}
        />
      </div>
      <div className="fields">
        <Field
          label={t('Name')}
          hint={t('One that you would say aloud.')}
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
          {action.busy ? t('Connecting…') : t('Add server')}
        </Button>
      </div>
    </Form>
  );
}
