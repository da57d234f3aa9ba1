import { rm, stat } from 'node:fs/promises';
import type { Needs } from '#agent/index';
import { type QuietWork, quietWork } from '#agent/turns/quiet-work';
import { expireHistory } from '#features/memory/index';
import { DAY_MS } from '#runtime/durations';
import { automaticBackups } from './places.ts';

const QUIET_MS = 1000;

/** Applies `retentionDays` to the history and the automatic backups, between turns. A pass that a turn interrupts goes on from where it was. */
export function createExpiring(host: Needs<'db' | 'home' | 'events' | 'running' | 'settings' | 'memory'>): QuietWork {
  const { db, home, events, running, settings, memory } = host;
  let pass: { days: number; batches: ReturnType<typeof expireHistory> } | undefined;
  let hasErased = false;

  async function work(signal: AbortSignal): Promise<void> {
    const days = settings().retentionDays;
    if (days === undefined) return;
    const before = new Date(Date.now() - days * DAY_MS);
    for (const path of await automaticBackups(home)) if ((await stat(path)).mtime < before) await rm(path);
    if (pass?.days !== days) pass = { days, batches: expireHistory(db, before) };
    for (let batch = await pass.batches.next(); !batch.done; batch = await pass.batches.next()) {
      hasErased ||= batch.value.erased > 0;
      signal.throwIfAborted();
    }
    pass = undefined;
    if (!hasErased) return;
    events.dropKept();
    for (const what of ['memory', 'conversations', 'approvals'] as const) events.emit({ type: 'changed', what });
    memory.scrubWhenQuiet();
    hasErased = false;
  }

  return quietWork({ running, quietMs: QUIET_MS, work });
}
