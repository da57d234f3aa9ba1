import { type ReactNode, useState } from 'react';
import { Button, Field, Form, Outcome, Problem, RemoveButton, t, useAction, usePanel, useQuery } from '#ui/index.ts';

const EMPTY = { url: '', name: '' };

export function Feeds(): ReactNode {
  const { client } = usePanel();
  const { data, error } = useQuery('news.list', {}, 'news');
  const [entry, setEntry] = useState(EMPTY);
  const action = useAction();
  const remove = (name: string): Promise<string> =>
    client.call('news.remove', { name }).then(() => t('Removed {name}.', { name }));

  async function add(): Promise<string> {
    const { name } = await client.call('news.add', entry);
    setEntry(EMPTY);
    return t('Added {name}.', { name });
  }

  return (
    <Form className="card stack" aria-label={t('News')} onSubmit={() => action.run(add)}>
      <div>
        <h2>{t('News')}</h2>
        <p className="hint">{t('The headlines come from the RSS and Atom feeds that you add here.')}</p>
      </div>
      <Problem>{error}</Problem>
      {data?.feeds.map(({ name, host }) => (
        <div key={name} className="row apart">
          <div>
            {name} <span className="tag">{host}</span>
          </div>
          <RemoveButton
            what={name}
            loss={t('Sayso deletes its address.')}
            onRemove={() => action.run(() => remove(name))}
          />
        </div>
      ))}
      <div className="fields">
        <Field
          label={t('Feed address')}
          hint={t('A site links to it as RSS or Atom.')}
          required
          value={entry.url}
          onValue={(url) => setEntry({ ...entry, url })}
        />
        <Field
          label={t('Feed name')}
          hint={t('One that you would say aloud. The default is its title.')}
          maxLength={64}
          value={entry.name}
          onValue={(name) => setEntry({ ...entry, name })}
        />
      </div>
      <Outcome action={action} />
      <div className="row">
        <Button type="submit" className="primary">
          {action.busy ? t('Reading…') : t('Add feed')}
        </Button>
      </div>
    </Form>
  );
}
