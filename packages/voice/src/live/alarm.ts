import { DEFAULT_LANGUAGE } from '#language/files';
import { formatList } from '#language/formats';
import { sayInSession } from '#language/phrases';
import { type Speech, toPcm } from '../tts/speech.ts';
import type { Alarm } from './agent.ts';
import type { Clock } from './clock.ts';
import type { SpeechOutput } from './speech-output.ts';
import type { SpeechQueue } from './speech-queue.ts';

const REST_MS = 3000;
const NOTES_HZ = [880, 1109, 1319];
const NOTE_SECONDS = 0.16;
const CHIME_SECONDS = 0.9;
const NAMED_ALARMS = 5;

/** Three rising bell notes. */
function chime(sampleRate: number): Speech {
  const note = (hz: number, seconds: number): number =>
    seconds < 0 ? 0 : 0.2 * Math.min(1, seconds * 200) * Math.exp(-8 * seconds) * Math.sin(2 * Math.PI * hz * seconds);
  const samples = Float32Array.from({ length: CHIME_SECONDS * sampleRate }, (_, at) =>
    NOTES_HZ.reduce((sum, hz, index) => sum + note(hz, at / sampleRate - index * NOTE_SECONDS), 0),
  );
  return { samples: toPcm(samples), sampleRate };
}

function timeIsUp(ringing: Alarm[], language: string): string {
  const names = ringing.slice(0, NAMED_ALARMS).map(({ label }) => sayInSession(language, 'alarm', { label }));
  return sayInSession(language, 'time_is_up', { alarms: formatList(language, names) });
}

interface RingerOptions {
  clock: Clock;
  queue: SpeechQueue;
  output: SpeechOutput;
  /** Asks for another `check`. */
  onRested(): void;
}

export function createRinger({ clock, queue, output, onRested }: RingerOptions) {
  let state: { name: 'ready' } | { name: 'ringing'; text: string } | { name: 'resting'; cancel(): void } = {
    name: 'ready',
  };

  function rested(): void {
    state = { name: 'ready' };
    onRested();
  }

  return {
    /** Rings if an alarm is due, nobody is speaking and the pause after the last ring is over. Silences a dismissed one. */
    check({ ringing, isQuiet }: { ringing: Alarm[]; isQuiet: boolean }) {
      const language = ringing[0]?.language ?? DEFAULT_LANGUAGE;
      const due = ringing.length > 0 ? timeIsUp(ringing, language) : undefined;
      if (state.name === 'ringing' && (state.text !== due || !queue.items().some(({ kind }) => kind === 'alarm'))) {
        state = { name: 'resting', cancel: clock.after(REST_MS, rested) };
        for (const { item } of queue.remove(({ kind }) => kind === 'alarm')) item.synthesis.mute();
      } else if (state.name === 'ready' && due && isQuiet) {
        state = { name: 'ringing', text: due };
        output.say(due, { kind: 'alarm', language, opening: chime(22_050) });
      }
    },
    close() {
      if (state.name === 'resting') state.cancel();
    },
  };
}
