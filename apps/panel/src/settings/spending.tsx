import { type ReactNode, useState } from 'react';
import type { UsageRow } from '#protocol/index';
import { Choice, Problem, useQuery } from '#ui/index.ts';

const DAYS = 30;
const GROUPINGS = { day: 'Day', model: 'Model', task: 'Task' };
const COLUMNS = [
  ['calls', 'Calls'],
  ['inputTokens', 'In'],
  ['outputTokens', 'Out'],
] as const;

const total = (rows: UsageRow[], column: (typeof COLUMNS)[number][0]): string =>
  rows.reduce((sum, row) => sum + row[column], 0).toLocaleString();

export function Spending(): ReactNode {
  const { data, error } = useQuery('usage.list', { days: DAYS }, 'settings');
  const [by, setBy] = useState<keyof typeof GROUPINGS>('day');
  if (!data) return <Problem>{error}</Problem>;
  const { rows, servedToday, dailyTokens } = data;
  const names = [...new Set(rows.map((row) => row[by]).reverse())];
  return (
    <section className="card stack tight" aria-label="Spending">
      <div className="row apart">
        <h2>Spending</h2>
        {rows.length > 0 && <Choice label="Total by" value={by} choices={GROUPINGS} onValue={setBy} />}
      </div>
      <p className="hint">
        Served models have used {servedToday.toLocaleString()}
        {dailyTokens !== null && ` of ${dailyTokens.toLocaleString()}`} tokens today.
        {rows.some(({ estimatedCalls }) => estimatedCalls > 0) && ' Some counts are estimates.'}
      </p>
      {rows.length > 0 && (
        <table>
          <caption className="eyebrow">Tokens in the last {DAYS} days</caption>
          <thead>
            <tr>
              <th>{GROUPINGS[by]}</th>
              {COLUMNS.map(([column, label]) => (
                <th key={column} className="right">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {names.map((name) => (
              <tr key={name ?? ''}>
                <td>{name ?? 'No task'}</td>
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
