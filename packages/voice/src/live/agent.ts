import type { HostEvent, Receipt, Settings, TurnRequest, TurnResult } from '#protocol/index';
import type { Expected } from '../context/expected.ts';
import type { Standing } from '../listening/types.ts';

/** What all the requests of a live session have in common: their conversation, task and options. */
export type RequestOptions = Omit<TurnRequest, 'text'>;

/** A turn that was begun before the user is known to have finished. It has stored nothing and run no tool. */
export interface PreparedTurn {
  discard(): void;
}

/** Something that rings until it is dismissed, such as a timer that is due. */
export interface Alarm {
  /** Follows "Time is up for your". */
  label: string;
  /** The language of its label. The default is English. */
  language?: string;
}

/** `language` is given where the agent knows what the text is in. */
type OnText = (delta: string, language?: string) => void;

/** All that a live session needs of the agent, on behalf of one client. */
export interface LiveAgent {
  /** The client's settings as they are now. */
  settings(): Settings;
  /** The id of the conversation that such a request goes to, if it exists yet. Rejects an unknown task or id. */
  findConversation(request: RequestOptions): Promise<string | undefined>;
  /** What code makes of the words so far, after what was last said in the conversation. */
  standingOf(request: TurnRequest): Promise<Standing | undefined>;
  /** What is likely to be said next in such a request. */
  expect?(request: RequestOptions): Promise<Expected>;
  prepare(request: TurnRequest, options: { onText: OnText }): Promise<PreparedTurn>;
  /** Unless the prepared turn is `kept`, it is discarded and the reply comes to this call's `onText`. */
  submit(
    request: TurnRequest,
    options: { prepared?: PreparedTurn; onText: OnText },
  ): Promise<{ kept: boolean; conversationId: string }>;
  /** Resolves when the turn ends, or with the status `running` when it moves to the background. */
  wait(turnId: string): Promise<TurnResult>;
  cancel(turnId: string): void;
  /** Whether these spoken words would run the call that waits for approval, or whose outcome is uncertain. */
  approves(text: string, call: Receipt): boolean;
  /** Stores that the user heard only this many characters of an ended turn's reply. */
  recordHeard(turn: { turnId: string; conversationId: string; heard: number }): Promise<void>;
  /** Reports that an announcement was played to its end. */
  announcementHeard(announcement: { id: string; kind: string }): Promise<unknown>;
  alarms: {
    ringing(): Alarm[];
    dismiss(): Promise<unknown>;
    /** Returns the way to stop listening. */
    onChange(listener: () => void): () => void;
  };
  /** Gives the listener every event of the host. Returns the way to stop listening. */
  listen(listener: (event: HostEvent) => void): () => void;
}
