import { execFileSync } from 'node:child_process';
import { common } from '#language/matcher/index';
import { findClone } from '../evidence/clones.ts';
import type { BenchContext } from '../figure.ts';
import { isUnread } from './rows.ts';
import { type Judged, tally } from './tally.ts';

const REPOSITORY = 'microsoft/Recognizers-Text';
const COMMIT = '90e968ea44dc8fda3f2e1c3e4b20aa233817488d';
const LANGUAGES = { en: 'English', de: 'German', es: 'Spanish', fr: 'French' };

export interface Spec<Found> {
  Input: string;
  NotSupported?: string;
  Context?: { ReferenceDateTime?: string };
  Results?: (Found & { Text: string })[];
}

/** One file of Recognizers-Text's specs for each language, such as `Number`, `NumberModel`. None without a clone. */
export function readSpecs<Found>({ clones, log }: BenchContext, kind: string, file: string): [string, Spec<Found>[]][] {
  const gitDir = clones && findClone(clones, REPOSITORY);
  if (!gitDir) log(`${file} is skipped: --clones has no ${REPOSITORY}`);
  return Object.entries(gitDir ? LANGUAGES : {}).map(([language, name]) => {
    const args = [`--git-dir=${gitDir}`, 'show', `${COMMIT}:Specs/${kind}/${name}/${file}.json`];
    return [language, JSON.parse(execFileSync('git', args, { encoding: 'utf8', maxBuffer: 2 ** 26 }).trim())];
  });
}

interface Found {
  Resolution?: { value?: string };
  Value?: { FutureResolution?: { duration?: string } };
}

const SLOTS = [
  { name: 'numbers', rules: ['signed', 'fraction'], kind: 'Number', file: 'NumberModel' },
  { name: 'ordinals', rules: ['ordinal'], kind: 'Number', file: 'OrdinalModel' },
  { name: 'durations', rules: ['duration'], kind: 'DateTime', file: 'DurationParser' },
];

/** Each span that the specs mark is given whole to the slot, which is right, reads no single value, or is wrong. */
export function recognizers(context: BenchContext): void {
  for (const { name, rules, kind, file } of SLOTS) {
    const judged = readSpecs<Found>(context, kind, file).flatMap(([language, specs]) =>
      specs
        .flatMap(({ Results = [] }) => Results)
        .flatMap(({ Text: text, Resolution, Value }): Judged[] => {
          const wanted = Number((Resolution?.value ?? Value?.FutureResolution?.duration)?.replace(',', '.'));
          if (Number.isNaN(wanted)) return [];
          const [value, other] = new Set(rules.flatMap((rule) => common.readAll<number>(rule, text, language)));
          const isRight = Math.abs((value ?? 0) - wanted) <= Math.abs(wanted) * 1e-9;
          const verdict = value === undefined || other !== undefined ? 'deferred' : isRight ? 'right' : 'wrong';
          return [{ text, unread: isUnread(text), verdict, note: `(${language}) ${value}, wanted ${wanted}` }];
        }),
    );
    tally(`recognizers-${name}`, judged, context);
  }
}
