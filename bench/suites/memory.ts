import { lookUp } from '#features/memory/search';
import { importFile } from '#features/memory/transfer/import';
import type { Embedder } from '#models/embedder';
import { dot } from '#models/embedding/vector';
import type { Suite } from '../figure.ts';
import { bm25Scores } from '../memory/bm25.ts';
import { unrelatedRequests } from '../memory/commands.ts';
import { type Line, type Question, readQuestions } from '../memory/longmemeval.ts';
import { withWorkbench } from '../memory/workbench.ts';

const TOP = 10;
const UNRELATED_PER_QUESTION = 5;
const PEERS = ['BM25', 'embedding search'] as const;

type Outcome = { question: Question } & Record<'ours' | (typeof PEERS)[number], boolean>;

const top = (messages: Line[], scores: number[]): string[] =>
  messages
    .map(({ id }, i) => ({ id, score: scores[i] as number }))
    .sort((a, b) => b.score - a.score)
    .slice(0, TOP)
    .map(({ id }) => id);

/** The same model, with one vector for each whole message. */
async function cosines(embedder: Embedder, texts: string[], query: string): Promise<number[]> {
  const [wanted, ...vectors] = await embedder.embed([query, ...texts.map((text) => text.slice(0, 1500))], {
    parallel: true,
  });
  return vectors.map((vector) => dot(vector, wanted as Float32Array));
}

/**
 * Each question's messages are imported into a session of their own and searched, by the functions behind
 * `sayso memory import` and `sayso memory search`. Vectors are kept between runs, so only the first is slow.
 */
const memory: Suite = ({ data, cacheDir, limit, report, log }) =>
  withWorkbench({ cacheDir }, async ({ db, cached: embedder, prepare }) => {
    const unrelated = unrelatedRequests(data);
    const outcomes: Outcome[] = [];
    const silences: boolean[] = [];
    const questions = readQuestions(data).filter(({ evidence }) => evidence.length > 0);
    for (const question of questions.slice(0, limit)) {
      const { text, at: now, messages, evidence } = question;
      const file = await prepare(messages);
      await importFile({ db, embedder }, file);
      const find = (text: string) =>
        lookUp({ db, embedder }, { text, sessionId: file.sessionId, limit: TOP, now, timeZone: 'UTC' });
      const hasAll = (ids: (string | null)[]): boolean => evidence.every((id) => ids.includes(id));
      const texts = messages.map((message) => message.text);
      const ours = hasAll((await find(text)).map(({ externalId }) => externalId));
      outcomes.push({
        question,
        ours,
        BM25: hasAll(top(messages, bm25Scores(texts, text))),
        'embedding search': hasAll(top(messages, await cosines(embedder, texts, text))),
      });
      for (const request of unrelated.splice(0, UNRELATED_PER_QUESTION))
        silences.push((await find(request)).length === 0);
      if (!ours) log(`missed ${question.id} (${question.type}${question.heldOut ? ', held out' : ''})`);
    }

    const percent = (flags: boolean[]): number => (100 * flags.filter(Boolean).length) / flags.length;
    const groups = { 'memory-recall': outcomes, 'memory-recall-held-out': outcomes.filter((o) => o.question.heldOut) };
    for (const [name, group] of Object.entries(groups)) {
      const ours = percent(group.map((outcome) => outcome.ours));
      for (const peerName of PEERS)
        report({ name, unit: '%', ours, peer: percent(group.map((o) => o[peerName])), peerName });
    }
    report({ name: 'memory-silent-on-commands', unit: '%', ours: percent(silences) });
  });

export default memory;
