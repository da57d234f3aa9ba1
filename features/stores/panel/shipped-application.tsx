import { type ReactNode, useState } from 'react';
import { type Action, Button, Dialog, t, usePanel } from '#ui/index.ts';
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
    if (failed)
      throw new Error(
        t('{title} failed its check “{name}”. {error}', { title, name: failed.name, error: failed.error ?? '' }),
      );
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
      <Button aria-label={t('Install {title}', { title })} aria-haspopup="dialog" onClick={() => action.run(test)}>
        {testing ? <span className="working">{t('Testing')}</span> : t('Install')}
      </Button>
      {tested && (
        <Dialog title={t('Install {title}?', { title })} className="prompt" onClose={() => setTested(undefined)}>
          <div className="stack">
            <p>
              {t('It passed all {count} checks on this host.', { count: tested.checks.length })}
              {newGrants.length === 0 && ` ${t('It can reach nothing but its own data.')}`}
            </p>
            <Sentences lead={t('It may:')} items={newGrants} />
            <Sentences lead={t('Installing it:')} items={edits} />
            <Button className="primary" onClick={() => action.run(() => install(tested))}>
              {newGrants.length > 0 ? t('Allow and install') : t('Install')}
            </Button>
          </div>
        </Dialog>
      )}
    </li>
  );
}
