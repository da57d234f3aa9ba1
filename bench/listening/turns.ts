import { type Figure, median, percentile, percentOf } from '../figure.ts';
import { type LiveClip, samplesIn } from '../voice-to-voice/clips.ts';
import type { TimedEvent } from './replay.ts';

export interface Taken {
  /** A coffee order, which has long pauses. */
  hesitant: boolean;
  whole: boolean;
  cutOff: boolean;
  turns: number;
  pauses: number;
  /** In audio time from the last speech sample. A pass takes none. */
  pauseMs: number;
  utteranceMs: number;
}

export function judgeTurn(path: string, { speechEnd }: LiveClip, events: TimedEvent[]): Taken {
  const times = (type: TimedEvent['type']): number[] =>
    events.filter((event) => event.type === type).map(({ atMs }) => atMs - speechEnd / samplesIn(1));
  const [pauses, turns] = [times('pause'), times('utterance')];
  const cutOff = turns.length > 1 || turns.some((ms) => ms <= 0);
  return {
    hesitant: path.includes('-orders/'),
    whole: turns.length === 1 && !cutOff,
    cutOff,
    turns: turns.length,
    pauses: pauses.length,
    pauseMs: pauses.at(-1) ?? Number.NaN,
    utteranceMs: turns.at(-1) ?? Number.NaN,
  };
}

export function turnFigures(taken: Taken[]): Figure[] {
  const orders = taken.filter(({ hesitant }) => hesitant);
  const others = taken.filter(({ hesitant }) => !hesitant);
  const heard = others.filter(({ turns }) => turns > 0);
  const total = (key: 'pauses' | 'turns'): number => heard.reduce((sum, clip) => sum + clip[key], 0);
  const waits = heard.map(({ utteranceMs }) => utteranceMs);
  return [
    { name: 'orders-as-one-turn', unit: '%', ours: percentOf(orders, ({ whole }) => whole) },
    { name: 'turns-cut-off', unit: '%', ours: percentOf(others, ({ cutOff }) => cutOff) },
    { name: 'turns-missed', unit: '%', ours: percentOf(others, ({ turns }) => turns === 0) },
    { name: 'pauses-per-turn', unit: 'pauses', ours: total('pauses') / total('turns') },
    { name: 'speech-to-pause', unit: 'ms', ours: median(heard.map(({ pauseMs }) => pauseMs)) },
    { name: 'speech-to-utterance', unit: 'ms', ours: median(waits) },
    { name: 'speech-to-utterance-p95', unit: 'ms', ours: percentile(waits, 0.95) },
  ];
}
