import type { Receipt, Task } from '#protocol/index';
import type { TaskInput } from './loop/compose.ts';
import type { Selection } from './loop/select.ts';
import type { Attempt, Outcome, Reader, Retry, Shortfall, Turn } from './loop/turn.ts';
import type { Tool } from './tools/tool.ts';

/**
 * Carries out attempts at the tasks that name it as their `executor`. The loop selects, retrieves, composes, asks for
 * approval and retries for it. Every tool call that it makes goes through its attempt, and so through the gate.
 */
export interface Executor {
  /** Its runs are long and build on each other, so a task that fell short is tried again or given up, never replaced. */
  longRunning?: boolean;
  /**
   * Gets ready for one attempt, and writes nothing. It may instead end the turn, having told the user why, or name
   * another task. If it throws a `refused` error, the turn ends with that error's message as the reply.
   */
  prepare(turn: Turn, assignment: Assignment): Promise<Run | Outcome | Replacement>;
}

/** The executors that the loop is handed, by name. `model`, `direct` and `none` are built in. */
export type Executors = Partial<Record<Task['executor'], Executor>>;

export interface Assignment extends Selection {
  /** Set when the request has had an earlier attempt. */
  retry?: Retry;
  deliberate: boolean;
  /** The loop will not refine this attempt if it falls short. */
  isLast: boolean;
  /** Tools that the attempt is known to call. */
  needed: string[];
  /** Opens the attempt, with the task's tools and these. */
  openAttempt(extraTools: Tool[]): Promise<Attempt>;
}

/** The task that takes over, and the reason that the trace gives. */
export interface Replacement {
  instead: string;
  reason: string;
}

export interface Run {
  attempt: Attempt;
  /** The input is composed to fit this reader's context. */
  reader: Reader;
  /** Set if the attempt may hold several tasks, whose prompts take this much of the context. */
  reach?: { tokens(): number };
  /** Closes the attempt when it ends. It rejects only if the turn cannot go on: `complete` reports any other failure. */
  execute(input: TaskInput): Promise<Execution>;
}

/** The loop completes an execution only if none of its calls needs the user's answer or hands the turn on. */
export interface Execution {
  receipts: Receipt[];
  /** The tasks that go on with the request, in order. */
  handedTo?: Task[];
  /** Ends the turn without the complete stage, if the tools' own sentences are the whole reply. */
  replyWithReceipts?(): Outcome | undefined;
  /** Decides whether the attempt succeeded, and says what is left of the reply. */
  complete(): Promise<Outcome | Shortfall>;
}
