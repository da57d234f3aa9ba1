import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { recordAttempt } from '#agent/conversations/attempts';
import { establish, locate } from '#agent/conversations/conversations';
import { FIRST_EPOCH, holdLease } from '#agent/conversations/lease';
import { acceptTurn } from '#agent/conversations/turns';
import { createGate } from '#agent/gate/gate';
import { loadCatalog } from '#agent/tasks/catalog';
import { importTask } from '#agent/tasks/revisions';
import { SHIPPED_TASKS } from '#agent/tasks/routing';
import type { Tool } from '#agent/tools/tool';
import { type Db, openDatabase } from '#db/database';
import type { Task } from '#protocol/task';
import { median, percentile, type Suite } from '../figure.ts';

const CALLS = 500;

const instant: Tool = {
  kind: 'external',
  name: 'card_send',
  description: 'Returns at once, so that all the time is the gate’s',
  effect: 'change',
  input: z.object({ to: z.string(), text: z.string() }),
  run: async () => ({ say: 'Sent.', data: { id: randomUUID() } }),
};

/** Each call has a turn of its own, as most do. */
async function timeCall(db: Db, task: { task: string; revision: number }): Promise<number> {
  const [turnId, id] = [randomUUID(), randomUUID()];
  const lease = { turnId, epoch: FIRST_EPOCH };
  const place = await establish(db, await locate(db, {}));
  const request = 'Tell Sam that I am late';
  await acceptTurn(db, { turnId, hostId: randomUUID(), place, text: request });
  await recordAttempt(db, lease, { id, number: 1, ...task });
  const attempt = createGate({
    db,
    scope: {
      sessionId: place.sessionId,
      conversationId: place.conversationId,
      turnId,
      language: 'en',
      timeZone: 'UTC',
      request,
    },
    signal: new AbortController().signal,
    allow: [],
    approvalMs: 0,
    holdLease: (tx) => holdLease(tx, lease),
    onReceipt() {},
  }).openAttempt({ id, tools: [instant], stored: async () => {} });

  const startedAt = performance.now();
  const receipt = await attempt.call({
    tool: instant.name,
    arguments: { to: id, text: request },
    step: 0,
    callId: '0',
  });
  const ms = performance.now() - startedAt;
  if (receipt.status !== 'succeeded') throw new Error(receipt.say);
  return ms;
}

/** The gate's own time for a changing external call: its checks, and both commits synced to the disk. */
const gate: Suite = async ({ cacheDir, limit = CALLS, report, log }) => {
  // Not in the temporary folder, which may be in memory.
  const folder = mkdtempSync(join(cacheDir, 'gate-'));
  const db = await openDatabase({ dir: join(folder, 'db') });
  try {
    const task = loadCatalog(SHIPPED_TASKS).tasks[0] as Task;
    const pinned = { task: task.name, revision: await importTask(db, task) };
    const times: number[] = [];
    while (times.length < limit) times.push(await timeCall(db, pinned));
    log(
      `the first call took ${times[0]?.toFixed(1)} ms, and the 95th percentile ${percentile(times, 0.95).toFixed(1)} ms`,
    );
    report({ name: 'gate', unit: 'ms', ours: median(times) });
  } finally {
    await db.destroy();
    rmSync(folder, { recursive: true });
  }
};

export default gate;
