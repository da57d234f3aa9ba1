import { sql } from 'kysely';
import type { Db } from '#db/database';
import { conversationEntered, messageOf, SaysoError } from '#protocol/index';
import { throughOutage, untilAborted } from '#runtime/promises';
import { describeCall } from '../approvals/describe.ts';
import { say } from '../approvals/wording.ts';
import { pendingOf } from '../sentences/pending.ts';
import {
  type Commit,
  type Completed,
  canUndo,
  isRefusal,
  type ModelCall,
  type Scope,
  type Tool,
  type ToolOutput,
} from '../tools/tool.ts';
import { noteChanges } from '../undo/notes.ts';
import { keepChanges, recordChange } from '../undo/record.ts';
import { type Entry, writeReceipt } from './receipts.ts';

const DEFAULT_TIMEOUT_MS = 60_000;
const SLOW_MS = 3000;
/** Much shorter than the time without a heartbeat after which a host loses its turns. */
const FRESH_LEASE_MS = 2000;

export interface Run {
  tool: Tool;
  input: unknown;
  entry: Entry;
  scope: Scope;
  signal: AbortSignal;
  /** A transaction that holds the turn's lease. */
  write<T>(work: (tx: Db) => Promise<T>): Promise<T>;
  /** Called when a call has become slow, with the call. */
  onSlow?(call: Promise<unknown>): void;
  onModelCall?(call: ModelCall & { purpose: string }): void;
}

const failureOf = (error: unknown): Partial<Entry> => ({
  status: 'failed',
  say: messageOf(error),
  pending: pendingOf(error),
});

/** The arguments as the tool completes them. If it cannot, `failure` is how the call ends, with nothing changed. */
export async function completeCall(
  tool: Tool,
  input: unknown,
  context: Scope & { signal: AbortSignal },
): Promise<Completed<unknown> & { failure?: Partial<Entry> }> {
  if (tool.kind === 'builtin' || !tool.complete) return { input };
  try {
    return await untilAborted(tool.complete(input, context), context.signal);
  } catch (error) {
    context.signal.throwIfAborted();
    return { input, failure: { ...failureOf(error), outside: true } };
  }
}

/**
 * How a call would fail, if that can be found out with no effect. Only a built-in tool that can be undone is tried,
 * since rolling back leaves no trace of it.
 */
export async function rehearse({
  tool,
  input,
  scope,
  write,
}: Pick<Run, 'tool' | 'input' | 'scope' | 'write'>): Promise<Partial<Entry> | undefined> {
  if (tool.kind !== 'builtin' || !canUndo(tool)) return undefined;
  return write(async (tx) => {
    await sql`savepoint rehearsal`.execute(tx);
    const failure = await tool.run(input, { ...scope, db: tx }).then(
      () => undefined,
      (error: unknown) => (isRefusal(error) ? failureOf(error) : undefined),
    );
    await sql`rollback to savepoint rehearsal`.execute(tx);
    return failure;
  });
}

/** Runs an allowed call, and returns its committed receipt. */
export async function runTool({ tool, input, entry, scope, signal, write, onSlow, onModelCall }: Run): Promise<Entry> {
  async function settle(tx: Db, outcome: Partial<Entry>): Promise<Entry> {
    const settled = { ...entry, ...outcome };
    await writeReceipt(tx, settled, scope);
    return settled;
  }

  const origin = { id: entry.id, turnId: scope.turnId, isPrivate: scope.isPrivate };
  async function withRecord(tx: Db, work: () => Promise<ToolOutput>): Promise<ToolOutput> {
    const { result, changes } = await noteChanges(tx, work);
    const entered = conversationEntered({ tool: tool.name, data: result.data });
    await keepChanges(tx, { ...origin, movedTo: entered === scope.conversationId ? undefined : entered }, changes);
    return result;
  }

  if (tool.kind === 'builtin') {
    let failure: Partial<Entry> | undefined;
    return write(async (tx) => {
      const work = (): Promise<ToolOutput> =>
        tool.run(input, { ...scope, db: tx }).catch((error: unknown) => {
          failure = failureOf(error);
          throw error;
        });
      const output = await (canUndo(tool) ? withRecord(tx, work) : work());
      return settle(tx, { ...output, outside: output.outside ?? false, status: 'succeeded' });
    }).catch((error: unknown) => {
      // Only the tool's own error is known to have rolled back. A commit that was cut off may have landed.
      if (failure === undefined) throw error;
      return write((tx) => settle(tx, { ...failure }));
    });
  }

  const unknownSince = (cause: string): string =>
    say(scope.language, 'unknown_outcome', { what: describeCall(tool, input, scope.language), cause });
  // This sentence stays in the receipt if the host dies during the call. A slow write may mean that the host froze, so
  // it is repeated, which fails if another host has taken the turn over.
  for (let writtenAt = 0, tries = 0; Date.now() - writtenAt > FRESH_LEASE_MS && tries < 3; tries++) {
    writtenAt = Date.now();
    await write((tx) => writeReceipt(tx, { ...entry, say: unknownSince('silent') }, scope));
  }
  if (signal.aborted) return write((tx) => settle(tx, { status: 'failed', say: say(scope.language, 'never_began') }));
  // Node 20 may collect an `AbortSignal.timeout` that only `AbortSignal.any` holds, and then it never fires.
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(new Error('it took too long')), tool.timeoutMs ?? DEFAULT_TIMEOUT_MS);
  const bounded = AbortSignal.any([signal, timeout.signal]);
  const count = (made: ModelCall): void => onModelCall?.({ ...made, purpose: tool.name });
  const commit: Commit = (work, { isPartial }) =>
    write((tx) => recordChange(tx, { ...origin, isPartial }, () => work(tx)));
  const call = untilAborted(tool.run(input, { ...scope, signal: bounded, onModelCall: count, commit }), bounded).then(
    (output): Partial<Entry> => ({ ...output, outside: output.outside ?? true, status: 'succeeded' }),
    (error: unknown): Partial<Entry> => {
      // The error's message may come from the remote side, so it counts as outside text.
      const outside = !(tool.refusesInOwnWords && isRefusal(error));
      if (tool.effect === 'read' || isRefusal(error)) return { ...failureOf(error), outside };
      const stopped = signal.reason instanceof SaysoError ? 'shutdown' : 'cancelled';
      const cause = signal.aborted ? stopped : timeout.signal.aborted ? 'timeout' : 'broken';
      return {
        status: 'uncertain',
        say: unknownSince(cause),
        data: { cause: messageOf(error) },
        outside: !bounded.aborted,
      };
    },
  );
  const slow = setTimeout(() => onSlow?.(call), tool.slowAfterMs ?? SLOW_MS);
  const outcome = await call;
  for (const pending of [timer, slow]) clearTimeout(pending);
  // The write is retried through an outage, because a known outcome that is not stored would become uncertain.
  return throughOutage(() => write((tx) => settle(tx, outcome)));
}
