import { sql } from 'kysely';
import type { Db } from '#db/database';
import type { Embedder } from '#models/embedder';
import type { Progress } from '#protocol/index';
import { createQueue, untilAborted } from '#runtime/promises';
import { pack, passages, type Source } from './recall/passage-vectors.ts';

/** A turn's queries wait for the embedded database while it stores a batch, which takes a few milliseconds. */
const BATCH_SIZE = 32;
const RETIRED_AT_ONCE = 200;

export interface LearnOptions {
  /** Stops the work within one passage. The call then ends without an error. */
  signal?: AbortSignal;
  /** Someone is waiting, so several cores are used. */
  onProgress?: (progress: Progress) => void;
  /** Awaited before each batch, to leave the machine to a live turn. */
  whenIdle?: () => Promise<void>;
}

interface Waiting {
  position: number;
  source: Source;
  at: Date;
  text: string | null;
}

/** All learners on one database take turns, and whoever waits hears of the progress of the one at work. */
const lines = new WeakMap<Db, { enqueue: ReturnType<typeof createQueue>; watchers: Set<(nodes: number) => void> }>();

/** Embeds whatever has no vectors from this model, the newest first. */
export function createLearner({ db, embedder }: { db: Db; embedder: Embedder }) {
  const line = lines.get(db) ?? { enqueue: createQueue(), watchers: new Set() };
  lines.set(db, line);
  const { enqueue, watchers } = line;
  let hasRetired = false;

  /** Once, so that two hosts with different models do not undo each other's work for ever. */
  async function retireOtherModels(signal?: AbortSignal): Promise<void> {
    while (!hasRetired) {
      signal?.throwIfAborted();
      const { rows } = await sql<{ some: boolean }>`
        select memory_retire_vectors(${embedder.model}, ${RETIRED_AT_ONCE}) as some`.execute(db);
      hasRetired = !rows[0]?.some;
    }
  }

  async function learnBatch(batch: Waiting[], signal?: AbortSignal): Promise<void> {
    const texts = batch.map(({ text, source }) => (text === null ? [] : passages(text, source)));
    const vectors = await embedder.embed(texts.flat(), { background: true, parallel: watchers.size > 0, signal });
    const rows = batch.map((node, i) =>
      pack({ ...node, at: node.at ?? new Date(0) }, vectors.splice(0, texts[i]?.length)),
    );
    await sql`select memory_store_vectors(${embedder.model}, ${JSON.stringify(rows)}::text::json)`.execute(db);
    for (const watcher of watchers) watcher(batch.length);
  }

  async function catchUp({ signal, whenIdle }: LearnOptions): Promise<void> {
    await retireOtherModels(signal);
    await sql`select gin_clean_pending_list('memory_nodes_by_word')`.execute(db);
    // Each batch is handed over before the one ahead of it is done, so that the model never waits for the database.
    let ahead = { batch: [] as Waiting[], done: Promise.resolve() };
    for (;;) {
      await untilAborted(Promise.resolve(whenIdle?.()), signal);
      const inHand = ahead.batch.map(({ position }) => position);
      const { rows: batch } = await sql<Waiting>`select * from memory_waiting(${inHand}, ${BATCH_SIZE})`.execute(db);
      if (batch.length === 0 && inHand.length === 0) return;
      const done = batch.length > 0 ? learnBatch(batch, signal) : Promise.resolve();
      done.catch(() => {});
      await ahead.done;
      ahead = { batch, done };
    }
  }

  async function watch(onProgress: (progress: Progress) => void, work: () => Promise<void>): Promise<void> {
    const { rows } = await sql<{ total: number }>`select count(*) as total from memory_pending`.execute(db);
    const total = rows[0]?.total ?? 0;
    const report = (done: number): void => onProgress({ label: 'Indexing by meaning', done, total, unit: 'items' });
    let learned = 0;
    const watcher = (nodes: number): void => {
      learned += nodes;
      if (learned < total) report(learned);
    };
    watchers.add(watcher);
    watcher(0);
    await work().finally(() => watchers.delete(watcher));
    if (total > 0) report(total);
  }

  return async (options: LearnOptions = {}): Promise<void> => {
    const { signal, onProgress } = options;
    let started: Promise<void> | undefined;
    const start = async (): Promise<void> => {
      signal?.throwIfAborted();
      started = catchUp(options);
      return started;
    };
    const work = (): Promise<void> => untilAborted(enqueue(start), signal);
    try {
      await (onProgress ? watch(onProgress, work) : work());
    } catch (error) {
      if (!signal?.aborted) throw error;
      // The caller may close the database next.
      await started?.catch(() => {});
    }
  };
}
