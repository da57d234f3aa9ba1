import type { ReactNode } from 'react';
import { ColumnPage, Problem, useQuery } from '#ui/index.ts';
import type { Layer } from '../protocol.ts';
import { LessonCard } from './lesson-card.tsx';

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
