import type { Db } from '#db/database';
import type { Embedder } from '#models/embedder';
import type { Result } from '#protocol/index';
import { untilAborted } from '#runtime/promises';
import { createLearner, type LearnOptions } from '../learn.ts';
import { forgottenIn } from '../tombstones.ts';
import type { MessageEntry } from './entry.ts';
import { readEntries } from './read.ts';
import { storeFact, storeMessages } from './store.ts';

/** After a `signal`, what was stored stays, and the same import again does the rest. */
interface ImportOptions extends LearnOptions {
  path: string;
  /** An existing session. */
  sessionId: string;
  /** For times that name no zone. By default, this machine's. */
  timeZone?: string;
}

/** `skipped` counts what is already there, forgotten on request, empty, or neither the user's nor the assistant's. */
type Imported = Result<'local.memory.import'>;

/** The embedded database serves nobody else while it stores a batch, which takes about a tenth of a second. */
const BATCH_MESSAGES = 500;
const BATCH_CHARACTERS = 300_000;

/** Stores a file's messages and facts, which makes them searchable by their words. A bad file stores nothing. */
export async function importWords(db: Db, options: ImportOptions): Promise<Imported> {
  const { path, sessionId, signal, onProgress, whenIdle } = options;
  const { timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone } = options;
  let total = 0;
  for await (const _ of readEntries(path, timeZone)) {
    signal?.throwIfAborted();
    total++;
  }

  const destination = { db, sessionId, now: new Date() };
  const isForgotten = await forgottenIn(db, sessionId);
  const report = (done: number): void => onProgress?.({ label: 'Indexing by words', done, total, unit: 'items' });
  const batch: MessageEntry[] = [];
  let [messages, facts, read, characters] = [0, 0, 0, 0];
  let storing: Promise<void> = Promise.resolve();

  /** Returns once the batch before is stored, so that the next is read while the database works on this one. */
  async function flush(): Promise<void> {
    await storing;
    await untilAborted(Promise.resolve(whenIdle?.()), signal);
    if (batch.length === 0) return;
    const done = read;
    characters = 0;
    storing = storeMessages(destination, batch.splice(0)).then((added) => {
      messages += added;
      if (done < total) report(done);
    });
    storing.catch(() => {});
  }

  if (total > 0) report(0);
  for await (const entry of readEntries(path, timeZone)) {
    read++;
    if (entry.kind === 'ignored' || isForgotten(entry.text)) continue;
    if (entry.kind === 'message') {
      batch.push(entry);
      characters += entry.text.length;
      if (batch.length >= BATCH_MESSAGES || characters >= BATCH_CHARACTERS) await flush();
    } else {
      // The message that it came from has to be there first.
      await flush();
      await storing;
      if (await storeFact(destination, entry)) facts++;
    }
  }
  await flush();
  await storing;
  if (total > 0) report(total);
  return { messages, facts, skipped: read - messages - facts };
}

/** Imports JSON Lines or a ChatGPT export, and returns once all of it is searchable by meaning too. */
export async function importFile(parts: { db: Db; embedder: Embedder }, options: ImportOptions): Promise<Imported> {
  const { signal, whenIdle, onProgress = () => {} } = options;
  const imported = await importWords(parts.db, options);
  await createLearner(parts)({ signal, whenIdle, onProgress });
  signal?.throwIfAborted();
  return imported;
}
