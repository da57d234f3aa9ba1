import FFT from 'fft.js';
import { durationMs } from '../audio/samples.ts';

/** 32 ms, which is long enough to show a voice's harmonics. */
export const WINDOW_SAMPLES = 512;
export const HOP_SAMPLES = WINDOW_SAMPLES / 2;
export const HOP_MS = durationMs(HOP_SAMPLES);
export const BINS = WINDOW_SAMPLES / 2;
/** From 190 Hz to 4 kHz: what both a small speaker and a voice are strong in. */
export const [LOW_BIN, HIGH_BIN] = [6, 128];
/** The harmonics are measured against the mean of this many bins on each side. */
const ENVELOPE_BINS = 4;
/** Harmonics more than 40 dB below the frame's peak are noise. */
const HARMONICS_RANGE = 1e-4;

const fft = new FFT(WINDOW_SAMPLES);
/** Applied on the way in and on the way out, so that overlapping frames add up to the sound again. */
const WINDOW = Float32Array.from({ length: WINDOW_SAMPLES }, (_, at) => Math.sin((Math.PI * at) / WINDOW_SAMPLES));

export interface Spectrum {
  /** Real and imaginary parts in turn. */
  complex: Float32Array;
  power: Float32Array;
  /** The log spectrum less its envelope, as a unit vector. Neither volume nor a loudspeaker's tone changes it. */
  harmonics: Float32Array;
}

export function spectrumOf(frame: Float32Array): Spectrum {
  const complex = new Float32Array(2 * WINDOW_SAMPLES);
  fft.realTransform(
    complex,
    frame.map((sample, at) => sample * (WINDOW[at] as number)),
  );
  const power = new Float32Array(BINS).map(
    (_, bin) => (complex[2 * bin] as number) ** 2 + (complex[2 * bin + 1] as number) ** 2,
  );
  return { complex, power, harmonics: harmonicsOf(power) };
}

function harmonicsOf(power: Float32Array): Float32Array {
  const range = power.subarray(LOW_BIN - ENVELOPE_BINS, HIGH_BIN + ENVELOPE_BINS);
  const floor = Math.max(...range) * HARMONICS_RANGE + 1e-12;
  const levels = range.map((value) => Math.log(value + floor));
  const harmonics = new Float32Array(HIGH_BIN - LOW_BIN).map((_, at) => {
    let sum = 0;
    for (let near = 0; near <= 2 * ENVELOPE_BINS; near++) sum += levels[at + near] as number;
    return (levels[at + ENVELOPE_BINS] as number) - sum / (2 * ENVELOPE_BINS + 1);
  });
  const length = Math.max(1e-3, Math.hypot(...harmonics));
  return harmonics.map((value) => value / length);
}

/** The frame's sound with each bin scaled, ready to be added to its neighbours. */
export function soundOf({ complex }: Spectrum, gains: Float32Array): Float32Array {
  const scaled = complex.map((value, at) => value * (gains[at >> 1] ?? 0));
  fft.completeSpectrum(scaled);
  const sound = new Float32Array(2 * WINDOW_SAMPLES);
  fft.inverseTransform(sound, scaled);
  return WINDOW.map((weight, at) => weight * (sound[2 * at] as number));
}
