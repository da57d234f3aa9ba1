import { type ReactNode, useEffect, useRef, useState } from 'react';
import {
  Button,
  ColumnPage,
  Field,
  Form,
  focusPage,
  linkTo,
  Notice,
  Problem,
  rich,
  t,
  useAction,
  usePanel,
  useQuery,
} from '#ui/index.ts';
import { CODE_PAGE_ADVICE, lacksCodePage } from '../documents/document.ts';
import type { Found, GroundedAnswer } from '../protocol.ts';
import { searchNotes } from '../wording.ts';
import { AnswerView } from './answer-view.tsx';
import { Excerpt } from './excerpt.tsx';
import { SourceButton } from './source.tsx';

const SHOWN_PASSAGES = 20;

function Listing({ folders }: { folders?: string[] }): ReactNode {
  const { data, error } = useQuery('evidence.skipped.list', { folders }, 'folders');
  if (!data) return error ? <Problem>{error}</Problem> : <p className="hint working">{t('Reading the folders')}</p>;
  const { files, total, skipped } = data;
  return (
    <>
      <p className="hint">
        {t('{files} searched, {total} skipped.', { files, total })}
        {total > skipped.length && ` ${t('These are the first {count}.', { count: skipped.length })}`}
      </p>
      {skipped.some(lacksCodePage) && <p className="hint">{CODE_PAGE_ADVICE}</p>}
      <ul className="entries">
        {skipped.map(({ root, path, cause }) => (
          <li key={`${root}/${path}`}>
            <code title={root}>{path}</code>
            <span className="tag">{cause}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Reads the folders only once it is opened. */
function SkippedFiles({ folders }: { folders?: string[] }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details className="card" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t('Skipped files')}</summary>
      {open && <Listing folders={folders} />}
    </details>
  );
}

function Hits({ found }: { found: Found }): ReactNode {
  const { passages, files } = found;
  return (
    <>
      {searchNotes(found).map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      {passages.length === 0 && (
        <p className="empty">{t('Not found in {files, plural, one {the one file} other {# files}}.', { files })}</p>
      )}
      <ol className="stack tight" aria-label={t('Passages')}>
        {passages.map((hit) => (
          <li key={`${hit.root}/${hit.path}:${hit.startLine}`} className="card hit">
            <div className="row">
              <SourceButton place={hit} words={hit.text} />
              <strong>{hit.title}</strong>
            </div>
            <Excerpt text={hit.text} marks={hit.marks} />
            <p className="hint">{hit.reasons.map(({ detail }) => detail).join(' · ')}</p>
          </li>
        ))}
      </ol>
    </>
  );
}

function Search({ names }: { names: string[] }): ReactNode {
  const { client } = usePanel();
  const [text, setText] = useState('');
  const [chosen, choose] = useState('');
  const [result, setResult] = useState<{ found?: Found; answer?: GroundedAnswer }>({});
  const action = useAction();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  const folders = names.includes(chosen) ? [chosen] : undefined;

  async function find(answering: boolean, signal: AbortSignal): Promise<string> {
    setResult({});
    const found = await client.call('evidence.query', { folders, text, limit: SHOWN_PASSAGES }, signal);
    setResult({ found });
    if (answering)
      setResult({ found, answer: await client.call('evidence.answer', { folders, text, private: true }, signal) });
    return t('{count, plural, one {One passage.} other {# passages.}}', { count: found.passages.length });
  }
  function search({ answering }: { answering: boolean }): void {
    action.run(() => {
      running.current = new AbortController();
      const { signal } = running.current;
      return find(answering, signal).catch((error) => (signal.aborted ? t('Cancelled.') : Promise.reject(error)));
    });
  }
  function cancel(): void {
    running.current?.abort();
    focusPage();
  }

  const choices = { '': t('All folders'), ...Object.fromEntries(names.map((name) => [name, name])) };
  return (
    <>
      <Form className="stack tight" role="search" onSubmit={() => search({ answering: false })}>
        <div className="fields">
          <Field
            label={t('Question, words or name')}
            type="search"
            required
            pattern=".*\S.*"
            value={text}
            onValue={setText}
          />
          {names.length > 1 && <Field label={t('In')} choices={choices} value={chosen} onValue={choose} />}
        </div>
        <div className="row">
          <Button type="submit" className="primary">
            {t('Search')}
          </Button>
          <Button disabled={!text.trim()} onClick={() => search({ answering: true })}>
            {t('Answer')}
          </Button>
          {action.busy && <Button onClick={cancel}>{t('Cancel')}</Button>}
          <p role="status" className={`hint ${action.busy ? 'working' : ''}`}>
            {action.busy ? (result.found ? t('Asking the model') : t('Searching')) : action.done}
          </p>
        </div>
      </Form>
      <Problem>{action.error}</Problem>
      {result.answer && <AnswerView answer={result.answer} />}
      {result.found && <Hits found={result.found} />}
      <SkippedFiles folders={folders} />
    </>
  );
}

export function SearchPage(): ReactNode {
  const { data, error } = useQuery('folder.list', {}, 'folders');
  const names = data?.folders.map(({ name }) => name);
  return (
    <ColumnPage title={t('Search files')}>
      <p className="lead">
        {t('Find a passage in your folders, or get an answer whose quotations are checked against the files.')}
      </p>
      <Problem>{error}</Problem>
      {names?.length === 0 && (
        <p className="empty">
          {rich('No folders yet. <add>Add one</add>, or drop a file on the <chat>conversation</chat>.', {
            add: linkTo('#/folders'),
            chat: linkTo('#/'),
          })}
        </p>
      )}
      {names && names.length > 0 && <Search names={names} />}
    </ColumnPage>
  );
}
