import { type ReactNode, useState } from 'react';
import type { UsageRow } from '#protocol/index';
import { Choice, locale, Problem, phrase, t, translated, useQuery } from '#ui/index.ts';

const DAYS = 30;
const GROUPINGS = { day: phrase('Day'), model: phrase('Model'), task: phrase('Task') };
const COLUMNS = [
  ['calls', phrase('Calls')],
  ['inputTokens', phrase('tokens|In')],
  ['outputTokens', phrase('tokens|Out')],
] as const;

const total = (rows: UsageRow[], column: (typeof COLUMNS)[number][0]): string =>
  rows.reduce((sum, row) => sum + row[column], 0).toLocaleString(locale());

export function Spending(): ReactNode {
  const { data, error } = useQuery('usage.list', { days: DAYS }, 'settings');
  const [by, setBy] = useState<keyof typeof GROUPINGS>('day');
  if (!data) return <Problem>{error}</Problem>;
  const { rows, servedToday, dailyTokens } = data;
  const names = [...new Set(rows.map((row) => row[by]).reverse())];
  return (
    <section className="card stack tight" aria-label={t('Spending')}>
      <div className="row apart">
        <h2>{t('Spending')}</h2>
        {rows.length > 0 && <Choice label={t('Total by')} value={by} choices={translated(GROUPINGS)} onValue={setBy} />}
      </div>
      <p className="hint">
        {dailyTokens === null
          ? t('Served models have used {servedToday, number} tokens today.', { servedToday })
          : t('Served models have used {servedToday, number} of {dailyTokens, number} tokens today.', {
              servedToday,
              dailyTokens,
            })}
        {rows.some(({ estimatedCalls }) => estimatedCalls > 0) && ` ${t('Some counts are estimates.')}`}
      </p>
      {rows.length > 0 && (
        <table>
          <caption className="eyebrow">{t('Tokens in the last {days} days', { days: DAYS })}</caption>
          <thead>
            <tr>
              <th>{t(GROUPINGS[by])}</th>
              {COLUMNS.map(([column, label]) => (
                <th key={column} className="right">
                  {t(label)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {names.map((name) => (
              <tr key={name ?? ''}>
                <td>{name ?? t('No task')}</td>
                {COLUMNS.map(([column]) => (
                  <td key={column} className="right">
                    {total(
                      rows.filter((row) => row[by] === name),
                      column,
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
