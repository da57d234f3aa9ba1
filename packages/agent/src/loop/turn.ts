import type { ResolvedModel } from '#models/language/types';
import type { Failure } from '#protocol/errors';
import type { Task } from '#protocol/task';
import type { Answer, Receipt, Stage, Trace, TurnResult, TurnStatus } from '#protocol/turn';
import type { ClaimReader } from '../claims/claim-reader.ts';
import type { AttemptGate } from '../gate/gate.ts';
import type { Origin } from '../gate/outside-text.ts';
import type { PutOff } from '../gate/put-off.ts';
import type { Command, Pending, ToolCall } from '../tools/command.ts';
import type { Tool } from '../tools/tool.ts';
import type { Guided } from './guided.ts';
import type { Remembering } from './remembering.ts';
import type { Reply } from './reply.ts';

export interface Exchange
  extends Pick<TurnResult, 'transcript' | 'reply' | 'status' | 'task' | 'receipts' | 'heard' | 'at'> {
  seq: number;
  messageIds: string[];
  language?: string;
  pending?: Pending;
  /** The reply repeats outside text. */
  outside: boolean;
  outsideFrom?: string[];
  modelCalls?: number;
  /** When it ended, which may be after a later request that passed it. */
  endedAtMs?: number;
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

/** The model or program that an input is composed for. */
export type Reader = Pick<ResolvedModel, 'name' | 'small' | 'contextTokens'>;

/** A task in an attempt, with those of its tools that matter to the request. */
export interface Share {
  task: Task;
  tools: Tool[];
}

/** One execution of a request. Its calls and records wait until the turn is committed. */
export interface Attempt extends AttemptGate {
  /** Its allowlist. It begins with the tools of the task that it was opened for. */
  tools: Tool[];
  /** What another task would bring. It throws a `refused` error if that task cannot run. */
  toolsOf(task: Task, needed: string[], whole?: true): Promise<Tool[]>;
  /** Makes these tasks' tools the allowlist. */
  hold(shares: Share[]): void;
  /** The task that brought a tool. */
  taskOf(tool: string): Task | undefined;
  recordStep(number: number, step: { text: string; receiptIds: string[] }): Promise<void>;
}

/** The user's answer to a question about an earlier call. The turn goes on with the request that led to that call. */
export interface Answering {
  receipt: Receipt;
  task: string;
  /** The call was a direct task's, so its receipt is the whole reply. */
  direct: boolean;
  /** `again` asks the question again. `amend` is a yes or no with more to it, and goes to the task as a request. */
  answer: Answer | 'again' | 'amend';
  /** The calls that waited for this answer, in the order that they were made. */
  behind: { receipt: Receipt; task: string; putOff: PutOff }[];
  /** Records the answer. False if the question has expired, or has had an answer already. */
  take(): Promise<boolean>;
}

/** How far a turn had come when its process stopped. Such a turn has at least one receipt. */
export interface Interrupted {
  task: string;
  /** No model had a part in it. */
  direct: boolean;
}

/** A request, and everything that the loop may use to answer it. */
export interface Turn extends Remembering, Guided {
  request: string;
  /** Set when the user's words answer a question. Unless they amend it, `request` is the one that led to it. */
  answering?: Answering;
  interrupted?: Interrupted;
  /** Set when `request` is a misheard one that the user has put right: the calls that take back what it changed. */
  takeBack?: ToolCall[];
  /** What the client sent beside the request, such as a chat app's earlier messages. */
  outsideText?: string;
  /** Set when the user named the task, which is then a fence. */
  task?: string;
  /** The tools of the routine that it runs, which may be those of several tasks. */
  routineTools?: string[];
  /** The task for what the user has attached to the conversation, if anything. */
  attachedTask?(): Promise<string | undefined>;
  /** What features know and a small model's choice cannot see, such as that a saved fact answers it: log-odds to add, by task. */
  leanings?(
    asked: Pick<Turn, 'request' | 'language'> & { previous?: Exchange },
  ): Promise<Record<string, number | undefined>>;
  deliberate: boolean;
  /** The turns before this one, oldest first. */
  history: Exchange[];
  now: Date;
  timeZone: string;
  /** The language to reply in. It is a guess until a sentence of some language has matched the request. */
  language: string;
  /** Fires on cancellation, and with a `TimeoutError` at the deadline. */
  signal: AbortSignal;
  catalog: Catalog;
  claims: ClaimReader;
  model(task?: Task): Promise<ResolvedModel>;
  /** The attempt has the task's tools that matter to the request, always including those named in `needed`. */
  openAttempt(task: Task, extraTools: Tool[], needed?: string[]): Promise<Attempt>;
  /** The receipts of this turn and of those that it continues, once no call is in flight. */
  receipts(): Promise<Receipt[]>;
  /** Says that a model is about to read outside text. From then on, more calls ask first. */
  readOutside(text: string, origin?: Origin): void;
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
  /** The reply's sentences that say that something cannot be done, which a later attempt may disprove. */
  refusals?: string[];
}

/** What the next attempt is told. */
export interface Retry {
  /** Empty when nothing fell short. */
  advice: string;
  receipts: Receipt[];
  refusals?: string[];
  /** Set when nothing fell short: the call that the user has just approved or settled. */
  answered?: Receipt;
}

/** What a small model has decided that a request wants of its task's tools. */
export type Wants = Tool['effect'];
