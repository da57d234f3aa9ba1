import type { ResolvedModel } from '#models/language/types';
import type { Failure } from '#protocol/errors';
import type { Task } from '#protocol/task';
import type { Receipt, Stage, Trace, TurnResult, TurnStatus } from '#protocol/turn';
import type { Command } from '#tools/command';
import type { AttemptGate } from '#tools/gate/gate';
import type { Tool } from '#tools/tool';
import type { Reply } from './reply.ts';

export interface Exchange
  extends Pick<TurnResult, 'transcript' | 'reply' | 'status' | 'task' | 'receipts' | 'heard' | 'at'> {
  seq: number;
  messageIds: string[];
}

export interface Recalled {
  id: string;
  kind: string;
  role?: 'user' | 'assistant';
  text: string;
  at: Date;
}

export interface Route {
  task: string;
  confident: boolean;
  shortlist: string[];
  scores: number[];
}

/** What selection needs to know of the tasks. */
export interface Catalog {
  tasks: Task[];
  route(text: string): Promise<Route>;
  /** The direct task that understands the whole request, if there is one. */
  understand(text: string, previous?: Exchange): Promise<{ task: Task; command: Command } | undefined>;
}

/** One execution of a task. Its calls and records wait until the turn is committed. */
export interface Attempt extends AttemptGate {
  tools: Tool[];
  recordStep(number: number, step: { text: string; receiptIds: string[] }): Promise<void>;
}

/** A request, and everything that the loop may use to answer it. */
export interface Turn {
  request: string;
  /** Set when the user named the task. */
  task?: string;
  deliberate: boolean;
  /** The turns before this one, oldest first. */
  history: Exchange[];
  now: Date;
  timeZone: string;
  /** Fires on cancellation, and with a `TimeoutError` at the deadline. */
  signal: AbortSignal;
  catalog: Catalog;
  recall(query: { text: string; budgetTokens: number; since?: Date; excludeMessageIds: string[] }): Promise<Recalled[]>;
  model(task?: Task): Promise<ResolvedModel>;
  /** The attempt has the task's tools that matter to the request, always including those named in `needed`. */
  openAttempt(task: Task, extraTools: Tool[], needed?: string[]): Promise<Attempt>;
  /** This turn's receipts, once no call is in flight. */
  receipts(): Promise<Receipt[]>;
  reply: Reply;
  trace: Trace;
  elapsedMs(): number;
  onStage(stage: Stage): void;
}

export interface Outcome {
  status: Exclude<TurnStatus, 'running'>;
  error?: Failure;
}

/** Why an attempt fell short. */
export interface Shortfall {
  kind: 'transient' | 'execution' | 'claim' | 'task' | 'request';
  /** For the resolver and the next attempt. */
  problem: string;
  /** For the user, if the turn ends here. */
  undone?: string;
  error?: Failure;
}

/** What the next attempt is told. */
export interface Retry {
  advice: string;
  receipts: Receipt[];
}
