import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Db } from '#db/database';
import { offerIn } from '#language/near-match';
import type { Receipt } from '#protocol/index';
import { createQueue } from '#runtime/promises';
import { describeCall } from '../approvals/describe.ts';
import { isPermitted } from '../approvals/permissions.ts';
import type { ToolCall } from '../tools/command.ts';
import type { Scope, Tool } from '../tools/tool.ts';
import { fingerprint } from './fingerprint.ts';
import { type Authority, decide } from './policy.ts';
import { type Entry, isUnsettled, publicPart, writeReceipt } from './receipts.ts';
import { type Run, runTool } from './run.ts';
import { createSameChange } from './same-change.ts';

interface GateOptions extends Pick<Run, 'onSlow' | 'onModelCall'> {
  db: Db;
  scope: Omit<Scope, 'now'>;
  signal: AbortSignal;
  /** Tools that the user approved for this run. */
  allow: string[];
  /** Tools that the user approved for the routine that this turn runs. */
  routine?: string[];
  /** What the turns that this one continues have done. */
  earlier?: Entry[];
  /** Set when the request is too old to act on without asking: the reason to give the user. */
  stale?: string;
  approvalMs: number;
  /** Throws unless this host still holds the turn. */
  holdLease(tx: Db): Promise<void>;
  onReceipt(receipt: Receipt): void;
}

export interface GateCall extends Omit<ToolCall, 'arguments'> {
  arguments: unknown;
  /** The model's step, and its id for the call. */
  step: number;
  callId: string;
  resultTokens?: number;
  task?: Scope['task'];
}

export interface AttemptGate {
  /** Resolves with the committed receipt, whatever the outcome. Rejects only if the turn is over or cannot write. */
  call(call: GateCall): Promise<Receipt>;
  close(): void;
}

/** The one way to a tool, for one turn. Calls run one at a time, in the order that they were made. */
export function createGate(options: GateOptions) {
  const { db, scope, signal, holdLease, onReceipt, onSlow, onModelCall } = options;
  const entries = [...(options.earlier ?? [])];
  const recalled: string[] = [];
  let approval: { fingerprint: string; by: string } | undefined;
  const enqueue = createQueue();
  const sameChange = createSameChange(scope.timeZone);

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

  /** Who has already allowed a call that would otherwise ask. */
  async function allowedBy(tool: string, needs: Authority): Promise<string | undefined> {
    if (needs !== 'answer' && options.allow.includes(tool)) return 'flag';
    if (needs !== 'standing') return undefined;
    if (options.routine) return options.routine.includes(tool) ? 'routine' : undefined;
    return (await isPermitted(db, tool)) ? 'standing' : undefined;
  }

  /** `stored` resolves once the attempt's row exists. No call starts before that. */
  function openAttempt(attempt: { id: string; tools: Tool[]; stored(): Promise<void> }): AttemptGate {
    const { id: attemptId, tools, stored } = attempt;
    const answered = new Map<string, Promise<Receipt>>();
    const successes = new Map<string, number>();
    /** For each step, how many receipts there were before it. Its calls were chosen knowing only those. */
    const knownAt = new Map<number, number>();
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
        outside: false,
        fingerprint: fingerprint(call.tool, input),
      };
      async function stop(status: 'refused' | 'awaiting-approval', say: string): Promise<Entry> {
        const expiresAt = status === 'refused' ? undefined : new Date(now.getTime() + options.approvalMs);
        const stopped = { ...entry, status, say, expiresAt, allowedBy: 'nobody' };
        await write((tx) => writeReceipt(tx, stopped, scope));
        return keep(stopped);
      }

      if (closed) return stop('refused', 'This attempt is over.');
      // One question at a time, so that a yes is never for more than one call.
      if (entries.some(({ status }) => status === 'awaiting-approval')) {
        return stop('refused', 'An earlier call is waiting for approval.');
      }
      if (!tool) {
        const available = tools.map(({ name }) => name).join(', ') || 'none';
        return stop('refused', `This task has no tool ${call.tool}. Its tools: ${available}.`);
      }
      if (parsed?.error) return stop('refused', `Invalid arguments: ${z.prettifyError(parsed.error)}`);

      const run = async (by: string): Promise<Entry> =>
        keep(
          await runTool({
            tool,
            input,
            entry: { ...entry, allowedBy: by },
            scope: { ...scope, now, resultTokens: call.resultTokens, task: call.task },
            signal,
            write,
            onSlow,
            onModelCall,
          }),
        );
      const unsettled =
        tool.kind === 'external' && tool.effect === 'change' && (await isUnsettled(db, entry.fingerprint));
      const approved = approval?.fingerprint === entry.fingerprint && !unsettled && !options.stale && approval;
      approval = undefined;
      if (!knownAt.has(call.step)) knownAt.set(call.step, entries.length);
      if (approved) return run(approved.by);

      const known = entries.slice(0, knownAt.get(call.step));
      // Only the user can say whether a near match is what they meant, so a model may not answer for them.
      const offer = known.find(
        (one) => one.turnId === scope.turnId && one.tool === tool.name && (one.pending?.options || offerIn(one.say)),
      );
      if (offer && tool.kind === 'builtin' && tool.effect === 'change') return stop('refused', offer.say);
      const same = await sameChange(tool, entry, entries);
      const decision = decide({
        tool,
        same,
        attemptId,
        earlier: entries,
        known,
        occurrence: [...same].reduce((sum, print) => sum + (successes.get(`${call.step} ${print}`) ?? 0), 0),
        unsettled,
        stale: options.stale,
        outsideFrom: [...recalled, ...known.filter(({ outside }) => outside).map((source) => source.tool)],
      });
      if ('replay' in decision) return decision.replay;
      if ('run' in decision) return run('task');
      const by = await allowedBy(tool.name, decision.needs);
      if (by) return run(by);
      const what = (await tool.describeFully?.(input, { ...scope, db })) ?? describeCall(tool, input);
      return stop('awaiting-approval', `${decision.ask} Shall I ${what}?`.trim());
    }

    return {
      call(call) {
        // Some servers give every call the same id, so only an equal call in the same step is a repeat.
        const key = `${call.step} ${fingerprint(call.tool, call.arguments)} ${call.callId}`;
        const receipt =
          answered.get(key) ??
          enqueue(async () => {
            const entry = await pass(call);
            const inStep = `${call.step} ${entry.fingerprint}`;
            if (entry.status === 'succeeded') successes.set(inStep, (successes.get(inStep) ?? 0) + 1);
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

  return {
    openAttempt,
    /** Lets exactly this call run, once. Only the user's own answer leads here. */
    approveOnce(call: { fingerprint: string; by: string }) {
      approval = call;
    },
    /** Says that the caller has read outside text that no call of this turn returned. */
    readOutside: () => void recalled.push(''),
    /** The receipts of this turn and of those that it continues, once no call is in flight. */
    settled: () => enqueue(async () => [...entries]),
  };
}

export type Gate = ReturnType<typeof createGate>;
