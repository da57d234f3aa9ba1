import type { ListenMode, LiveEvent } from '#protocol/index';
import type { Store } from './store.ts';

export interface VoiceState {
  /** `starting` covers the permission prompt, the models' loading and a reconnection. */
  status: 'off' | 'starting' | 'on';
  mode?: ListenMode;
  phase?: Extract<LiveEvent, { type: 'live.state' }>['state'];
  wakeWord?: string;
  words: string;
  pressed: boolean;
  /** The session goes on without a microphone, so that a reply under way is not lost with it. */
  micLost: boolean;
  problem?: string;
}

/** The microphone, the loudspeaker and the host's live session, kept in step. */
export interface Voice {
  state: Store<VoiceState>;
  level: Store<number>;
  muted: Store<boolean>;
  /** Also opens the microphone again after it was lost. */
  start(): void;
  stop(): void;
  setMode(mode: ListenMode): void;
  press(down: boolean): void;
  hush(): void;
  dismissProblem(): void;
}
