import type { Db } from '#db/database';
import type {
  Access,
  AskingDevice,
  EffectiveSettings,
  Handlers,
  HostEvent,
  MethodName,
  Task,
  Trace,
  TurnResult,
} from '#protocol/index';
import type { Lease } from './conversations/lease.ts';
import type { DayPart } from './day-part.ts';
import type { Executors } from './executor.ts';
import type { Heard, Reheard } from './heard.ts';
import type { Guided } from './loop/guided.ts';
import type { Situation } from './loop/remembering.ts';
import type { Turn } from './loop/turn.ts';
import type { Route } from './route.ts';
import type { Sentences } from './sentences/define.ts';
import type { CommandContext } from './tools/command.ts';
import type { Tool } from './tools/tool.ts';
import type { Deadline } from './turns/deadline.ts';
import type { UndoHooks } from './undo/hooks.ts';

/** One turn, as a feature sees it. A prepared turn may be discarded, so nothing is written before `committed`. */
export interface TurnScope {
  turnId: string;
  sessionId: string;
  conversationId: string;
  /** None of its text may be stored. */
  isPrivate: boolean;
  /** Absent for the host's own token and terminal. */
  device?: AskingDevice;
  /** The language of its reply. */
  readonly language: string;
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
  device?: AskingDevice;
  /** Outside text entered it, so it teaches nothing. */
  readOutside: boolean;
}

/** The attempt that tools are being chosen for. */
export interface Wanted {
  task: Task;
  request: string;
  /** Tools that the attempt is known to call. They are included if the task allows them. */
  needed: string[];
  /** All of the task's tools are wanted, and not only those that matter to the request. */
  whole?: true;
  /** The language of a refusal. */
  language: string;
  device?: AskingDevice;
  settings: EffectiveSettings;
  signal: AbortSignal;
}

/** What rings in a live session until the user dismisses it. */
export interface Alarms {
  /** `isHere` picks them by the conversation that set them. Without it, all are meant. */
  ringing(isHere?: (conversationId: string) => boolean): { label: string; language?: string }[];
  dismiss(isHere?: (conversationId: string) => boolean): Promise<void>;
  /** Returns the way to stop listening. */
  onChange(listener: () => void): () => void;
}

/** A name, perhaps with the words that it was once misheard as. */
export type SpokenName = string | { name: string; heardAs?: string };

/** A feature in a running host. It has only the hooks that it needs, and they are called in the order of the list. */
export interface Feature<Methods extends MethodName = never> {
  /**
   * Which talk-only devices get its tools, unless a tool states its own, and what `forTurn` and `situation` give.
   * `afterTurn` runs only for those. The default is none.
   */
  access?: Access;
  /** What a talk-only device is told of one of its events that names no conversation. The default is nothing. */
  showDevice?(event: HostEvent, owns: (conversationId: string) => boolean): HostEvent | undefined;
  /** For the feature that keeps the devices. */
  deviceWithId?(id: string): Promise<AskingDevice | undefined>;
  /** The methods for one caller, whose settings are read afresh for each call. */
  handlers?(settings: () => EffectiveSettings): Handlers<Methods>;
  /** By path, which starts with `/v1/`. */
  routes?: Record<string, Route>;
  /** The requests that it understands without a model. */
  commands?: Sentences[];
  /** Names that a speaker may say, beside those of its `knownNames` slots. It is asked whenever someone begins to speak. */
  names?(context: CommandContext): SpokenName[] | Promise<SpokenName[]>;
  /** What the user really asked for, if their words were misheard or put an earlier request right. It writes nothing. */
  rehear?(heard: Heard): Promise<Reheard | undefined>;
  /** Its tools as they are at this moment. An attempt passes its turn's settings and device. */
  tools?(settings?: EffectiveSettings, device?: AskingDevice): Tool[];
  /** For a feature with too many tools for a prompt: those of them that an attempt gets. */
  toolsFor?(wanted: Wanted): Promise<Tool[]>;
  /** A sentence for the user, if the feature knows why a task has been left with no tools. */
  whyNoTools?(task: Task, language: string): string | undefined;
  /**
   * The names of its tasks whose service is not connected. No model sees them and nothing is routed to them, but their
   * sentences are still understood, so that Sayso can say how to connect it.
   */
  dormantTasks?(): string[];
  /** If it owns the tools `PREFIX__*`, a sentence that says so. */
  ownerOfPrefix?(prefix: string): string | undefined;

  /** Brings its tasks and tools up to date before a client's request is taken, or the tasks are listed. */
  ready?(request?: string): Promise<void>;
  /** Runs as a turn begins, and may give the loop something to draw on. */
  forTurn?(
    scope: TurnScope,
  ): Partial<Pick<Turn, 'recall' | 'attachedTask' | 'leanings'> & Guided & { executors: Executors }> | undefined;
  /** What it adds to every prompt. */
  situation?(settings: EffectiveSettings, sessionId?: string): Promise<Partial<Situation>>;
  /**
   * Those of these turns whose replies quote something of the feature's, such as a file, that has changed since.
   * `db` may be a tool's transaction, beside which the embedded database answers no other query.
   */
  outdatedTurns?(turnIds: string[], db: Db): Promise<string[]>;
  /** Runs after the reply is stored. A failure is logged. */
  afterTurn?(turn: EndedTurn): Promise<void>;

  /** What it has to tell about today. */
  day?: DayPart;

  /** The tables whose changes can be undone. */
  undo?: UndoHooks;

  alarms?: Alarms;
  /** Runs when the user has heard an announcement to its end. */
  heard?(announcement: { id: string; kind: string }): Promise<void>;

  /** Runs when its rows may have changed: through one of its tools, by forgetting, or on another host. */
  refresh?(): void;
  /** Gets another host's event. It returns true to keep that event from this host's clients. */
  receive?(event: HostEvent): boolean;
  /** Copies of forgotten text that it keeps outside the database. */
  copies?: {
    erase(): Promise<void>;
    /** The names of those that it cannot erase from. */
    outOfReach(): Promise<string[]>;
  };
  /** Stores what a backup would otherwise miss. It returns a warning for each thing that it could not store. */
  beforeBackup?(): Promise<string[]>;

  /** Runs once the host takes requests. A failure is logged, and stops nothing. */
  start?(): Promise<void>;
  /** Does what the first turn would otherwise wait for. */
  warm?(): Promise<void>;
  /** Keeps a host that would exit when idle. */
  isBusy?(): boolean;
  /** Runs once the turns have ended. */
  close?(): Promise<void>;
}
