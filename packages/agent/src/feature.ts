import type { EffectiveSettings } from '#host/settings/settings';
import type { Handlers, MethodName } from '#protocol/methods';
import type { Trace, TurnResult } from '#protocol/turn';
import type { Lease } from './conversations/lease.ts';
import type { CommandParser } from './tools/command.ts';
import type { Tool } from './tools/tool.ts';
import type { Deadline } from './turns/deadline.ts';
import type { Parts } from './turns/parts.ts';
import type { Turns } from './turns/turns.ts';

/** What a feature is built on. `turns` takes requests only once every feature exists. */
export interface FeatureHost extends Parts {
  turns: Turns;
  /** The host's own, for work that no client asks for. */
  settings(): EffectiveSettings;
}

/** One turn, as a feature sees it. A prepared turn may be discarded, so nothing is written before `committed`. */
export interface TurnScope {
  turnId: string;
  sessionId: string;
  conversationId: string;
  /** None of its text may be stored. */
  isPrivate: boolean;
  settings: EffectiveSettings;
  lease: Lease;
  deadline: Deadline;
  signal: AbortSignal;
  committed(): Promise<void>;
  /** Lets the conversation go on while `work` runs, outside the deadline. The rest of the reply is announced. */
  inBackground(work: Promise<unknown>, acknowledgement?: string): void;
  onProgress(text: string): void;
}

export interface EndedTurn {
  result: TurnResult;
  trace: Trace;
  settings: EffectiveSettings;
  isPrivate: boolean;
  /** Outside text entered it, so it teaches nothing. */
  readOutside: boolean;
}

/** A part of the product that adds tools, direct commands and protocol methods to the host. */
export interface Feature<Methods extends MethodName = never> {
  /** The methods for one caller, whose settings are read afresh for each call. */
  handlers(settings: () => EffectiveSettings): Handlers<Methods>;
  /** As they are at this moment. An attempt's call passes its turn's settings. */
  tools?(settings?: EffectiveSettings): Tool[];
  commands?: CommandParser[];
  /** Runs once the host takes requests. A failure is logged, and stops nothing. */
  start?(): Promise<void>;
  /** Runs after the reply is stored. A failure is logged. */
  afterTurn?(turn: EndedTurn): Promise<void>;
  /** Keeps a host that would exit when idle. */
  isBusy?(): boolean;
  close?(): Promise<void>;
}
