import type { SpeechFrame } from '#protocol/audio-frames';
import { createResampler, type Resampler } from '../audio/resample.ts';
import { durationMs, fromPcm, SAMPLE_RATE_HZ } from '../audio/samples.ts';
import { HOP_SAMPLES, type Spectrum, spectrumOf, WINDOW_SAMPLES } from './spectrum.ts';

/** A client may play on for this long after it is told to pause. */
const OVERRUN_MS = 100;
/** Sound older than this has died away. */
const KEPT_MS = 4000;

const samplesIn = (ms: number): number => Math.round((ms * SAMPLE_RATE_HZ) / 1000);

/** 16 kHz sound, and when it starts, counted in samples on the host's clock. */
interface Piece {
  at: number;
  samples: Float32Array;
}

/** What the speaker plays, laid out on the host's clock as if the client played it the moment that it could. */
export function createReference() {
  const spectra = new Map<number, Spectrum | undefined>();
  let timeline: Piece[] = [];
  /** The latest speech, with each piece's `at` counted from its own start. */
  let speech: { id: number; pieces: Piece[]; resampler: Resampler; sampleRate: number } | undefined;
  let end = Number.NEGATIVE_INFINITY;

  const endOf = (piece?: Piece): number => (piece ? piece.at + piece.samples.length : 0);

  function change(pieces: Piece[], nowMs: number): void {
    timeline = pieces.filter((piece) => endOf(piece) > samplesIn(nowMs - KEPT_MS));
    spectra.clear();
  }

  function append(samples: Float32Array, nowMs: number): void {
    const piece = { at: Math.max(end, samplesIn(nowMs)), samples };
    end = endOf(piece);
    change([...timeline, piece], nowMs);
  }

  function compute(hop: number): Spectrum | undefined {
    const from = hop * HOP_SAMPLES - WINDOW_SAMPLES;
    const pieces = timeline.filter((piece) => piece.at < from + WINDOW_SAMPLES && endOf(piece) > from);
    if (pieces.length === 0) return undefined;
    const frame = new Float32Array(WINDOW_SAMPLES);
    for (const { at, samples } of pieces)
      frame.set(samples.subarray(Math.max(0, from - at), from + WINDOW_SAMPLES - at), Math.max(0, at - from));
    return spectrumOf(frame);
  }

  return {
    play({ speechId: id, samples: pcm, sampleRate }: SpeechFrame, nowMs: number) {
      if (speech?.id !== id || speech.sampleRate !== sampleRate) {
        const pieces = speech?.id === id ? speech.pieces : [];
        speech = { id, pieces, sampleRate, resampler: createResampler(sampleRate, SAMPLE_RATE_HZ) };
      }
      const samples = speech.resampler.push(fromPcm(pcm));
      speech.pieces.push({ at: endOf(speech.pieces.at(-1)), samples });
      append(samples, nowMs);
    },
    pause(nowMs: number) {
      const cut = Math.min(end, samplesIn(nowMs + OVERRUN_MS));
      end = Math.min(end, samplesIn(nowMs));
      change(
        timeline.map(({ at, samples }) => ({ at, samples: samples.subarray(0, Math.max(0, cut - at)) })),
        nowMs,
      );
    },
    /** Goes on from `seconds` into the latest speech. */
    resume(seconds: number, nowMs: number) {
      const from = samplesIn(seconds * 1000);
      for (const piece of speech?.pieces ?? [])
        if (endOf(piece) > from) append(piece.samples.subarray(Math.max(0, from - piece.at)), nowMs);
    },
    /** The spectrum of the frame that ends at this hop of the clock. Undefined for silence. */
    frame(hop: number): Spectrum | undefined {
      if (!spectra.has(hop)) spectra.set(hop, compute(hop));
      spectra.delete(hop - Math.round(samplesIn(KEPT_MS) / HOP_SAMPLES));
      return spectra.get(hop);
    },
    /** When the last of it ends. */
    endMs: () => durationMs(end),
  };
}
