import type { Settings } from '#protocol/index';

/** Mono sound. Its samples may be shared with a cache: do not change or transfer them. */
export interface Speech {
  samples: Int16Array;
  sampleRate: number;
}

/** `voice` may also be the path of an `.onnx` file that has its `.onnx.json` beside it. */
export type TtsSettings = Pick<Settings, 'voice' | 'voices' | 'speechUrl' | 'speechModel' | 'speechKey'>;

export const DEFAULT_VOICE = 'en_US-ljspeech-medium';

/** `pt` for `pt-BR` or `pt_BR`. */
export const baseLanguage = (code: string): string => code.replace(/[-_].*/, '').toLowerCase();

/** At most 400 characters each, cut after a sentence or a word, as the model's cost grows with its input's square. */
export const inParts = (text: string): string[] =>
  text.match(/\S.{0,398}(?:$|[.!?](?=\s))|\S.{0,399}(?=\s)|\S{1,400}/gsu) ?? [];

export function toPcm(samples: Float32Array): Int16Array {
  return new Int16Array(samples.map((sample) => Math.max(-1, Math.min(1, sample)) * 32767));
}
