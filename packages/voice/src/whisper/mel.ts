import type { Graph } from '#models/graph/onnx-graph';
import { SAMPLE_RATE_HZ } from '../audio/samples.ts';

const FFT_SAMPLES = 400;
export const HOP_SAMPLES = 160;
export const FFT_BINS = FFT_SAMPLES / 2 + 1;

/** Slaney's mel scale is linear up to 1 kHz, which is 15 mel, and logarithmic above. */
const LOG_STEP = Math.log(6.4) / 27;
const hzOfMel = (mel: number): number => (mel < 15 ? (mel * 200) / 3 : 1000 * Math.exp((mel - 15) * LOG_STEP));
const TOP_MEL = 15 + Math.log(SAMPLE_RATE_HZ / 2 / 1000) / LOG_STEP;

/** Triangular filters of equal area, as [band, FFT bin]. */
export function melFilters(bands: number): Float32Array {
  return new Float32Array(bands * FFT_BINS).map((_, index) => {
    const edge = (step: number): number => hzOfMel(((Math.floor(index / FFT_BINS) + step) * TOP_MEL) / (bands + 1));
    const [low, centre, high] = [edge(0), edge(1), edge(2)];
    const hz = ((index % FFT_BINS) * SAMPLE_RATE_HZ) / FFT_SAMPLES;
    return (Math.max(0, Math.min((hz - low) / (centre - low), (high - hz) / (high - centre))) * 2) / (high - low);
  });
}

/** Whisper's input, [1, band, frame], from samples [1, 1, n]. As a convolution, the Fourier transform runs in SIMD. */
export function logMel(graph: Graph, samples: string, bands: number): string {
  const { op, scalar, weight, integers } = graph;
  const basis = (wave: (angle: number) => number): string =>
    weight(
      [FFT_BINS, 1, FFT_SAMPLES],
      new Float32Array(FFT_BINS * FFT_SAMPLES).map((_, index) => {
        const angle = (2 * Math.PI * (index % FFT_SAMPLES)) / FFT_SAMPLES;
        return (0.5 - 0.5 * Math.cos(angle)) * wave(angle * Math.floor(index / FFT_SAMPLES));
      }),
    );
  const padded = op('Pad', [samples, integers([0, 0, FFT_SAMPLES / 2, 0, 0, FFT_SAMPLES / 2 - 1])]);
  const squares = [Math.cos, Math.sin].map((wave) => {
    const part = op('Conv', [padded, basis(wave)], { strides: [HOP_SAMPLES] });
    return op('Mul', [part, part]);
  });
  const mel = op('MatMul', [weight([bands, FFT_BINS], melFilters(bands)), op('Add', squares)]);
  const log = op('Mul', [op('Log', [op('Max', [mel, scalar(1e-10)])]), scalar(Math.LOG10E)]);
  const floored = op('Max', [log, op('Sub', [op('ReduceMax', [log]), scalar(8)])]);
  return op('Add', [op('Mul', [floored, scalar(0.25)]), scalar(1)]);
}
