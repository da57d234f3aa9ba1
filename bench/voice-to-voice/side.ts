/** What a side tells the harness, as soon as a client would know it. The harness reads the clock. */
export interface SideEvents {
  /** The side has taken a turn as finished. Comes before any sound of its reply. */
  turn(transcript: string): void;
  /** Sound of the latest turn's reply. Not paced: the harness works out when playback could start. */
  audio(chunk: { samples: Int16Array; sampleRate: number }): void;
  /** All of the reply's sound has been given. Not called for a reply that was interrupted. */
  replyEnd(text: string, usedModel?: boolean): void;
  /** A step on the way, for the breakdown in the log. The races with a tool look for `tool ran`. */
  stage(name: string): void;
}

export interface RunningSide {
  /** The process whose memory is reported. */
  pid: number;
  /** 20 ms of 16 kHz mono. Nothing is fed between clips. */
  feed(frame: Int16Array): void;
  /** Lets the work in hand finish, reporting it as usual, then starts an empty conversation with nothing playing. */
  reset(): Promise<void>;
  stop(): Promise<void>;
}

/** A voice agent in a process of its own, reached over loopback. */
export interface Side {
  name: string;
  /** Resolves when it is listening. `modelUrl` is the base URL of an OpenAI-compatible API that takes any model name. */
  start(options: { modelUrl: string; on: SideEvents }): Promise<RunningSide>;
}
