import type { z } from 'zod';
import type { Db } from '#db/database';
import { type Access, type AskingDevice, type Grant, type Receipt, SaysoError } from '#protocol/index';
import type { Pending, ToolCall } from './command.ts';

/** Where and when a call happens. */
export interface Scope {
  sessionId: string;
  conversationId: string;
  turnId: string;
  /** The user's own words in this turn. */
  request: string;
  /** They were transcribed, so the spelling of a name is only a guess. */
  isSpoken?: boolean;
  now: Date;
  /** The user's IANA time zone. */
  timeZone: string;
  /** The language to reply in. */
  language: string;
  /** The device that asks, with its room. Absent for the host's own token and terminal. */
  device?: AskingDevice;
  /** The conversation is private: nothing of it may be kept but what the user asks for outright, such as a timer. */
  isPrivate?: boolean;
  /** The most that the calling model is shown of `say` and `data` together. Absent when no model made the call. */
  resultTokens?: number;
  /** The task that brought the tool into the attempt. */
  task?: { name: string; digest: string };
}

export interface ToolOutput {
  /** What happened, as a sentence made by code. A direct task replies with it, and a model is shown it. */
  say: string;
  /** JSON for the model and the receipt. A model is not shown its field `forClients`. */
  data?: unknown;
  /** For a built-in tool that put its arguments right before it stored them: what its receipt has in their place. */
  arguments?: unknown;
  /** Whether it holds text that neither the user nor Sayso wrote. The default is true for an external tool. */
  outside?: boolean;
  /** What the sentence goes on to ask, after a call that did only a part. */
  pending?: Pending;
  /** What an external tool was told, if `say` has Sayso's own words around it. */
  received?: string;
}

/** Whose words a call may have been made from. */
export interface Words {
  /** The user's, in this request. Empty if somebody else made it. */
  request: string;
  /** The user's, in this request and in the conversation before it. */
  own: string[];
  outside: string[];
}

/** What a server says of its tool. It is outside text. */
export interface Hints {
  /** The server, as the user named it. */
  owner: string;
  /** The tool's name as words. */
  action: string;
  readOnly?: boolean;
  destructive?: boolean;
}

/** How a request that code reads as a tool's call goes with the words around it. */
export interface SentenceRules {
  /**
   * More words can follow without harm, so a live session may answer at the first short silence. That holds for an
   * answer, which is given again, and for a change that a follow-up carries on. With a pattern, the request must match it.
   */
  mayEndEarly?: true | RegExp;
  /**
   * Where it may stand in "X and Y". It is `last` if what follows could be more of its subject, and `not-before-then`
   * if "then" could mean when it is over.
   */
  joins?: 'last' | 'never' | 'not-before-then';
  /** Just after its call, "cancel it" is about what it acted on. */
  takesCancel?: true;
  /** It may be about anything that was asked before it, so it never passes a request that waits for a model. */
  keepsItsPlace?: true;
}

interface ToolBase<Input> {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  /**
   * For a tool that works some of its arguments out, so that a model need not. A model is shown this `input`, and the
   * tool's own takes both forms. `restate` gives the arguments of a receipt as a model would have written them.
   */
  forModel?: { input: z.ZodType; restate(stored: unknown): unknown };
  /** Which talk-only devices may use it. The default is its feature's `access`. */
  access?: Access;
  /** A further grant that a talk-only device needs for this call, such as `locks` for one that opens a door. */
  grantFor?(input: Input, scope: Scope): Grant | undefined | Promise<Grant | undefined>;
  /** What a model is told beside the request, such as the few things that it may be about. It holds no outside text. */
  note?(): string;
  sentence?: SentenceRules;
  /** It takes ids that only a page has, so no model or routine is given it. */
  forButtons?: true;
  /** A talk-only device's page has a button for it, so such a device may name it in a request's `call`. */
  anyoneMayPress?: true;
  /** It needs what another call finds, so a small model cannot begin with it. */
  followsUp?: true;
  /** Set while it is not set up: the sentence that it refuses with. */
  unavailable?(language: string): string;
  /** A `change` is never repeated by a retry, and a reply may claim one only with its receipt. */
  effect: 'read' | 'change';
  /**
   * `always` asks the user first, and so does `each-time`, which no standing permission or routine covers.
   * `after-outside-text` asks once outside text has entered the turn, as does any change that cannot be undone.
   */
  approval?: 'always' | 'each-time' | 'after-outside-text';
  /** Takes the place of `approval` for one call, if it gives any. */
  approvalFor?(input: Input): 'each-time' | undefined;
  /** What it would do on a misheard word, so that a doubtful one is asked about first. See `gate/misheard.ts`. */
  ifMisheard?: 'creates' | 'deletes';
  /** What is at stake, which a question gives as its reason: a `why_` reply in `language/approvals`. */
  asksAbout?: 'address' | 'folder' | 'guests' | 'message' | 'opening' | 'program' | 'routine' | 'elsewhere';
  /** Whether the user's own words ask for this call, so that outside text is no reason to ask. See `gate/asked-for.ts`. */
  askedFor?(input: Input, words: Words): boolean;
  /** The arguments whose text a built-in change stores, all by default. What they take from outside stays outside text. */
  keeps?: string[];
  hints?: Hints;
  /** A change that is harmless to make again, such as a write to a workspace. A retry neither replays it nor asks. */
  repeatable?: boolean;
  /**
   * Whether all that it changes is in tables that its feature declares for undo. The default is true for a built-in tool.
   * Nothing is recorded of a built-in one that says false.
   */
  undoable?: boolean;
  /** For a change that no rows can put back: the call that takes it back, if there is one. It passes the gate like any other. */
  inverse?(receipt: Pick<Receipt, 'arguments' | 'data'>): ToolCall | undefined;
  /** Whether what a call brought about has since been changed elsewhere, so that asking for it again is no mere retry. */
  isOverturned?(receipt: Pick<Receipt, 'data'>): boolean;
  /**
   * The change's identity, as JSON that is equal for calls that only word it differently. The gate replays such a call
   * as it does an equal one, but never takes an approval of one for the other. Without an answer, the arguments count.
   */
  identify?(input: Input, moment: Pick<Scope, 'now' | 'timeZone'>): Promise<unknown>;
  /** What a call would do, as a bare infinitive: "clear your shopping list". It names every argument that matters. The default lists them all. */
  describe?(input: NoInfer<Input>, language: string): string;
  /** Takes the place of `describe` in a question, to say what an id in the arguments stands for. It only reads. */
  describeFully?(input: Input, context: { db: Db; conversationId: string; language: string }): Promise<string>;
}

