import type { DayReport } from '#agent/index';

/** A little slower than the default voices, so that an estimate errs on the long side. */
const SECONDS = { letter: 0.072, digit: 0.35, comma: 0.25, stop: 0.35 };

/** About how long a text takes to say. A capital among capitals may be spelled out, as a sign is. */
export function secondsOf(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return (
    count(/\p{L}/gu) * SECONDS.letter +
    count(/[\p{N}\p{S}%&@]|(?<=\p{Lu})\p{Lu}/gu) * SECONDS.digit +
    count(/[,;:]/g) * SECONDS.comma +
    count(/[.!?…]/g) * SECONDS.stop
  );
}

type Said = Pick<DayReport, 'items' | 'most' | 'say'>;

/**
 * How many items of each report can be said within `seconds`. The reports shrink in proportion to their `most`, the later
 * ones first. Only when each is down to one item does any go without, and then the longest.
 */
export function fit(reports: Said[], seconds: number): number[] {
  const shares = reports.map(({ items, most, say }) => ({ count: Math.min(most, items.length), most, say }));
  type Share = (typeof shares)[number];
  const lengthOf = ({ say, count }: Share): number => secondsOf(say(count));
  function shrink(fewest: number, sizeOf: (share: Share) => number): void {
    while (shares.reduce((sum, share) => sum + lengthOf(share), 0) > seconds) {
      const largest = shares
        .filter(({ count }) => count > fewest)
        .sort((a, b) => sizeOf(a) - sizeOf(b))
        .at(-1);
      if (!largest) return;
      largest.count--;
    }
  }
  shrink(1, ({ count, most }) => count / most);
  shrink(0, lengthOf);
  return shares.map(({ count }) => count);
}
