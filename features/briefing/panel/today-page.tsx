import './today.css';
import { type ReactNode, useEffect, useState } from 'react';
import { Button, ColumnPage, formatDate, Problem, t, useAction, usePanel, useQuery } from '#ui/index.ts';
import type { ShownPart } from '../protocol.ts';
import { PartCard } from './part-card.tsx';

/** Mail arrives and events end with no notice from the host. */
const REFRESH_MS = 60_000;

function Chooser({ parts }: { parts: ShownPart[] }): ReactNode {
  const { client } = usePanel();
  const action = useAction();
  const firsts = parts.filter((part) => part === parts.find(({ name }) => name === part.name));
  return (
    <section className="card stack" aria-label={t('Your briefing')}>
      <div>
        <h2>{t('Your briefing')}</h2>
        <p className="hint">
          {t('Say “good morning” to hear these parts, or “every weekday at 7 am give me my morning briefing”.')}
        </p>
      </div>
      <div className="today-choices">
        {firsts.map(({ name, title, isIncluded }) => (
          <label key={name}>
            <input
              type="checkbox"
              checked={isIncluded}
              onChange={() =>
                action.run(async () => void (await client.call('briefing.choose', { name, isIncluded: !isIncluded })))
              }
            />
            {t(title)}
          </label>
        ))}
      </div>
      <Problem>{action.error}</Problem>
    </section>
  );
}

export function TodayPage(): ReactNode {
  const [round, setRound] = useState(0);
  const { data, error } = useQuery('briefing.parts', {}, 'briefing', round);
  const refresh = (): void => setRound(round + 1);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setRound((last) => last + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const date =
    data &&
    formatDate(data.today, {
      weekday: 'long',
      month: 'long',
      day: 'numeric',
      timeZone: 'UTC',
    });

  return (
    <ColumnPage title={t('Today')} actions={<Button onClick={refresh}>{t('Refresh')}</Button>}>
      <Problem>{error}</Problem>
      {date && <p className="lead">{date}</p>}
      {data?.parts.map((part) => part.isIncluded && <PartCard key={part.title} part={part} round={round} />)}
      {data && <Chooser parts={data.parts} />}
    </ColumnPage>
  );
}
