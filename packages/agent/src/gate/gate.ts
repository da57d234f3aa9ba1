import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Db } from '#db/database';
import type { Receipt } from '#protocol/index';
import { isPermitted } from '../approvals/permissions.ts';
import { questionAbout } from '../approvals/question.ts';
import { offerAlways, wasPutOff } from '../approvals/questions.ts';
import { whyWithheld } from '../devices/access.ts';
import type { ToolCall } from '../tools/command.ts';
import type { Scope, Tool } from '../tools/tool.ts';
import { fingerprint } from './fingerprint.ts';
import { restsOn } from './misheard.ts';
import { createOrder } from './order.ts';
import { trackOutsideText } from './outside-text.ts';
import { type Authority, decide, NEEDS, strictest } from './policy.ts';
import { mustFollow, type PutOff } from './put-off.ts';
import { type Entry, isUnsettled, publicPart, writeReceipt } from './receipts.ts';
import { completeCall, type Run, rehearse, runTool } from './run.ts';
import { createSameChange } from './same-change.ts';

const WAITING = 'An earlier call is waiting for approval.';

interface GateOptions extends Pick<Run, 'onSlow' | 'onModelCall'> {
  db: Db;
  scope: Omit<Scope, 'now'>;
  signal: AbortSignal;
  /** Tools that the user approved for this run. */
  allow: string[];
  /** Tools that the user approved for the routine that this turn runs. */
  routine?: string[];
  /** What the user said before this request. */
  saidBefore?: string[];
  /** The request is not the user's, as when a Store made it. */
  isRequestOutside?: boolean;
  /** The words of the request that may have been misheard. */
  unsure?: string[];
  /** What the turns that this one continues have done. */
  earlier?: Entry[];
  /** Set when the request is too old to act on without asking: its age. */
  staleMinutes?: number;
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
  /** Set when it is made again after it waited. It needs no less approval than it did then. */
  putOff?: PutOff;
  /** It takes back an earlier request's change, so no later call repeats or rewords it. */
  takesBack?: true;
}

export interface AttemptGate {
  /** Resolves with the committed receipt, whatever the outcome. Rejects only if the turn is over or cannot write. */
  call(call: GateCall): Promise<Receipt>;
  close(): void;
}

/** An external call is under way once its receipt is committed. A built-in one is quick, and holds the database. */
function announcing(tool: Tool, underWay: () => void): Tool {
  if (tool.kind === 'builtin') return tool;
  const run: typeof tool.run = (input, context) => {
    underWay();
    return tool.run(input, context);
  };
  return { ...tool, run };
}

