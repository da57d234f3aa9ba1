import { DATA_BYTES, LimitError, size } from '../limits.ts';

interface Range {
  prefix: string;
  after?: string;
  limit?: number;
  reverse?: boolean;
}

/** Values are JSON text. Keys are in the order of their UTF-8 bytes, as Postgres has them. */
export interface Rows {
  get(key: string): Promise<string | undefined>;
  list(range: Range): Promise<{ key: string; value: string }[]>;
}

/** Writes that are held in memory over other rows. Null deletes. */
export interface Overlay extends Rows {
  writes: ReadonlyMap<string, string | null>;
  set(key: string, value: string | null): void;
}

export const noRows: Rows = { get: async () => undefined, list: async () => [] };

export const overQuota = (): LimitError => new LimitError(`Its data would be over ${size(DATA_BYTES)}.`);

const compare = (a: string, b: string): number => Buffer.compare(Buffer.from(a), Buffer.from(b));

export function overlay(base: Rows): Overlay {
  const writes = new Map<string, string | null>();
  const bytesAt = (key: string): number => (writes.has(key) ? Buffer.byteLength(key + (writes.get(key) ?? '')) : 0);
  let bytes = 0;
  return {
    writes,
    set(key, value) {
      bytes -= bytesAt(key);
      writes.set(key, value);
      bytes += bytesAt(key);
      if (bytes > DATA_BYTES) throw overQuota();
    },
    get: async (key) => (writes.has(key) ? (writes.get(key) ?? undefined) : base.get(key)),
    async list(range) {
      const { prefix, after, limit, reverse } = range;
      const order = reverse ? -1 : 1;
      const own = [...writes].filter(
        ([key]) => key.startsWith(prefix) && (after === undefined || compare(key, after) * order > 0),
      );
      const deleted = own.filter(([, value]) => value === null).length;
      const below = await base.list({ ...range, limit: limit && limit + deleted });
      if (own.length === 0) return below;
      return [
        ...below.filter(({ key }) => !writes.has(key)),
        ...own.flatMap(([key, value]) => (value === null ? [] : [{ key, value }])),
      ]
        .sort((a, b) => compare(a.key, b.key) * order)
        .slice(0, limit);
    },
  };
}
