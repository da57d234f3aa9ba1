import { languages } from '#language/files';
import type { Settings } from '#protocol/index';
import { STOCK_VOICES } from '#voice/tts/piper-files';
import { WHISPER_LANGUAGES } from '#voice/whisper/languages';
import type { WyomingEvent } from './wire.ts';

const artifact = (name: string, more: object): object => ({
  name,
  description: name,
  attribution: { name: 'Sayso', url: '' },
  installed: true,
  version: null,
  ...more,
});

/** Home Assistant tells a voice nothing but its name, so each is named after its language. */
export function voiceLanguages({ voices = '' }: Settings): string[] {
  const named = voices.match(/\w+(?=\s*=)/g) ?? [];
  return [...new Set([...languages(), ...STOCK_VOICES.keys(), ...named.map((code) => code.toLowerCase())])];
}

/** The answer to `describe`. */
export function info(settings: Settings): WyomingEvent {
  const models = [artifact('Sayso', { languages: WHISPER_LANGUAGES })];
  const voices = voiceLanguages(settings).map((code) => artifact(code, { description: 'Sayso', languages: [code] }));
  return {
    type: 'info',
    data: {
      asr: [artifact('Sayso', { models, requires_external_vad: settings.wyomingListener === 'client' })],
      tts: [artifact('Sayso', { voices, supports_synthesize_streaming: true })],
      handle: [artifact('Sayso', { models, supports_home_control: true })],
    },
  };
}
