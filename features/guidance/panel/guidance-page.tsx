import { type ReactNode, useEffect, useRef, useState } from 'react';
import {
  Button,
  ColumnPage,
  Field,
  focusPage,
  Notice,
  Problem,
  phrase,
  rich,
  t,
  useAction,
  usePanel,
  useQuery,
} from '#ui/index.ts';
import { OpenConversation } from '#ui/open-conversation.tsx';
import type { Layer, Lesson } from '../protocol.ts';

const STATES = { disabled: phrase('disabled'), retired: phrase('retired') };

function recordOf({ origin, source, uses, failures }: Lesson): string {
  const from = {
    review: t('Learned from "{request}".', { request: source?.request }),
    correction: t('Learned from your correction.'),
    user: t('Written by you.'),
  };
  const fared =
    uses === 0
      ? t('Not used yet.')
      : t('Used {uses, plural, one {once} other {# times}}, {failures} before a failure.', { uses, failures });
  return `${from[origin]} ${fared}`;
}

function LessonCard({ lesson, onRemoved }: { lesson: Lesson; onRemoved(): void }): ReactNode {
  const { id, task, text, state, earlier, source } = lesson;
  const { client } = usePanel();
  const action = useAction();
  const [draft, setDraft] = useState<string>();
  const enabled = state === 'active';

  const button = (label: string, work: () => unknown): ReactNode => (
    <Button className="small" onClick={() => action.run(async () => void (await work()))}>
      {label}
    </Button>
  );

  return (
    <article className="card stack tight" aria-label={text}>
      {draft === undefined ? (
        <p>
          <strong dir="auto">{text}</strong> {task && <span className="tag good">{task}</span>}{' '}
          {!enabled && <span className="tag">{t(STATES[state])}</span>}
        </p>
      ) : (
        <Field label={t('Lesson')} value={draft} onValue={setDraft} />
      )}
      <p className="hint">{recordOf(lesson)}</p>
      <Problem>{action.error}</Problem>
      {draft === undefined ? (
        <div className="row">
          {button(t('Edit'), () => setDraft(text))}
          {earlier.length > 0 && button(t('Roll back'), () => client.call('guidance.rollback', { id }))}
          {button(enabled ? t('Disable') : t('Enable'), () =>
            client.call('guidance.enable', { id, enabled: !enabled }),
          )}
          {button(t('Remove'), () => client.call('guidance.remove', { id }).then(onRemoved))}
          {source && <OpenConversation conversationId={source.conversationId} />}
        </div>
      ) : (
        <div className="row">
          {button(t('Save'), () => client.call('guidance.edit', { id, text: draft }).then(() => setDraft(undefined)))}
          {button(t('Cancel'), () => setDraft(undefined))}
        </div>
      )}
    </article>
  );
}

function Removed({ lesson: { id, text } }: { lesson: Lesson }): ReactNode {
  const { client } = usePanel();
  const action = useAction();
  const notice = useRef<HTMLDivElement>(null);
  // The button that was pressed has gone, and may have been far down the page.
  useEffect(() => notice.current?.querySelector('button')?.focus(), []);
  async function undo(): Promise<undefined> {
    await client.call('guidance.restore', { id });
    focusPage();
  }
  return (
    <div ref={notice} className="stack tight">
      <Notice role="alert" actions={<Button onClick={() => action.run(undo)}>{t('Undo')}</Button>}>
        {rich('Removed “<bdi>{text}</bdi>”', { text })}
      </Notice>
      <Problem>{action.error}</Problem>
    </div>
  );
}

const HEADINGS: Record<Layer, string> = {
  example: phrase('Examples of tasks'),
  select: phrase('Choosing a task'),
  'search-hints': phrase('What to search for'),
  'search-depth': phrase('How far back to look'),
  relevance: phrase('What matters'),
  compose: phrase('Wording a request'),
};

export function GuidancePage(): ReactNode {
  const { data, error } = useQuery('guidance.list', {}, 'guidance');
  const [removed, setRemoved] = useState<Lesson[]>([]);
  const note = (lesson: Lesson): void => setRemoved((now) => [...now.filter(({ id }) => id !== lesson.id), lesson]);
  const gone = removed.filter(({ id }) => !data?.lessons.some((lesson) => lesson.id === id));
  return (
    <ColumnPage title={t('Guidance')}>
      <p className="lead">
        {t(
          'What Sayso has learned about making its decisions. When it takes a request the wrong way, say “no, I meant…”.',
        )}
      </p>
      <Problem>{error}</Problem>
      {gone.map((lesson) => (
        <Removed key={lesson.id} lesson={lesson} />
      ))}
      {data?.lessons.length === 0 && <p className="empty">{t('There are no lessons yet.')}</p>}
      {Object.entries(HEADINGS).map(([layer, heading]) => {
        const lessons = data?.lessons.filter((lesson) => lesson.layer === layer) ?? [];
        return (
          lessons.length > 0 && (
            <section key={layer} className="stack">
              <h2>{t(heading)}</h2>
              {lessons.map((lesson) => (
                <LessonCard key={lesson.id} lesson={lesson} onRemoved={() => note(lesson)} />
              ))}
            </section>
          )
        );
      })}
    </ColumnPage>
  );
}
