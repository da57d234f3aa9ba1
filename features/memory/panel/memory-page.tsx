import './memory.css';
import { type ReactNode, useState } from 'react';
import {
  ColumnPage,
  Field,
  Form,
  IconButton,
  Outcome,
  Problem,
  phrase,
  t,
  translated,
  useAction,
  usePanel,
  useQuery,
} from '#ui/index.ts';
import { MAX_FACT_CHARACTERS } from '../limits.ts';
import { Entry } from './entry.tsx';
import { OneMemory } from './one-memory.tsx';

const LISTED = 500;
const SECTIONS = { preference: phrase('Standing preferences'), fact: phrase('Facts') };

function Found({ text, session }: { text: string; session?: string }): ReactNode {
  const { data, error } = useQuery('memory.search', { text, session, limit: 20 }, 'memory');
  return (
    <>
      <Problem>{error}</Problem>
      {data?.found.length === 0 && <p className="empty">{t('Nothing was found.')}</p>}
      <ul className="card entries" aria-label={t('Found')}>
        {data?.found.map((memory) => (
          <Entry key={memory.id} memory={memory} />
        ))}
      </ul>
    </>
  );
}

function Profile({ session }: { session?: string }): ReactNode {
  const memories = useQuery('memory.profile', { session }, 'memory').data?.memories ?? [];
  if (memories.length === 0) return null;
  return (
    <section className="memory-section">
      <h2>{t('Profile')}</h2>
      <p className="hint">
        {t(
          'Sayso keeps these in mind whenever it answers. It looks other facts up when they seem to matter, and passwords, codes and identity numbers only when you ask. Pin a fact to keep it here.',
        )}
      </p>
      <ul className="card memory-profile" aria-label={t('Profile')}>
        {memories.map(({ id, text, pinned }) => (
          <li key={id}>
            <a dir="auto" href={`#/memory/${id}`}>
              {text}
            </a>{' '}
            {pinned && <span className="tag good">{t('pinned')}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Known({ session }: { session?: string }): ReactNode {
  const { data, error } = useQuery('memory.list', { session, limit: LISTED }, 'memory');
  const ofKind = (...kinds: string[]) => data?.memories.filter(({ kind }) => kinds.includes(kind)) ?? [];
  const named = ofKind('person', 'thing');
  return (
    <>
      <Problem>{error}</Problem>
      {data?.memories.length === 0 && (
        <p className="empty">{t('Nothing yet. Try “remember that the spare key is under the mat”.')}</p>
      )}
      {Object.entries(translated(SECTIONS))
        .filter(([kind]) => ofKind(kind).length > 0)
        .map(([kind, title]) => (
          <section key={kind} className="memory-section">
            <h2>{title}</h2>
            <ul className="card entries" aria-label={title}>
              {ofKind(kind).map((memory) => (
                <Entry key={memory.id} memory={memory} />
              ))}
            </ul>
          </section>
        ))}
      {named.length > 0 && (
        <section className="memory-section">
          <h2>{t('People and things')}</h2>
          <p className="row">
            {named.map(({ id, text }) => (
              <a key={id} className="button small" dir="auto" href={`#/memory/${id}`}>
                {text}
              </a>
            ))}
          </p>
        </section>
      )}
      {data?.memories.length === LISTED && <p className="hint">{t('These are the latest. Search for the others.')}</p>}
    </>
  );
}

function AddFact({ session }: { session?: string }): ReactNode {
  const { client } = usePanel();
  const [text, setText] = useState('');
  const action = useAction();
  async function add(): Promise<string> {
    await client.call('memory.add', { text, session });
    setText('');
    return t('Remembered.');
  }
  return (
    <>
      <Form className="inline-form" onSubmit={() => action.run(add)}>
        <input
          aria-label={t('Something to remember')}
          placeholder={t('Something to remember')}
          required
          maxLength={MAX_FACT_CHARACTERS}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <IconButton icon="plus" label={t('Remember')} type="submit" />
      </Form>
      <Outcome action={action} />
    </>
  );
}

function Overview(): ReactNode {
  const sessions = useQuery('session.list', {}, 'conversations').data?.sessions ?? [];
  const [chosen, setChosen] = useState<string>();
  const [sought, setSought] = useState('');
  const session = chosen ?? sessions[0]?.name;
  const choices = Object.fromEntries(sessions.map(({ name }) => [name, name]));
  return (
    <ColumnPage title={t('Memory')}>
      <p className="lead">
        {t('What you have told Sayso. Open a memory to see where it came from, correct it or erase it.')}
      </p>
      <div className="fields">
        <Field label={t('Search facts and conversations')} type="search" value={sought} onValue={setSought} />
        {sessions.length > 1 && <Field label={t('Session')} choices={choices} value={session} onValue={setChosen} />}
      </div>
      {sought.trim() ? (
        <Found text={sought} session={session} />
      ) : (
        <>
          <Profile session={session} />
          <Known session={session} />
          <AddFact session={session} />
        </>
      )}
    </ColumnPage>
  );
}

export function MemoryPage({ item }: { item?: string }): ReactNode {
  return item ? <OneMemory key={item} id={item} /> : <Overview />;
}