/**
 * Runs in the transaction that commits its receipt, so it is never uncertain. It uses only the `db` that it is handed.
 * To refuse, it throws `SaysoError('refused', sentence)`, which rolls its writes back. A sentence that ends in a
 * question mark ("Which timer, pasta or eggs?") is a question for the user, not a failure of the turn.
 */
export interface BuiltinTool<Input = unknown> extends ToolBase<Input> {
  kind: 'builtin';
  run(input: Input, context: Scope & { db: Db }): Promise<ToolOutput>;
}

/** A call that a tool made of a language model, which counts as its turn's. */
export interface ModelCall {
  model: string;
  inputTokens?: number;
  outputTokens?: number;
}

/**
 * Runs an external tool's writes to declared tables in one transaction with the record of how to undo them. A call uses
 * it once at most. `isPartial` says that the call has also done something else.
 */
export type Commit = (work: (tx: Db) => Promise<void>, options: { isPartial: boolean }) => Promise<void>;

/** What a model's words are checked with. `isLast` says that they end its reply. */
export interface Reviewing extends Pick<Scope, 'request' | 'language'> {
  receipts: Receipt[];
  isLast: boolean;
  signal: AbortSignal;
}

export interface Completed<Input> {
  input: Input;
  /** What it took from outside text. */
  outside?: string[];
  /** Another tool of the attempt, if such a call is that one's to make. The call then passes the gate as that tool's. */
  tool?: string;
}

/** Acts outside the database. */
export interface ExternalTool<Input = unknown> extends ToolBase<Input> {
  kind: 'external';
  timeoutMs?: number;
  /** Its refusals never quote the other side, so they are no outside text. */
  refusesInOwnWords?: true;
  /**
   * Its `data` may be more than a model has room for, so a model gets it a page at a time. With `always`, a call that
   * code makes is paged too, because a model may read its result later.
   */
  paged?: true | 'always';
  /** Once it has been called, a model's words are held, and what this makes of them is said. Tools may share one. */
  review?(text: string, reviewing: Reviewing): Promise<string>;
  /**
   * Turns names into what they stand for, so that a question, a receipt and a yes are all about what will really happen. It
   * only reads, may `ask` or `refuse`, and leaves its own result as it is.
   */
  complete?(input: Input, context: Scope & { signal: AbortSignal }): Promise<Completed<Input>>;
  /** How long it may run before its turn moves to the background. */
  slowAfterMs?: number;
  /** Throws `SaysoError('refused', …)` when nothing changed for certain. After any other error a change is uncertain. */
  run(
    input: Input,
    context: Scope & { signal: AbortSignal; onModelCall?(call: ModelCall): void; commit?: Commit },
  ): Promise<ToolOutput>;
}

export type Tool = BuiltinTool | ExternalTool;

export const canUndo = ({ effect, kind, undoable }: Pick<Tool, 'effect' | 'kind' | 'undoable'>): boolean =>
  effect === 'change' && (undoable ?? kind === 'builtin');

export function builtinTool<Input>(tool: Omit<BuiltinTool<Input>, 'kind'>): Tool {
  return { kind: 'builtin', ...tool };
}

export const isRefusal = (error: unknown): error is SaysoError =>
  error instanceof SaysoError && error.code === 'refused';
