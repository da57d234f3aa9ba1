import type { BenchContext } from '../figure.ts';

/** `deferred` went to the model. `asked` got a question that it should not have needed. `harmful` is wrong, and a change. */
export type Verdict = 'right' | 'deferred' | 'asked' | 'wrong' | 'harmful';

export interface Judged {
  text: string;
  unread: boolean;
  verdict: Verdict;
  /** What Sayso did. */
  note?: string;
}

export const count = (rows: Judged[], ...verdicts: Verdict[]): number =>
  rows.filter(({ verdict }) => verdicts.includes(verdict)).length;

export const parts = (rows: Judged[]): [name: string, rows: Judged[]][] => [
  ['tuning', rows.filter(({ unread }) => !unread)],
  ['unread', rows.filter(({ unread }) => unread)],
];

/** Reports the share that is right in each part, and logs the totals and the tuning part's misses. */
export function tally(name: string, rows: Judged[], { report, log }: BenchContext): void {
  for (const { text, unread, verdict, note = '' } of rows) {
    if (!unread && verdict !== 'right') log(`${name} ${verdict}: ${text}  ${note}`);
  }
  for (const [part, some] of parts(rows).filter(([, { length }]) => length > 0)) {
    const totals = (['right', 'deferred', 'asked', 'wrong', 'harmful'] as const).map(
      (one) => `${count(some, one)} ${one}`,
    );
    log(`${name}, ${part}, of ${some.length}: ${totals.join(', ')}`);
    report({ name: `sentences-${name}-${part}`, unit: '%', ours: (100 * count(some, 'right')) / some.length });
  }
}
