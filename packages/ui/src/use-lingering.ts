import { useEffect, useState } from 'react';

/** Longer than a double click. */
const LINGER_MS = 600;

export interface Lingering<Row> {
  row: Row;
  /** For the row's element. They put one that has gone out of use. */
  attributes: { inert?: true; 'aria-hidden'?: true };
}

const GONE = { inert: true, 'aria-hidden': true } as const;

/** The rows, and among them those of `before` that have gone, each after the row that it followed. */
export function withGone<Row extends { id: string }>(before: Row[], rows: Row[]): Row[] {
  const all = [...rows];
  let place = 0;
  for (const row of before) {
    const found = all.findIndex(({ id }) => id === row.id);
    if (found < 0) all.splice(place, 0, row);
    place = (found < 0 ? place : found) + 1;
  }
  return all;
}

/**
 * Keeps a row that has gone in its place for a moment, so that a second click does not land on the next row's button.
 * `rows` must be the same array until it changes.
 */
export function useLingering<Row extends { id: string }>(rows: Row[]): Lingering<Row>[] {
  const [state, setState] = useState({ rows, shown: rows });
  if (state.rows !== rows) setState({ rows, shown: withGone(state.shown, rows) });
  const present = new Set(state.rows.map(({ id }) => id));
  const gone = state.shown.flatMap(({ id }) => (present.has(id) ? [] : id)).join();
  useEffect(() => {
    if (!gone) return;
    const timer = setTimeout(() => setState((now) => ({ ...now, shown: now.rows })), LINGER_MS);
    return () => clearTimeout(timer);
  }, [gone]);
  return state.shown.map((row) => ({ row, attributes: present.has(row.id) ? {} : GONE }));
}
