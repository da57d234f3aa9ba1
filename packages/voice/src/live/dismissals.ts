import { isDismissal } from '#language/phrases';
import type { Settings } from '#protocol/settings';
import type { Listening } from '../listening/listening.ts';
import type { Listener, ListenerEvent } from '../listening/types.ts';
import { WAKE_WORD_FALLBACK } from '../stt/transcriber.ts';

interface DismissalOptions {
  listening: Pick<Listening, 'listen'>;
  settings: Settings;
  /** Whether the session's own listener is waiting for the wake word. When it is not, it hears "stop" itself. */
  isAsleep(): boolean;
  onVoice(): void;
  onDismissal(text: string): void;
  onChange(): void;
}

/** Hears "stop" for a ringing alarm without the wake word. Other words go nowhere, not even to a remote transcriber. */
export function listenForDismissals(options: DismissalOptions) {
  const { listening, isAsleep, onVoice, onDismissal, onChange } = options;
  const settings = { ...options.settings, transcriber: WAKE_WORD_FALLBACK };
  let listener: Listener | undefined;
  let hearing = false;

  function onEvent(event: ListenerEvent): void {
    if (event.type === 'voice') hearing = isAsleep();
    if (!hearing) return;
    if (event.type === 'voice') onVoice();
    if (event.type === 'utterance' && isDismissal(event.text)) onDismissal(event.text);
    if (event.type === 'utterance' || event.type === 'dropped') hearing = false;
    onChange();
  }

  return {
    setListening(on: boolean) {
      if (on === (listener !== undefined)) return;
      listener?.close();
      hearing = false;
      const { wakeWord } = settings;
      listener = on ? listening.listen({ settings, mode: 'continuous', wakeWord, replay: false, onEvent }) : undefined;
    },
    hear: (samples: Float32Array) => void listener?.hear(samples),
    isHearing: () => hearing,
  };
}
