import { type Speech, toPcm } from '../voice/speech.ts';
import type { Mouth } from './speech-output.ts';
import type { Floor } from './speech-queue.ts';

const REST_MS = 3000;
const NOTES_HZ = [880, 1109, 1319];
const NOTE_SECONDS = 0.16;
const CHIME_SECONDS = 0.9;
const NAMED_TIMERS = 5;

/** Three rising bell notes. */
export function chime(sampleRate: number): Speech {
  const note = (hz: number, seconds: number): number =>
    seconds < 0 ? 0 : 0.2 * Math.min(1, seconds * 200) * Math.exp(-8 * seconds) * Math.sin(2 * Math.PI * hz * seconds);
  const samples = Float32Array.from({ length: CHIME_SECONDS * sampleRate }, (_, at) =>
    NOTES_HZ.reduce((sum, hz, index) => sum + note(hz, at / sampleRate - index * NOTE_SECONDS), 0),
  );
  return { samples: toPcm(samples), sampleRate };
}

export function announcement(ringing: { label: string }[]): string {
  const names = ringing.slice(0, NAMED_TIMERS).map(({ label }) => `your ${label}`);
  return `Time is up for ${new Intl.ListFormat('en').format(names)}.`;
}

export interface Alarm {
  /** Rings if a timer is due, the floor is free and the last ring has had its rest. Silences a dismissed timer. */
  check(state: { ringing: { label: string }[]; isQuiet: boolean }): void;
  close(): void;
}

/** `onRested` asks for another `check`. */
export function createAlarm({ floor, mouth, onRested }: { floor: Floor; mouth: Mouth; onRested(): void }): Alarm {
  let rest: NodeJS.Timeout | undefined;
  /** What is being rung. */
  let text: string | undefined;

  function rested(): void {
    rest = undefined;
    onRested();
  }

  return {
    check({ ringing, isQuiet }) {
      const due = ringing.length > 0 ? announcement(ringing) : undefined;
      if (text && (text !== due || !floor.lines().some(({ kind }) => kind === 'alarm'))) {
        text = undefined;
        rest = setTimeout(rested, REST_MS);
        for (const { line } of floor.remove(({ kind }) => kind === 'alarm')) line.script.mute();
      } else if (due && !text && !rest && isQuiet) {
        text = due;
        mouth.say(text, { kind: 'alarm', opening: chime(22_050) });
      }
    },
    close: () => clearTimeout(rest),
  };
}
