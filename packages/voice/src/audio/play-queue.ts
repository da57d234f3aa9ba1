import type { Params } from '#protocol/index';

const REPORTS_PER_SECOND = 4;

export type PlayOrder =
  | { type: 'add'; speechId: number; samples: Float32Array }
  | { type: 'speech.pause' | 'speech.resume' | 'speech.cancel' | 'speech.end'; speechId: number }
  /** The live session is over, and the next one may use its ids again. */
  | { type: 'clear' };

export type PlayReport = Params<'live.played'>;

interface Speech {
  speechId: number;
  pieces: Float32Array[];
  played: number;
  reportDue: number;
  paused: boolean;
  ended: boolean;
}

/** Plays speeches one after another, sample by sample, so that pieces join with no gap and a pause is immediate. */
export function createPlayQueue(rateHz: number, send: (report: PlayReport) => void) {
  const speeches = new Map<number, Speech>();
  const over = new Set<number>();

  function report(speech: Speech, done = false): void {
    speech.reportDue = speech.played + rateHz / REPORTS_PER_SECOND;
    send({ speechId: speech.speechId, seconds: speech.played / rateHz, done });
  }

  function finish(speech: Speech, done: boolean): void {
    speeches.delete(speech.speechId);
    over.add(speech.speechId);
    report(speech, done);
  }

  function order(order: PlayOrder): void {
    if (order.type === 'clear') {
      speeches.clear();
      over.clear();
      return;
    }
    const { speechId } = order;
    if (over.has(speechId)) return;
    const speech = speeches.get(speechId) ?? {
      speechId,
      pieces: [],
      played: 0,
      reportDue: 1,
      paused: false,
      ended: false,
    };
    speeches.set(speechId, speech);
    if (order.type === 'add') speech.pieces.push(order.samples);
    else if (order.type === 'speech.end') speech.ended = true;
    else if (order.type === 'speech.cancel') finish(speech, false);
    else {
      speech.paused = order.type === 'speech.pause';
      if (speech.played > 0) report(speech);
    }
  }

  /** Writes the next samples into a silent buffer, and returns how many there were. */
  function fill(output: Float32Array): number {
    const [speech] = speeches.values();
    if (!speech || speech.paused) return 0;
    let filled = 0;
    for (let piece = speech.pieces[0]; piece && filled < output.length; piece = speech.pieces[0]) {
      const taken = piece.subarray(0, output.length - filled);
      output.set(taken, filled);
      filled += taken.length;
      if (taken.length === piece.length) speech.pieces.shift();
      else speech.pieces[0] = piece.subarray(taken.length);
    }
    speech.played += filled;
    const drained = speech.pieces.length === 0;
    if (drained && speech.ended) finish(speech, true);
    else if (speech.played >= speech.reportDue || (drained && filled > 0)) report(speech);
    return filled === 0 && speech.ended ? fill(output) : filled;
  }

  return { order, fill };
}
