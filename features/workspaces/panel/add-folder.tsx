import { type ReactNode, useState } from 'react';
import { Button, Field, Form, Outcome, Sentence, t, terminalProof, useAction, usePanel, useStore } from '#ui/index.ts';
import { NEEDS_PROOF } from '../wording.ts';

export function AddFolder(): ReactNode {
  const { client } = usePanel();
  const proof = useStore(terminalProof());
  const [path, setPath] = useState('');
  const [name, setName] = useState('');
  const action = useAction();
  async function add(): Promise<string> {
    const { folder } = await client.call('folder.register', {
      path,
      name: name.trim() || undefined,
      proof: proof ?? '',
    });
    setPath('');
    setName('');
    return t('{path} is registered as “{name}”.', { path: folder.path, name: folder.name });
  }
  return (
    <Form className="card stack" aria-label={t('Add a folder')} onSubmit={() => action.run(add)}>
      <h2>{t('Add a folder')}</h2>
      {proof ? (
        <>
          <Field
            label={t('Path')}
            hint={t('On the machine that Sayso runs on, such as ~/Documents/flat.')}
            required
            value={path}
            onValue={setPath}
          />
          <Field
            label={t('Name')}
            hint={t('What you will call it. The default is its own name.')}
            value={name}
            onValue={setName}
          />
          <div className="row">
            <Button type="submit" className="primary">
              {t('Add')}
            </Button>
          </div>
          <Outcome action={action} />
        </>
      ) : (
        <p>
          <Sentence text={t(NEEDS_PROOF)} />
        </p>
      )}
    </Form>
  );
}
