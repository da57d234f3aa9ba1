import { createLearner } from '#features/memory/learn';
import { passages } from '#features/memory/recall/passage-vectors';
import { search } from '#features/memory/search';
import { importWords } from '#features/memory/transfer/import';
import type { Embedder } from '#models/embedder';
import { type BenchContext, median, percentile, type Suite } from '../figure.ts';
import { batchSpeed } from '../memory/batch-speed.ts';
import { unrelatedRequests } from '../memory/commands.ts';
import { type Line, readQuestions } from '../memory/longmemeval.ts';
import { multiply } from '../memory/multiply.ts';
import { type Workbench, withWorkbench } from '../memory/workbench.ts';

const IMPORTED_MESSAGES = 100_000;
/** The server gets as many by import, and then this many copies of each in all. */
const SERVER_COPIES = 10;
const MESSAGES_FOR_EMBEDDING = 3000;
const BUDGET_TOKENS = 600;
const NEGATED_DIMENSIONS = 12;
const NOW = new Date('2024-01-01');
const HISTORY_MS = 3 * 365 * 86_400_000;

/** The real messages, over and over, spread evenly over three years. */
function* history(messages: Line[], count: number): Generator<Line> {
  for (let n = 0; n < count; n++) {
    const at = new Date(NOW.getTime() - HISTORY_MS * (1 - n / count)).toISOString();
    yield { ...(messages[n % messages.length] as Line), id: `${n}`, conversation: `${Math.floor(n / 10)}`, at };
  }
}

/** Each text's real vector with a few dimensions negated, so that no two copies of a message are alike. */
function varied(cached: Embedder): Embedder {
  let seed = 1;
  const vary = (real: Float32Array): Float32Array => {
    const vector = real.slice();
    for (let n = 0; n < NEGATED_DIMENSIONS; n++) {
      seed = (seed * 48271) % 2147483647;
      const i = seed % vector.length;
      vector[i] = -(real[i] as number);
    }
    return vector;
  };
  return { ...cached, embed: async (texts) => (await cached.embed(texts, { parallel: true })).map(vary) };
}

async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

async function atScale(
  { db, embedder, cached, prepare }: Workbench,
  { data, report, log }: BenchContext,
  { name, count, copies }: { name: string; count: number; copies: number },
): Promise<void> {
  const figure = (what: string, unit: string, ours: number, size = count * copies): void =>
    report({ name: `memory-${what}-${name}-${size}`, unit, ours });
  const questions = readQuestions(data);
  const messages = questions.flatMap((question) => question.messages);
  const file = await prepare(history(messages, count));
  log(`importing ${count} messages`);
  figure('import-words', 'messages/s', (1000 * count) / (await timeMs(() => importWords(db, file))), count);
  log('storing their vectors');
  await createLearner({ db, embedder: varied(cached) })();
  await multiply(db, copies);

  const chat = messages.filter(({ role }) => role === 'user').filter((_, i) => i % 211 === 0);
  const requests = [...questions, ...chat].map(({ text }) => text).concat(unrelatedRequests(data).slice(0, 70));
  const options = { sessionId: file.sessionId, budgetTokens: BUDGET_TOKENS, limit: 10, now: NOW, timeZone: 'UTC' };
  const ask = (text: string): Promise<number> => timeMs(() => search({ db, embedder }, { ...options, text }));
  figure('first-search', 'ms', await ask('What did I say about my garden last spring?'));
  const times: number[] = [];
  const cpuTimes: number[] = [];
  for (const text of new Set(requests)) {
    const before = process.cpuUsage();
    times.push(await ask(text));
    const { user, system } = process.cpuUsage(before);
    cpuTimes.push((user + system) / 1000);
  }
  figure('search-median', 'ms', median(times));
  figure('search-p95', 'ms', percentile(times, 0.95));
  // A server's work is done in another process.
  if (name === 'server') return;
  figure('search-cpu-median', 'ms', median(cpuTimes));
  figure('search-cpu-p95', 'ms', percentile(cpuTimes, 0.95));
}

/** With the real model and no cache, from the first waiting message to the last stored vector. */
async function embedding({ db, embedder, prepare }: Workbench, { data, limit, report }: BenchContext): Promise<void> {
  const messages = readQuestions(data).flatMap((question) => question.messages);
  const lines = [...history(messages, Math.min(limit ?? Infinity, MESSAGES_FOR_EMBEDDING))];
  const texts = lines.flatMap(({ text, role }) => passages(text, role));
  await importWords(db, await prepare(lines));
  const ms = await timeMs(() => createLearner({ db, embedder })({ onProgress() {} }));
  const [ours, peer] = [(1000 * texts.length) / ms, await batchSpeed(texts)];
  report({ name: 'memory-import-embedding', unit: 'passages/s', ours, peer, peerName: 'the model in batches' });
}

/**
 * Import speed, and the time of a turn's whole retrieval, its embedding included, in one session of many messages.
 * The requests are LongMemEval's questions, its users' messages and CLINC150's commands, about a third each.
 */
const memoryScale: Suite = async (context) => {
  const { cacheDir, limit = Infinity, log } = context;
  const scale = (name: string, copies: number) => (workbench: Workbench) =>
    atScale(workbench, context, { name, count: Math.min(limit, IMPORTED_MESSAGES), copies });
  await withWorkbench({ cacheDir }, (workbench) => embedding(workbench, context));
  await withWorkbench({ cacheDir }, scale('embedded', 1));
  const serverUrl = process.env.SAYSO_TEST_DATABASE_URL;
  if (serverUrl) await withWorkbench({ cacheDir, serverUrl }, scale('server', SERVER_COPIES));
  else log('set SAYSO_TEST_DATABASE_URL to measure a server as well');
};

export default memoryScale;
