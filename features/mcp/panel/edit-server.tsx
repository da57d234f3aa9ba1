import { type ReactNode, useState } from 'react';
import { Button, Form, focusPage, Problem, t, useAction, usePanel, useQuery } from '#ui/index.ts';
import { entryOf, ServerFields, type Typed, typedOf } from './server-fields.tsx';

/** It stays open for as long as the server fails to start. */
export function EditServer({ name, onClose }: { name: string; onClose(): void }): ReactNode {
  const { client } = usePanel();
  const { data, error } = useQuery('mcp.read', { name }, 'mcp');
  const [edit, setEdit] = useState<{ typed: Typed; replaces: string }>();
  const action = useAction();
  if (!data) return <Problem>{error}</Problem>;
  const { typed, replaces } = edit ?? { typed: typedOf(data.entry), replaces: data.revision };

  function close(): void {
    onClose();
    focusPage();
  }
  async function save(): Promise<undefined> {
    const { server } = await client.call('mcp.edit', { name, entry: entryOf(typed), replaces });
    setEdit(undefined);
    if (server.state !== 'failed') close();
  }
  return (
    <Form className="stack" aria-label={t('Edit {name}', { name })} onSubmit={() => action.run(save)}>
      <div className="fields">
        <ServerFields typed={typed} onTyped={(next) => setEdit({ typed: next, replaces })} />
      </div>
      <p className="hint">
        {t(
          'A mark such as [saved-1] keeps a value that may be a key. With another program or address, its tools ask again.',
        )}
      </p>
      <Problem>{action.error}</Problem>
      <div className="row">
        <Button type="submit" className="primary">
          {action.busy ? t('Connecting…') : t('Save')}
        </Button>
        <Button onClick={close}>{t('Cancel')}</Button>
      </div>
    </Form>
  );
}
