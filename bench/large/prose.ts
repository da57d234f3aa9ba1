import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '#runtime/package-path';
import { seeded } from '../faults/chance.ts';

const GUIDE = packagePath('docs/guide');
const SENTENCES = readdirSync(GUIDE)
  .filter((name) => name.endsWith('.md'))
  .flatMap((name) => readFileSync(join(GUIDE, name), 'utf8').match(/\b[A-Z][a-z][\w ,'-]{20,}\./g) ?? []);

/** Different texts of this many sentences each, drawn from the guide so that their words are as uneven as real ones. */
export function prose(count: number, sentences: number): string[] {
  const { pick } = seeded('prose');
  return Array.from({ length: count }, () => Array.from({ length: sentences }, () => pick(SENTENCES)).join(' '));
}

const KINDS = 'red old small spare green wooden plain heavy round soft'.split(' ');
const PLACES = 'garden kitchen attic travel office winter camping school garage party'.split(' ');
const THINGS = 'lamp chair basket ladder blanket kettle mirror bucket candle folder'.split(' ');

/** Up to a thousand different names of things. */
export const things = (count: number): string[] =>
  THINGS.flatMap((thing) => PLACES.flatMap((place) => KINDS.map((kind) => `${kind} ${place} ${thing}`))).slice(
    0,
    count,
  );
