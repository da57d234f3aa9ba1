import type { Transcript } from './transcriber.ts';

const SURE_LOG_PROB = -0.9;
const SUSPECT_NO_SPEECH_PROB = 0.6;
const CERTAIN_NO_SPEECH_PROB = 0.8;

/** Whether a passage's transcript is words that somebody said. If the VAD was unsure, the transcriber must be sure. */
export function isSpeech({ text, confidence }: Transcript, clear: boolean): boolean {
  if (!/[\p{L}\p{N}]/u.test(text)) return false;
  if (!confidence) return clear;
  const sure = confidence.meanLogProb >= SURE_LOG_PROB;
  if (clear) return sure || confidence.noSpeechProb < CERTAIN_NO_SPEECH_PROB;
  return sure && confidence.noSpeechProb < SUSPECT_NO_SPEECH_PROB;
}
