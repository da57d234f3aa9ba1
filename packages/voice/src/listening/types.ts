import type { ListenMode } from '#protocol/live';

/** What a listener makes of a microphone. After `voice`, it ends with exactly one `utterance` or `dropped`. */
export type ListenerEvent =
  /** Someone began to speak. It comes before any word is known, so that a reply can pause at once. */
  | { type: 'voice' }
  /** The wake word was confirmed. While asleep, no event before this one carries words. */
  | { type: 'woke' }
  /** The words so far, without the wake word. */
  | { type: 'words'; text: string }
  /** The speaker paused, and may well have finished: prepare an answer to these words. */
  | { type: 'pause'; text: string; language?: string; unsure?: string[]; murmur?: true }
  /** The same as a `pause`, while the words are still being checked. A `pause` with the checked words follows. */
  | { type: 'guess'; text: string; language?: string; unsure?: string[] }
  /** They went on after a `pause` or a `guess`. */
  | { type: 'resumed' }
  /** They have finished. A `murmur` is a brief sound whose words are only Whisper's guess, as with a hum. */
  | { type: 'utterance'; text: string; language?: string; unsure?: string[]; transcribeMs: number; murmur?: true }
  /** `noise` had no words, `asleep` had no wake word, and `wake-only` had nothing else. */
  | { type: 'dropped'; reason: 'noise' | 'asleep' | 'wake-only' | 'failed' }
  | { type: 'error'; error: unknown };

/**
 * What the agent makes of some words. They are a command that does no harm if more follows (`final`), another command or
 * a short answer to its question (`whole`), or a command that it would have to ask about (`lacking`).
 */
export type Standing = 'final' | 'whole' | 'lacking';

export interface Listener {
  /** Takes 16 kHz samples, any number at a time. A promise asks the caller to wait before it sends more. */
  hear(samples: Float32Array): Promise<void> | undefined;
  setMode(mode: ListenMode): void;
  /** Sets how long a silence must be to end the utterance, if the speaker has said exactly these words. */
  advise(text: string, standing: Standing): void;
  /** The push-to-talk button. It works in every mode: while it is down, only its release ends the utterance. */
  press(down: boolean): void;
  /** In wake mode, speech that begins within `ms` needs no wake word. 0 closes the window, and Infinity holds it open. */
  stayAwake(ms: number): void;
  /** Whether speech would now need the wake word or the button. */
  isAsleep(): boolean;
  /** The audio is over. Resolves after the last event. */
  finish(): Promise<void>;
  close(): void;
}
