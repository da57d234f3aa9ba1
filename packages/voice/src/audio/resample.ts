import { joinSamples } from './samples.ts';

/** Half the filter's length, in samples of the lower rate. */
const HALF_WIDTH = 24;
/** Where the filter cuts, as a share of the lower rate's highest frequency. */
const CUTOFF = 0.94;
/** The most filter phases to compute. Common pairs of rates need fewer, and so are converted exactly. */
const MAX_PHASES = 1024;

export interface Resampler {
  /** The output that these samples complete. It lags the input by half the filter: 1.5 ms at 16 kHz. */
  push(samples: Float32Array): Float32Array;
  /** The rest of the output, once the input has ended. */
  flush(): Float32Array;
}

/** Converts a stream between two whole-number rates. How the input is cut into pieces does not change the output. */
export function createResampler(fromHz: number, toHz: number): Resampler {
  if (fromHz === toHz) return { push: (samples) => samples, flush: () => new Float32Array() };
  const shrink = Math.min(1, toHz / fromHz);
  const reach = Math.ceil(HALF_WIDTH / shrink);
  const taps = 2 * reach;
  const phases = Math.min(toHz / greatestCommonDivisor(fromHz, toHz), MAX_PHASES);
  const filters = lowPassFilters(phases, reach, shrink * CUTOFF);
  let held: Float32Array = new Float32Array(reach - 1);
  // Where in `held` the next output's filter starts, in 1/toHz of a sample, so that it never drifts.
  let position = 0;

  function push(samples: Float32Array): Float32Array {
    const input = joinSamples([held, samples]);
    const output = new Float32Array(Math.max(0, Math.ceil(((input.length - taps + 1) * toHz - position) / fromHz)));
    for (let index = 0; index < output.length; index++) {
      const at = position + index * fromHz;
      const start = Math.floor(at / toHz);
      const filter = Math.floor(((at - start * toHz) * phases) / toHz) * taps;
      let sum = 0;
      for (let tap = 0; tap < taps; tap++) sum += (input[start + tap] as number) * (filters[filter + tap] as number);
      output[index] = sum;
    }
    position += output.length * fromHz;
    held = input.slice(Math.floor(position / toHz));
    position %= toHz;
    return output;
  }

  return { push, flush: () => push(new Float32Array(reach)) };
}

export function resample(samples: Float32Array, fromHz: number, toHz: number): Float32Array {
  const resampler = createResampler(fromHz, toHz);
  return joinSamples([resampler.push(samples), resampler.flush()]);
}

/** A Blackman-windowed sinc for each fraction of a sample, one after another. */
function lowPassFilters(phases: number, reach: number, cutoff: number): Float32Array {
  return new Float32Array(phases * 2 * reach).map((_, index) => {
    const distance = (index % (2 * reach)) - (reach - 1) - Math.floor(index / (2 * reach)) / phases;
    const angle = Math.PI * distance;
    const window = 0.42 + 0.5 * Math.cos(angle / reach) + 0.08 * Math.cos((2 * angle) / reach);
    return window * (distance === 0 ? cutoff : Math.sin(angle * cutoff) / angle);
  });
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
