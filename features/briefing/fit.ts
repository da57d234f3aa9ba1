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
 * How many items of each report can be said within `seconds`. The longest report gives one up first. Only when each is
 * down to one does any go without, and then the longest again.
 */
export function fit(reports: Said[], seconds: number): number[] {
  const shares = reports.map(({ items, most, say }) => ({ count: Math.min(most, items.length), say }));
  const lengthOf = ({ say, count }: (typeof shares)[number]): number => secondsOf(say(count));
  for (const fewest of [1, 0]) {
    while (shares.reduce((sum, share) => sum + lengthOf(share), 0) > seconds) {
      const [longest] = shares.filter(({ count }) => count > fewest).sort((a, b) => lengthOf(b) - lengthOf(a));
      if (!longest) break;
      longest.count--;
    }
  }
  return shares.map(({ count }) => count);
}
