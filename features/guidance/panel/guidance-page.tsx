import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button, ColumnPage, Field, focusPage, Notice, Problem, useAction, usePanel, useQuery } from '#ui/index.ts';
import { OpenConversation } from '#ui/open-conversation.tsx';
import type { Layer, Lesson } from '../protocol.ts';
import { recordOf } from '../wording.ts';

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
          {!enabled && <span className="tag">{state}</span>}
        </p>
      ) : (
        <Field label="Lesson" value={draft} onValue={setDraft} />
      )}
      <p className="hint">{recordOf(lesson)}</p>
      <Problem>{action.error}</Problem>
      {draft === undefined ? (
        <div className="row">
          {button('Edit', () => setDraft(text))}
          {earlier.length > 0 && button('Roll back', () => client.call('guidance.rollback', { id }))}
          {button(enabled ? 'Disable' : 'Enable', () => client.call('guidance.enable', { id, enabled: !enabled }))}
          {button('Remove', () => client.call('guidance.remove', { id }).then(onRemoved))}
          {source && <OpenConversation conversationId={source.conversationId} />}
        </div>
      ) : (
        <div className="row">
          {button('Save', () => client.call('guidance.edit', { id, text: draft }).then(() => setDraft(undefined)))}
          {button('Cancel', () => setDraft(undefined))}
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
      <Notice role="alert" actions={<Button onClick={() => action.run(undo)}>Undo</Button>}>
        Removed “<bdi>{text}</bdi>”
      </Notice>
      <Problem>{action.error}</Problem>
    </div>
  );
}

const HEADINGS: Record<Layer, string> = {
  example: 'Examples of tasks',
  select: 'Choosing a task',
  'search-hints': 'What to search for',
  'search-depth': 'How far back to look',
  relevance: 'What matters',
  compose: 'Wording a request',
};

export function GuidancePage(): ReactNode {
  const { data, error } = useQuery('guidance.list', {}, 'guidance');
  const [removed, setRemoved] = useState<Lesson[]>([]);
  const note = (lesson: Lesson): void => setRemoved((now) => [...now.filter(({ id }) => id !== lesson.id), lesson]);
  const gone = removed.filter(({ id }) => !data?.lessons.some((lesson) => lesson.id === id));
  return (
    <ColumnPage title="Guidance">
      <p className="lead">
        What Sayso has learned about making its decisions. When it takes a request the wrong way, say “no, I meant…”.
      </p>
      <Problem>{error}</Problem>
      {gone.map((lesson) => (
        <Removed key={lesson.id} lesson={lesson} />
      ))}
      {data?.lessons.length === 0 && <p className="empty">There are no lessons yet.</p>}
      {Object.entries(HEADINGS).map(([layer, heading]) => {
        const lessons = data?.lessons.filter((lesson) => lesson.layer === layer) ?? [];
        return (
          lessons.length > 0 && (
            <section key={layer} className="stack">
              <h2>{heading}</h2>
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
