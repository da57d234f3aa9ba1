import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Finder } from '#features/evidence/finding/finder';
import { messageOf } from '#protocol/errors';
import type { BenchContext } from '../figure.ts';
import { createBm25 } from './bm25.ts';
import { checkOut } from './clones.ts';

interface Row {
  repo: string;
  commit: string;
}

interface Setting extends BenchContext {
  clones: string;
  scratch: string;
  /** With no embedding model, which ranks as a first query does. */
  byWords: Finder;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Each row with its checkout, which lasts until the next. A row that cannot be checked out is named and left out. */
function* checkedOut<Extra>(name: string, setting: Setting): Generator<Row & Extra & { folder: string }> {
  const lines = readFileSync(join(setting.data, 'evidence', name), 'utf8')
    .trim()
    .split('\n');
  for (const [index, line] of lines.slice(0, setting.limit).entries()) {
    const row: Row & Extra = JSON.parse(line);
    let folder: string;
    try {
      folder = checkOut({ ...setting, repo: row.repo, commit: row.commit });
    } catch (error) {
      setting.log(`${name} row ${index + 1} was not run: ${messageOf(error).trim().split('\n').at(-1)}`);
      continue;
    }
    yield { ...row, folder };
  }
}

/** The files among the ten passages that `sayso evidence query` gives. */
async function rankedFiles(finder: Finder, root: string, text: string): Promise<string[]> {
  const { passages } = await finder.query({ roots: [root], text });
  return [...new Set(passages.map(({ path }) => path))];
}

function peers(include: RegExp): (folder: string, text: string) => string[] {
  const made = new Map<string, ReturnType<typeof createBm25>>();
  return (folder, text) => {
    const peer = made.get(folder) ?? createBm25(folder, include);
    made.set(folder, peer);
    peer.scan();
    return peer.rank(text);
  };
}

/** Sayso searches every file. The peer gets only the Python files, as in the published baselines. */
export async function measureIssues(setting: Setting): Promise<void> {
  const bm25 = peers(/\.py$/);
  const rows: { files: string[]; ours: string[]; peer: string[] }[] = [];
  for (const { folder, issue, files } of checkedOut<{ issue: string; files: string[] }>('issues.jsonl', setting)) {
    rows.push({ files, ours: await rankedFiles(setting.byWords, folder, issue), peer: bm25(folder, issue) });
  }
  if (rows.length === 0) return;
  setting.log(`${rows.length} issues were run`);
  for (const [name, top] of [
    ['first', 1],
    ['in the top five', 5],
  ] as const) {
    const share = (side: 'ours' | 'peer'): number =>
      100 * mean(rows.map((row) => Number(row[side].slice(0, top).some((path) => row.files.includes(path)))));
    setting.report({
      name: `evidence: fixed file ${name}`,
      unit: '%',
      ours: share('ours'),
      peer: share('peer'),
      peerName: 'BM25',
    });
  }
}

/** Over files, with a gain of one for each that is relevant or secondary. */
function ndcg(ranked: string[], wanted: string[]): number {
  const gain = (paths: string[]): number =>
    paths.slice(0, 10).reduce((sum, path, place) => sum + (wanted.includes(path) ? 1 / Math.log2(place + 2) : 0), 0);
  return gain(ranked) / gain(wanted);
}

export async function measureQuestions(setting: Setting, withMeaning: Finder): Promise<void> {
  type Question = { query: string; root: string; relevant: string[]; secondary: string[] };
  const bm25 = peers(/./);
  const rows: Record<'before embeddings' | 'with embeddings' | 'peer', number>[] = [];
  for (const { folder, root, query, relevant, secondary } of checkedOut<Question>('questions.jsonl', setting)) {
    const searched = join(folder, root);
    const score = (ranked: string[]): number =>
      ndcg(
        ranked.map((path) => posix.join(root, path)),
        [...relevant, ...secondary],
      );
    await withMeaning.settle({ roots: [searched] });
    rows.push({
      'before embeddings': score(await rankedFiles(setting.byWords, searched, query)),
      'with embeddings': score(await rankedFiles(withMeaning, searched, query)),
      peer: score(bm25(searched, query)),
    });
  }
  if (rows.length === 0) return;
  setting.log(`${rows.length} questions were run`);
  for (const state of ['before embeddings', 'with embeddings'] as const) {
    const [ours, peer] = [mean(rows.map((row) => row[state])), mean(rows.map((row) => row.peer))];
    setting.report({ name: `evidence: short questions, ${state}`, unit: 'NDCG@10', ours, peer, peerName: 'BM25' });
  }
}
