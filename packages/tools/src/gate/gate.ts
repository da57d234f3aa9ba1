import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Db } from '#db/database';
import type { Receipt } from '#protocol/turn';
import { createQueue } from '#runtime/promises';
import type { ToolCall } from '../command.ts';
import type { Scope, Tool } from '../tool.ts';
import { fingerprint } from './fingerprint.ts';
import { decide } from './policy.ts';
import { type Entry, isUnsettled, writeReceipt } from './receipts.ts';
import { runTool } from './run.ts';

export interface GateOptions {
  db: Db;
  scope: Omit<Scope, 'now'>;
  signal: AbortSignal;
  /** Tools that the user approved for this turn. */
  allow: string[];
  /** Throws unless this host still holds the turn. */
  holdLease(tx: Db): Promise<void>;
  onReceipt(receipt: Receipt): void;
}

export interface GateCall extends Omit<ToolCall, 'arguments'> {
  arguments: unknown;
  /** The model's step, and its id for the call. */
  step: number;
  callId: string;
}

export interface AttemptGate {
  /** Resolves with the committed receipt, whatever the outcome. Rejects only if the turn is over or cannot write. */
  call(call: GateCall): Promise<Receipt>;
  close(): void;
}

export interface Gate {
  /** `stored` resolves once the attempt's row exists. No call starts before that. */
  openAttempt(attempt: { id: string; tools: Tool[]; stored(): Promise<void> }): AttemptGate;
  /** The turn's receipts, once no call is in flight. */
  settled(): Promise<Receipt[]>;
}

const publicPart = ({ attemptId: _attempt, fingerprint: _print, ...receipt }: Entry): Receipt => receipt;

/** The one way to a tool, for one turn. Calls run one at a time, in the order that they were made. */
export function createGate({ db, scope, signal, allow, holdLease, onReceipt }: GateOptions): Gate {
  const entries: Entry[] = [];
  let sawOutsideText = false;
  const enqueue = createQueue();

  const write = <T>(work: (tx: Db) => Promise<T>): Promise<T> =>
    db.transaction().execute(async (tx) => {
      await holdLease(tx);
      return work(tx);
    });

  function keep(entry: Entry): Entry {
    entries.push(entry);
    onReceipt(publicPart(entry));
    return entry;
  }

  function openAttempt({ id: attemptId, tools, stored }: Parameters<Gate['openAttempt']>[0]): AttemptGate {
    const answered = new Map<string, Promise<Receipt>>();
    const successes = new Map<string, number>();
    let closed = false;

    async function pass(call: GateCall): Promise<Entry> {
      await stored();
      signal.throwIfAborted();
      const tool = tools.find(({ name }) => name === call.tool);
      const parsed = tool?.input.safeParse(call.arguments);
      const input = parsed?.success ? parsed.data : call.arguments;
      const now = new Date();
      const entry: Entry = {
        id: randomUUID(),
        turnId: scope.turnId,
        tool: call.tool,
        arguments: input,
        effect: tool?.effect ?? 'change',
        status: 'started',
        allowedBy: 'task',
        say: '',
        at: now.toISOString(),
        attemptId,
        fingerprint: fingerprint(call.tool, input),
      };
      async function stop(status: 'refused' | 'awaiting-approval', say: string): Promise<Entry> {
        const stopped = { ...entry, status, say, allowedBy: 'nobody' };
        await write((tx) => writeReceipt(tx, stopped));
        return keep(stopped);
      }

      if (closed) return stop('refused', 'This attempt is over.');
      if (!tool) {
        const available = tools.map(({ name }) => name).join(', ') || 'none';
        return stop('refused', `This task has no tool ${call.tool}. Its tools: ${available}.`);
      }
      if (parsed?.error) return stop('refused', `Invalid arguments: ${z.prettifyError(parsed.error)}`);

      const decision = decide({
        tool,
        fingerprint: entry.fingerprint,
        attemptId,
        earlier: entries,
        occurrence: successes.get(entry.fingerprint) ?? 0,
        unsettled: tool.kind === 'external' && tool.effect === 'change' && (await isUnsettled(db, entry.fingerprint)),
        sawOutsideText,
      });
      if ('replay' in decision) return decision.replay;
      if ('refuse' in decision) return stop('refused', decision.refuse);
      if ('ask' in decision) {
        if (!allow.includes(tool.name)) return stop('awaiting-approval', decision.ask);
        entry.allowedBy = 'flag';
      }
      sawOutsideText ||= tool.kind === 'external';
      return keep(await runTool({ tool, input, entry, scope: { ...scope, now }, signal, write }));
    }

    return {
      call(call) {
        // Some servers give every call the same id, so only an equal call in the same step is a repeat.
        const key = `${call.step} ${fingerprint(call.tool, call.arguments)} ${call.callId}`;
        const receipt =
          answered.get(key) ??
          enqueue(async () => {
            const entry = await pass(call);
            if (entry.status === 'succeeded')
              successes.set(entry.fingerprint, (successes.get(entry.fingerprint) ?? 0) + 1);
            return publicPart(entry);
          });
        answered.set(key, receipt);
        return receipt;
      },
      close() {
        closed = true;
      },
    };
  }

  return { openAttempt, settled: () => enqueue(async () => entries.map(publicPart)) };
}
