import type { ReactNode } from 'react';
import type { Topic } from '#protocol/index';
import { Notice, Problem, t, useQuery } from '#ui/index.ts';
import type { ShownPart } from '../protocol.ts';

/** Each card asks for itself, so a slow source holds no other up. */
export function PartCard({ part: { title, topic, setUp }, round }: { part: ShownPart; round: number }): ReactNode {
  const { data, error } = useQuery(
    'briefing.read',
    { title, language: document.documentElement.lang },
    topic as Topic | undefined,
    round,
  );
  if (data?.state === 'not-set-up' && !setUp) return null;
  const { state, items = [], more = 0, note } = data ?? {};
  return (
    <section className="card today-part" aria-label={t(title)}>
      <h2>{t(title)}</h2>
      <Problem>{error}</Problem>
      {!data && !error && <p className="hint">{t('Looking…')}</p>}
      {state === 'not-set-up' && (
        <p className="hint">
          <a href="#/settings">{setUp && t(setUp)}</a>
        </p>
      )}
      {items.length > 0 && (
        <ul>
          {items.map(({ text, label, link }, at) => (
            <li key={at}>
              {label && <span className="hint">{label}</span>}
              {link ? (
                <a href={link} target="_blank" rel="noreferrer">
                  {text}
                </a>
              ) : (
                <span>{text}</span>
              )}
            </li>
          ))}
        </ul>
      )}
      {more > 0 && <p className="hint">{t('And {count, number} more.', { count: more })}</p>}
      {state === 'down' && <Notice tone="bad">{note}</Notice>}
      {state === 'ready' && (note || items.length === 0) && <p className="hint">{note || t('Nothing for today.')}</p>}
    </section>
  );
}
