import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Span } from '#language/schedule/types';
import type { BenchContext } from '../../../bench/figure.ts';
import { pythonWith } from '../../../bench/peers/venv.ts';
import type { Source } from '../copy/agenda.ts';
import { shelve } from '../copy/shelf.ts';
import { decoded } from '../server/pull.ts';

export const PEER = 'recurring-ical-events';
export const ZONE = 'Europe/Berlin';

/** For each file and span, the peer's occurrences as "START END". Null for a file that it cannot read. */
export async function askPeer(
  paths: string[],
  spans: Span[],
  context: BenchContext,
): Promise<({ ms: number; times: string[] }[] | null)[]> {
  const python = await pythonWith({ name: PEER, requirements: [`${PEER}==3.10.3`] }, context);
  const input = paths.map((path) => JSON.stringify({ path, zone: ZONE, spans })).join('\n');
  const output = execFileSync(python, [fileURLToPath(new URL('peer.py', import.meta.url))], { input, maxBuffer: 1e9 });
  return output
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** A file, read as a subscription is. */
export async function sourceOf(path: string): Promise<Source> {
  const items = [{ url: '', etag: '', text: decoded(readFileSync(path)) }];
  const shelf = await shelve({
    kind: 'calendar',
    url: '',
    name: path,
    isWritable: false,
    syncToken: '',
    tag: '',
    items,
  });
  return { shelf, held: shelf.held, copy: { isOwn: () => false } as unknown as Source['copy'] };
}

/** The occurrences that only one side has. */
export function differences(ours: { start: Date; end: Date }[], theirs: string[]): string[] {
  const counts = new Map<string, number>();
  for (const key of ours.map(({ start, end }) => `${+start} ${+end}`)) counts.set(key, (counts.get(key) ?? 0) + 1);
  for (const key of theirs) counts.set(key, (counts.get(key) ?? 0) - 1);
  const said = (key: string): string =>
    key
      .split(' ')
      .map((ms) => new Date(Number(ms)).toISOString())
      .join(' to ');
  return [...counts].flatMap(([key, count]) =>
    count ? `${count > 0 ? 'only ours' : 'only theirs'}: ${said(key)}` : [],
  );
}
