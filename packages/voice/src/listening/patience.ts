/** Speech that begins this soon after the end of a request continues that request. */
export const GOES_ON_MS = 900;
/** What each turn that was ended too soon adds to later waits, and what each other turn takes off again. */
const EXTRA_MS = { step: 192, most: 576, relief: 48 };

/** Learns from one speaker's turns how much longer to wait for them. Times are those of the audio. */
export function createPatience() {
  let endedMs = Number.NEGATIVE_INFINITY;
  let extraMs = 0;
  return {
    /** A turn was taken, whose speech began at `beganMs`. */
    taken({ beganMs, atMs }: { beganMs: number; atMs: number }) {
      const wasCutOff = beganMs - endedMs <= GOES_ON_MS;
      extraMs = wasCutOff ? Math.min(EXTRA_MS.most, extraMs + EXTRA_MS.step) : Math.max(0, extraMs - EXTRA_MS.relief);
      endedMs = atMs;
    },
    extraMs: () => extraMs,
  };
}