/** The one way to a tool, for one turn. */
export function createGate(options: GateOptions) {
  const { db, scope, signal, holdLease, onReceipt, onSlow, onModelCall } = options;
  const entries = [...(options.earlier ?? [])];
  const request = options.isRequestOutside ? '' : scope.request;
  const said = { request, own: [...(options.saidBefore ?? []), request] };
  const outsideText = trackOutsideText(db, said);
  if (options.isRequestOutside) outsideText.read(scope.request);
  let waiting = entries.find(({ status }) => status === 'awaiting-approval');
  const isTalkOnly = scope.device?.talkOnly === true;
  const isStale = options.staleMinutes !== undefined;
  let approval: { fingerprint: string; by: string } | undefined;
  const order = createOrder<Entry>((entry) => {
    if (entries.includes(entry)) return;
    entries.push(entry);
    onReceipt(publicPart(entry));
  });
  const takingBack = new Set<string>();
  const sameChange = createSameChange(scope.timeZone);

  const write = <T>(work: (tx: Db) => Promise<T>): Promise<T> =>
    db.transaction().execute(async (tx) => {
      await holdLease(tx);
      return work(tx);
    });

  /** Who has already allowed a call that would otherwise ask. */
  async function allowedBy(tool: string, needs: Authority): Promise<string | undefined> {
    if (needs !== 'answer' && options.allow.includes(tool)) return 'flag';
    if (needs !== 'standing') return undefined;
    // A talk-only device's yes to a routine is no standing approval.
    if (options.routine) return options.routine.includes(tool) && !isTalkOnly ? 'routine' : undefined;
    return (await isPermitted(db, tool)) ? 'standing' : undefined;
  }

  /** `stored` resolves once the attempt's row exists. No call starts before that. `tools` may grow. */
  function openAttempt(attempt: { id: string; tools: Tool[]; stored(): Promise<void> }): AttemptGate {
    const { id: attemptId, tools, stored } = attempt;
    const answered = new Map<string, Promise<Receipt>>();
    const successes = new Map<string, number>();
    /** For each step, how many receipts there were before it. Its calls were chosen knowing only those. */
    const knownAt = new Map<number, number>();
    let closed = false;
    let askedInStep: number | undefined;
    const toolNamed = (wanted: string): Tool | undefined => tools.find(({ name }) => name === wanted);

    async function pass(
      call: GateCall & { isHandedOn?: boolean },
      tool: Tool | undefined,
      underWay: () => void,
    ): Promise<Entry> {
      await stored();
      signal.throwIfAborted();
      if (!knownAt.has(call.step)) knownAt.set(call.step, entries.length);
      const known = entries.slice(0, knownAt.get(call.step));
      const parsed = tool?.input.safeParse(call.arguments);
      const now = new Date();
      const withheld = tool && whyWithheld(scope, tool.access);
      const completed =
        tool && parsed?.success && !closed && !withheld
          ? await completeCall(tool, parsed.data, { ...scope, now, signal })
          : undefined;
      for (const text of completed?.outside ?? []) outsideText.read(text, { from: [call.tool] });
      if (completed?.tool && completed.tool !== call.tool && !call.isHandedOn) {
        const handed = { ...call, tool: completed.tool, arguments: completed.input, isHandedOn: true };
        return pass(handed, toolNamed(handed.tool), underWay);
      }
      const input = completed?.input ?? (parsed?.success ? parsed.data : call.arguments);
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
      if (call.takesBack) takingBack.add(entry.id);
      async function stop(
        status: 'refused' | 'awaiting-approval',
        say: string,
        { mayAlways, putOff }: { mayAlways?: boolean; putOff?: PutOff } = {},
      ): Promise<Entry> {
        const expiresAt = status === 'refused' ? undefined : new Date(now.getTime() + options.approvalMs);
        const stopped = { ...entry, status, say, expiresAt, allowedBy: 'nobody', ...(putOff && { data: { putOff } }) };
        if (status === 'awaiting-approval') waiting = stopped;
        await write(async (tx) => {
          await writeReceipt(tx, stopped, scope);
          if (mayAlways) await offerAlways(tx, entry.id);
        });
        return mayAlways ? { ...stopped, mayAlwaysAllow: true } : stopped;
      }

      async function fail(failure: Partial<Entry>): Promise<Entry> {
        const failed = { ...entry, ...failure };
        await write((tx) => writeReceipt(tx, failed, scope));
        return failed;
      }

      if (closed) return stop('refused', 'This attempt is over.');
      // A later step may count on the call that has not been made.
      if (askedInStep !== undefined && askedInStep !== call.step) return stop('refused', WAITING);
      if (known.some((one) => one.status === 'declined' && one.fingerprint === entry.fingerprint) && !approval)
        return stop('refused', 'The user said no to this call.');
      if (!tool) {
        const available = tools.map(({ name }) => name).join(', ') || 'none';
        return stop('refused', `This task has no tool ${call.tool}. Its tools: ${available}.`);
      }
      if (withheld) return stop('refused', withheld);
      if (parsed?.error) return stop('refused', `Invalid arguments: ${z.prettifyError(parsed.error)}`);
      if (completed?.failure) return fail(completed.failure);
      const further = isTalkOnly && (await tool.grantFor?.(input, { ...scope, now }));
      const ungranted = further && whyWithheld(scope, further);
      if (ungranted) return stop('refused', ungranted);

      const outside = await outsideText.behind({ tool: tool.name, input }, known);
      const run = (by: string): Promise<Entry> =>
        runTool({
          tool: announcing(outsideText.watching(tool, outside), underWay),
          input,
          entry: { ...entry, allowedBy: by },
          scope: { ...scope, now, resultTokens: call.resultTokens, task: call.task },
          signal,
          write,
          onSlow,
          onModelCall,
        });
      const unsettled =
        tool.kind === 'external' && tool.effect === 'change' && (await isUnsettled(db, entry.fingerprint));
      const approved = approval?.fingerprint === entry.fingerprint && !unsettled && !isStale && approval;
      approval = undefined;
      if (approved) return run(approved.by);

      // Only the user can say whether a near match is what they meant, so a model may not answer for them.
      const offer = known.find((one) => one.turnId === scope.turnId && one.tool === tool.name && one.pending?.options);
      if (offer && tool.kind === 'builtin' && tool.effect === 'change') return stop('refused', offer.say);
      const same = await sameChange(tool, entry, entries);
      const misheard = restsOn(tool, input, options.unsure);
      const decision = decide({
        misheard,
        tool,
        same,
        attemptId,
        earlier: entries,
        known: known.filter(({ id }) => !takingBack.has(id)),
        occurrence: [...same].reduce((sum, print) => sum + (successes.get(`${call.step} ${print}`) ?? 0), 0),
        unsettled,
        stale: isStale,
        wasPutOff: options.earlier !== undefined && (await wasPutOff(db, entry)),
        input,
        outside,
        ...said,
      });
      if ('replay' in decision) return decision.replay;
      const reason = 'ask' in decision ? decision.ask : undefined;
      const needs = strictest(reason && NEEDS[reason], call.putOff?.needs);
      const by = needs ? await allowedBy(tool.name, needs) : 'task';
      if (by && !(waiting && mustFollow(tool, input, waiting))) return run(by);

      // There is no use in asking about a word when the call would delete nothing either way.
      const failure =
        reason === 'misheard' &&
        tool.ifMisheard === 'deletes' &&
        !by &&
        !waiting &&
        (await rehearse({ tool, input, scope: { ...scope, now }, write }));
      if (failure) return fail(failure);

      const why = { reason, misheard, staleMinutes: options.staleMinutes, from: outside.flatMap(({ from }) => from) };
      const isAsBefore = !reason || NEEDS[reason] !== needs;
      const { what, question } =
        (isAsBefore && call.putOff) || (await questionAbout(tool, input, { ...scope, db, ...why }));
      // One question at a time, so that a yes is never for more than one call.
      if (waiting) return stop('refused', WAITING, { putOff: { what, question, needs: by ? undefined : needs } });
      askedInStep = call.step;
      // A routine runs on its own approval, so a standing permission would not spare it this question.
      return stop('awaiting-approval', question, {
        mayAlways: needs === 'standing' && !options.routine && !isTalkOnly,
      });
    }

    async function place(call: GateCall): Promise<Receipt> {
      const tool = toolNamed(call.tool);
      const entry = await order.place({ step: `${attemptId} ${call.step}`, tool }, async (underWay) => {
        const passed = await pass(call, tool, underWay);
        const inStep = `${call.step} ${passed.fingerprint}`;
        if (passed.status === 'succeeded') successes.set(inStep, (successes.get(inStep) ?? 0) + 1);
        return passed;
      });
      return publicPart(entry);
    }

    return {
      call(call) {
        // Some servers give every call the same id, so only an equal call in the same step is a repeat.
        const key = `${call.step} ${fingerprint(call.tool, call.arguments)} ${call.callId}`;
        const receipt = answered.get(key) ?? place(call);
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
    outsideText,
    /** The receipts of this turn and of those that it continues, once no call is in flight. */
    settled: () => order.idle().then(() => [...entries]),
  };
}

export type Gate = ReturnType<typeof createGate>;
