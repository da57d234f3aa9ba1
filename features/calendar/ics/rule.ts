import { LRUCache } from 'lru-cache';
import { RRuleTemporal } from 'rrule-temporal';
import { tryOr } from '#protocol/index';
import { DAY_MS } from '#runtime/durations';
import { plainRule } from './plain-rule.ts';
import { type Stamp, stampIn, wallIn, writtenValue } from './stamps.ts';
import { UTC } from './zones.ts';

/** Occurrences are worked out for this long at a time, and kept. */
const CHUNK_MS = 32 * DAY_MS;
const KEPT_CHUNKS = 24;
const LIMITS = { maxIterations: 20_000, maxCandidateEvaluations: 50_000 };

/** The wall times of a rule from `from` up to `until`, in order. It throws if they are too many to work out. */
export type Recurrence = (from: number, until: number) => number[];

export const partsOf = (rule: string): URLSearchParams =>
  new URLSearchParams(rule.toUpperCase().replace(/\s/g, '').replaceAll('+', '').replaceAll(';', '&'));

export const ruleOf = (parts: URLSearchParams): string => [...parts].map((part) => part.join('=')).join(';');

/**
 * The rule runs on the wall clock, so an event keeps its hour when the clocks change. Undefined for a rule that cannot be
 * read, or that repeats more often than hourly.
 */
export function recurrenceOf(rule: string, start: Stamp): Recurrence | undefined {
  const parts = partsOf(rule);
  if (!/^(HOUR|DAI|WEEK|MONTH|YEAR)LY$/.test(parts.get('FREQ') ?? '')) return undefined;
  const end = stampIn(parts.get('UNTIL'), undefined, () => undefined);
  const last = !end ? Infinity : end.isDate ? end.wall + DAY_MS - 1 : wallIn(start, end);
  parts.delete('UNTIL');
  if (!(Number(parts.get('COUNT')) > 0)) parts.delete('COUNT');
  const plain = plainRule(parts, start.wall);
  if (plain) return (from, until) => plain(Math.max(from, start.wall), Math.min(until - 1, last));

  const first = writtenValue({ wall: start.wall, zone: UTC, isDate: false });
  const rruleString = `DTSTART:${first}\nRRULE:${ruleOf(parts)}`;
  const expander = tryOr(() => new RRuleTemporal({ rruleString, ...LIMITS }));
  if (!expander) return undefined;

  let chunks: LRUCache<number, number[]> | undefined;
  const expand = (chunk: number): number[] =>
    expander
      .between(new Date(chunk * CHUNK_MS), new Date((chunk + 1) * CHUNK_MS - 1), true)
      .map(({ epochMilliseconds }) => epochMilliseconds);
  return (from, until) => {
    const [lowest, highest] = [Math.max(from, start.wall), Math.min(until - 1, last)];
    const walls: number[] = [];
    for (let chunk = Math.floor(lowest / CHUNK_MS); lowest <= highest && chunk * CHUNK_MS <= highest; chunk++) {
      chunks ??= new LRUCache({ max: KEPT_CHUNKS, memoMethod: expand });
      for (const wall of chunks.memo(chunk)) if (wall >= lowest && wall <= highest) walls.push(wall);
    }
    return walls;
  };
}
