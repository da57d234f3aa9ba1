import type { Receipt } from '#protocol/index';

/**
 * How many of the last steps brought nothing new: each of their calls was refused, or had the same outcome as an equal
 * call before it. The first refusal counts as new, since it tells the model what to correct.
 */
export function idleSteps(steps: Receipt[][]): number {
  const seen = new Set<string>();
  const keyOf = ({ tool, arguments: input, status, say, data }: Receipt): string =>
    status === 'refused' ? status : JSON.stringify([tool, input, status, say, data]);
  let idle = 0;
  for (const keys of steps.map((receipts) => receipts.map(keyOf))) {
    idle = keys.every((key) => seen.has(key)) ? idle + 1 : 0;
    for (const key of keys) seen.add(key);
  }
  return idle;
}
