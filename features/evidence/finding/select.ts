import { basename } from 'node:path';
import type { Found } from '../protocol.ts';
import { termsInSpan } from './match.ts';
import type { Query } from './query.ts';
import { type Candidate, RELATED, UNRELATED } from './rank.ts';
import { type Term, termsOf } from './terms.ts';

type Reason = Found['passages'][number]['reasons'][number];

interface Choice {
  candidate: Candidate;
  span: number;
  score: number;
  reasons: Reason[];
}

/** A further passage of a file must be nearly as good as its best. */
const MIN_SHARE_OF_BEST = 0.4;
/** A file that scores less than this beside the first does not push out a better file's further passages. */
const MIN_SHARE_OF_TOP = 0.25;
/** This many other words of the question in one passage outweigh a name that is missing. */
const ENOUGH_WITHOUT = { identifier: 4, name: 2 };

const cosineOf = ({ file, similarities }: Candidate, span: number): number =>
  similarities[file.vectors?.spans.indexOf(span) ?? -1] ?? 0;

/** The file's spans, best first, each with its share of the best one's score. */
function rankSpans({ file, spans, similarities }: Candidate, query: Query) {
  const topWords = spans?.reduce((most, score) => Math.max(most, score), 0) || 1;
  // In "what does my lease say about pets", "lease" chooses the file, and must not outweigh "pets" within it.
  const asked = new Set(query.words.flatMap(({ terms }) => terms));
  const inPath = termsOf(file.path);
  const subject = query.terms.filter(({ term }) => asked.has(term) && !inPath.includes(term));
  const onSubject = subject.length === 0 || termsInSpan(file, spans?.indexOf(topWords) ?? -1, subject).length > 0;
  const scores = file.spans.map((_, span) => ((onSubject ? 1 : 0.1) * (spans?.[span] ?? 0)) / topWords);
  for (const [row, cosine] of similarities.entries()) {
    const span = file.vectors?.spans[row] as number;
    scores[span] = (scores[span] as number) + 3 * Math.max(0, cosine - UNRELATED);
  }
  const ranked = scores.map((score, span) => ({ span, score })).sort((a, b) => b.score - a.score);
  return ranked
    .map(({ span, score }, place) => ({ span, share: place === 0 ? 1 : score / (ranked[0]?.score || 1) }))
    .filter(({ share }) => share >= MIN_SHARE_OF_BEST);
}

function reasonsFor(candidate: Candidate, span: number, query: Query): Reason[] {
  const { file, signals, linkedFrom } = candidate;
  const held = termsInSpan(file, span, query.terms);
  const words = [...new Set(held.filter(({ kind }) => kind === 'word').map(({ text }) => text))].slice(0, 8);
  const name = termsOf(file.spans[span]?.defines ?? '');
  const cosine = cosineOf(candidate, span);
  const reasons: [applies: unknown, Reason['kind'], string][] = [
    [
      held.some(({ term, kind }) => kind === 'definition' || name.includes(term)),
      'identifier',
      `defines ${file.spans[span]?.title}`,
    ],
    [words.length, 'words', `has ${words.join(', ')}`],
    [signals.mention, 'path', 'the query names this file'],
    [!signals.mention && signals.path, 'path', 'its path has words of the query'],
    [signals.metadata, 'metadata', 'its front matter has words of the query'],
    [linkedFrom, 'link', `${linkedFrom} also matches, and refers to it`],
    [cosine > UNRELATED, 'meaning', `similarity ${cosine.toFixed(2)}`],
  ];
  return reasons.filter(([applies]) => applies).map(([, kind, detail]) => ({ kind, detail }));
}

/** The best passage of each good file, and then further passages while there is room. */
export function choosePassages(
  candidates: Candidate[],
  query: Query,
  limits: { limit: number; perFile: number },
): Choice[] {
  const options = candidates
    .filter(({ file }) => file.spans.length > 0)
    .slice(0, limits.limit)
    .flatMap((candidate) =>
      rankSpans(candidate, query)
        .slice(0, limits.perFile)
        .map(({ span, share }, round) => ({ candidate, span, round, score: candidate.score * share })),
    );
  const weak = MIN_SHARE_OF_TOP * (options[0]?.score ?? 0);
  const tier = ({ round, score }: (typeof options)[number]): number => Number(round > 0 || score < weak);
  return options
    .sort((a, b) => tier(a) - tier(b) || b.score - a.score)
    .slice(0, limits.limit)
    .map(({ candidate, span, score }) => ({ candidate, span, score, reasons: reasonsFor(candidate, span, query) }));
}

/** Whether the choices answer the query or are merely its nearest neighbours, and what it names that is nowhere. */
export function judge(query: Query, present: Set<Term>, choices: Choice[]): { found: boolean; missing: string[] } {
  const [best] = choices;
  const ownName = termsOf(basename(best?.candidate.corpus.root ?? ''));
  const absent = query.words.filter(({ terms }) => !terms.some((term) => present.has(term) || ownName.includes(term)));
  const missing = absent.filter(({ shape }) => shape !== 'plain');
  const notFound = { found: false, missing: (missing.length > 0 ? missing : absent).map(({ text }) => text) };
  if (!best) return notFound;

  if (!query.long) {
    const plain = new Set(query.words.filter(({ shape }) => shape === 'plain').map(({ terms }) => terms[0]));
    const covered = termsInSpan(best.candidate.file, best.span, query.terms).filter(({ term }) => plain.has(term));
    const anchored = query.words.some((word) => word.shape === 'identifier' && !absent.includes(word));
    const decisive = missing.some(({ shape }) => shape !== 'plain' && covered.length < ENOUGH_WITHOUT[shape]);
    if (decisive && !anchored) return notFound;
  }
  const related = choices.some(({ candidate, span }) => cosineOf(candidate, span) >= RELATED);
  if (absent.length * 2 > query.words.length && !related) return notFound;
  return { found: true, missing: missing.map(({ text }) => text) };
}
