import { createHash } from 'node:crypto';

export interface Chance {
  /** True for this share of draws. */
  odds(share: number): boolean;
  pick<T>(choices: readonly T[]): T;
}

/** The same draws for the same seed. */
export function seeded(seed: string): Chance {
  let draws = 0;
  const next = (): number => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  return {
    odds: (share) => next() < share,
    pick: (choices) => choices[Math.floor(next() * choices.length)] as (typeof choices)[number],
  };
}
