/** Where a client is in one speech. Times are milliseconds on any clock, and positions are seconds of sound. */
export interface Playback {
  sent: number;
  /** The position at `atMs`. From there it is taken to advance in real time, until a report says otherwise. */
  position: number;
  atMs: number;
  paused: boolean;
}

export const UNPLAYED: Playback = { sent: 0, position: 0, atMs: 0, paused: false };

export function positionAt({ sent, position, atMs, paused }: Playback, nowMs: number): number {
  return Math.min(sent, paused ? position : position + (nowMs - atMs) / 1000);
}

/** The playback after more sound was sent, the client reported its position, or it was paused or resumed. */
export function advance(playback: Playback, nowMs: number, change: Partial<Omit<Playback, 'atMs'>>): Playback {
  return { ...playback, position: positionAt(playback, nowMs), atMs: nowMs, ...change };
}
