import type { Trace } from '#protocol/index';

export type Bar = Trace['stages'][number] & { left: number; width: number };

/** The stages in order of starting, each placed as shares of the whole. Transcription starts before zero. */
export function waterfall(stages: Trace['stages']): Bar[] {
  const first = Math.min(...stages.map(({ startMs }) => startMs));
  const span = Math.max(...stages.map(({ startMs, ms }) => startMs + ms)) - first || 1;
  return stages
    .toSorted((a, b) => a.startMs - b.startMs)
    .map((stage) => ({ ...stage, left: (stage.startMs - first) / span, width: stage.ms / span }));
}
