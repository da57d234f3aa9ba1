import type { Expected } from '../context/expected.ts';
import type { Transcript } from '../stt/transcriber.ts';
import type { ListenerEvent } from './types.ts';

/** Keeps one listener's passes supplied with what is expected, and marks its utterances with their doubtful words. */
export function followContext(
  expect: (() => Promise<Expected | undefined>) | undefined,
  { replay, mode, wakeWord }: { replay?: boolean; mode: string; wakeWord: string },
) {
  let expected: Expected | undefined;
  let unsure: string[] | undefined;

  async function ask(): Promise<void> {
    expected = await expect?.();
    // A request may begin with it, and would then be no known sentence.
    if (expected && mode === 'wake') expected = { ...expected, names: [...(expected.names ?? []), wakeWord] };
  }
  let asking = ask();

  return {
    onEvent(event: ListenerEvent): ListenerEvent {
      if (event.type === 'voice') asking = ask();
      return unsure && (event.type === 'pause' || event.type === 'utterance') ? { ...event, unsure } : event;
    },
    async hearing(transcribe: (expected?: Expected) => Promise<Transcript>): Promise<Transcript> {
      // A live pass goes ahead with the last answer, so that a busy database never delays it.
      if (replay) await asking;
      const transcript = await transcribe(expected);
      ({ unsure } = transcript);
      return transcript;
    },
  };
}
