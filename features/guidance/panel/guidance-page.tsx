import { type ReactNode, useState } from 'react';
import { Button, ColumnPage, Field, Problem, useAction, usePanel, useQuery } from '#ui/index.ts';
import { OpenConversation } from '#ui/open-conversation.tsx';
import type { Layer, Lesson } from '../protocol.ts';
import { recordOf } from '../wording.ts';

function LessonCard({ lesson }: { lesson: Lesson }): ReactNode {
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
          {button('Remove', () => client.call('guidance.remove', { id }))}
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
  return (
    <ColumnPage title="Guidance">
      <p className="lead">
        What Sayso has learned about making its decisions. When it takes a request the wrong way, say “no, I meant…”.
      </p>
      <Problem>{error}</Problem>
      {data?.lessons.length === 0 && <p className="empty">There are no lessons yet.</p>}
      {Object.entries(HEADINGS).map(([layer, heading]) => {
        const lessons = data?.lessons.filter((lesson) => lesson.layer === layer) ?? [];
        return (
          lessons.length > 0 && (
            <section key={layer} className="stack">
              <h2>{heading}</h2>
              {lessons.map((lesson) => (
                <LessonCard key={lesson.id} lesson={lesson} />
              ))}
            </section>
          )
        );
      })}
    </ColumnPage>
  );
}
