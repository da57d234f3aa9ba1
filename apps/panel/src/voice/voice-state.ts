import type { ListenMode, LiveEvent } from '#protocol/index';
import { phrase, t, type VoiceState } from '#ui/index.ts';

export const VOICE_OFF: VoiceState = { status: 'off', words: '', pressed: false, micLost: false };

export const MODE_LABELS: Record<ListenMode, string> = {
  push: phrase('Push to talk'),
  continuous: phrase('Continuous'),
  wake: phrase('Wake word'),
};

export function afterLiveEvent(state: VoiceState, event: LiveEvent): VoiceState {
  if (state.status === 'off') return state;
  switch (event.type) {
    case 'live.state':
      return { ...state, mode: event.mode, phase: event.state, pressed: state.pressed && event.mode === 'push' };
    case 'live.words':
      return { ...state, words: event.text };
    case 'live.turn':
      return { ...state, words: '', problem: state.micLost ? state.problem : undefined };
    case 'live.ignored':
    case 'live.control':
      return { ...state, words: '' };
    case 'live.error':
      return { ...state, words: '', problem: event.error.message };
    default:
      return state;
  }
}

export function describeVoice({ status, mode, phase, wakeWord, pressed, micLost }: VoiceState): string {
  if (status === 'starting') return t('Getting ready…');
  if (pressed) return t('Listening');
  if (phase === 'thinking') return t('Thinking');
  if (phase === 'speaking') return t('Speaking');
  if (micLost) return t('No microphone');
  if (mode === 'push') return t('Hold the button, or Space');
  return phase === 'asleep' ? t('Say “{wakeWord}”', { wakeWord }) : t('Listening');
}
