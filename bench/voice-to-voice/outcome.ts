/** A turn that a side took. Times are on the harness's clock. */
export interface Taken {
  transcript: string;
  at: number;
  /** When each piece of the reply's sound arrived, and how long it plays. */
  chunks: { at: number; ms: number }[];
  reply?: { text: string; at: number; usedModel?: boolean };
}

export interface Outcome {
  /** From the end of speech to gapless playback of the last turn's reply. Undefined if none came after the speech. */
  ms?: number;
  turns: number;
  cutOff: boolean;
  transcript: string;
  modelCalls: number;
  /** The prompt tokens that those calls were charged for. */
  uncachedTokens: number;
  /** The reply was the model's. A call that was started and discarded does not make it so. */
  fromModel: boolean;
  /** Milliseconds from the end of speech to the last time that each stage was reached. */
  stages: Record<string, number>;
}

/** The earliest start at which every chunk has arrived by the time that it is due. */
export function gaplessStart(chunks: Taken['chunks']): number {
  let start = Number.NEGATIVE_INFINITY;
  let playedMs = 0;
  for (const { at, ms } of chunks) {
    start = Math.max(start, at - playedMs);
    playedMs += ms;
  }
  return start;
}

interface Played {
  turns: Taken[];
  stages: Record<string, number>;
  /** The scripted model's reply to each call. A side may have a real model instead. */
  scripted: string[];
  uncachedTokens: number;
  speechEndAt: number;
}

export function judge({ turns, stages, scripted, uncachedTokens, speechEndAt }: Played): Outcome {
  const last = turns.at(-1);
  const reply = last?.reply;
  const isAnswered = last?.reply?.text && last.chunks.length > 0 && last.at > speechEndAt;
  return {
    ms: isAnswered ? gaplessStart(last.chunks) - speechEndAt : undefined,
    turns: turns.length,
    cutOff: turns.length > 1 || turns.some(({ at }) => at <= speechEndAt),
    transcript: turns.map(({ transcript }) => transcript).join(' '),
    modelCalls: scripted.length,
    uncachedTokens,
    fromModel:
      reply !== undefined &&
      (scripted.length > 0 ? scripted.some((text) => reply.text.includes(text)) : reply.usedModel === true),
    stages: Object.fromEntries(Object.entries(stages).map(([name, at]) => [name, at - speechEndAt])),
  };
}
