import { formatOf } from '../documents/formats.ts';
import type { Query } from './query.ts';

export type Role = 'source' | 'prose' | 'test' | 'example' | 'history' | 'vendored' | 'data';

const ROLES: [Role, RegExp][] = [
  [
    'test',
    /^testing\/|(?:^|\/)(?:tests?|specs?|__tests__|testdata|fixtures|e2e)\/|(?:^|\/)(?:test_[^/]*|conftest\.py|tests\.\w+)$|(?:[._](?:test|spec)|[a-z]Tests?)\.\w+$/,
  ],
  [
    'history',
    /(?:^|\/)(?:change(?:s|log)|history|news|whats-?new|release[-_]?notes|releases|announce)(?:\/|[^/]*\.(?:md|rst|txt|old)$|$)/i,
  ],
  ['vendored', /(?:^|\/)(?:_?vendor(?:ed)?|third[-_]?party|site-packages|externals?|dist|locales?)\/|\.d\.ts$/],
  [
    'example',
    /^(?:docs?|samples?|demos?)\/.*\.(?!md|rst|txt|html|pdf|docx|xlsx|pptx|adoc)\w+$|(?:^|\/)(?:examples?|galleries|tutorials?|\w*bench(?:es|marks?)?)\//,
  ],
];

/** A question that uses such a word wants that kind of file. */
const ASKED_FOR: Partial<Record<Role, RegExp>> = {
  test: /\b(?:tests|tested|specs?|fixtures?|test (?:for|of|that|case))\b/i,
  example: /\b(?:examples?|samples?|demos?|tutorials?|benchmarks?)\b/i,
  history: /\b(?:change(?:log|s|d)|releases?|released|version|history)\b/i,
  prose: /\b(?:docs?|documentation|readme|guide|manual|install\w*|licen[cs]e|how (?:do|can) (?:i|we))\b/i,
  data: /\b(?:config\w*|settings?|dependenc\w+|json|ya?ml|toml|css|styles?|translations?)\b/i,
};

/** Tests and manuals repeat the words of the code that they are about, and a report on a fault is about the code. */
const WEIGHTS: Record<Role, { question: number; report: number }> = {
  source: { question: 1, report: 1 },
  prose: { question: 0.75, report: 0.45 },
  test: { question: 0.55, report: 0.45 },
  example: { question: 0.6, report: 0.45 },
  history: { question: 0.5, report: 0.35 },
  vendored: { question: 0.6, report: 0.6 },
  data: { question: 0.6, report: 0.45 },
};
/** With less code than this, a root is someone's papers, where "tests" and "history" are just subjects. */
const MIN_CODE_SHARE = 0.15;

export function roleOf(path: string): Role {
  const format = formatOf(path);
  return (
    ROLES.find(([, pattern]) => pattern.test(path))?.[0] ??
    (format === 'code' ? 'source' : format === 'data' ? 'data' : 'prose')
  );
}

export const isProject = (paths: string[]): boolean =>
  paths.filter((path) => formatOf(path) === 'code').length >= paths.length * MIN_CODE_SHARE;

/** What a file's score is multiplied by in a software project. */
export function roleWeights({ long, text }: Query): Record<Role, number> {
  const weights = Object.entries(WEIGHTS).map(([role, { question, report }]) => [
    role,
    long ? report : ASKED_FOR[role as Role]?.test(text) ? 1 : question,
  ]);
  return Object.fromEntries(weights);
}
