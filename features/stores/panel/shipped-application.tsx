import { type ReactNode, useState } from 'react';
import { type Action, Button, Dialog, usePanel } from '#ui/index.ts';
import type { StoreTest } from '../protocol.ts';
import { Sentences } from './sentences.tsx';

interface ShippedProps {
  name: string;
  title: string;
  description: string;
  action: Action;
}

/** Installing tests it first, and then asks for what the host says that it would be granted. */
export function ShippedApplication({ name, title, description, action }: ShippedProps): ReactNode {
  const { client } = usePanel();
  const [testing, setTesting] = useState(false);
  const [tested, setTested] = useState<StoreTest>();
  const { newGrants = [], edits = [] } = tested?.plan ?? {};

  async function test(): Promise<undefined> {
    setTesting(true);
    const result = await client.call('application.test', { name }).finally(() => setTesting(false));
    const failed = result.checks.find(({ passed }) => !passed);
    if (failed) throw new Error(`${title} failed its check “${failed.name}”. ${failed.error ?? ''}`);
    setTested(result);
  }
  async function install({ id, basedOn }: StoreTest): Promise<string> {
    setTested(undefined);
    return (await client.call('store.publish', { testId: id, replaces: basedOn, approved: newGrants })).say;
  }
  return (
    <li>
      <div>
        <strong>{title}</strong>
        <p className="hint">{description}</p>
      </div>
      <Button aria-label={`Install ${title}`} aria-haspopup="dialog" onClick={() => action.run(test)}>
        {testing ? <span className="working">Testing</span> : 'Install'}
      </Button>
      {tested && (
        <Dialog title={`Install ${title}?`} className="prompt" onClose={() => setTested(undefined)}>
          <div className="stack">
            <p>
              It passed all {tested.checks.length} checks on this host.
              {newGrants.length === 0 && ' It can reach nothing but its own data.'}
            </p>
            <Sentences lead="It may:" items={newGrants} />
            <Sentences lead="Installing it:" items={edits} />
            <Button className="primary" onClick={() => action.run(() => install(tested))}>
              {newGrants.length > 0 ? 'Allow and install' : 'Install'}
            </Button>
          </div>
        </Dialog>
      )}
    </li>
  );
}
